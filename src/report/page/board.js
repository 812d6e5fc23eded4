
"use strict";
// Fills the cells as they stand at one step. A placement is written "r1c1=3", and a cell "r1c1".
const byId = (id) => document.getElementById(id);
const make = (name, textContent = "", className = "") => Object.assign(document.createElement(name), { textContent, className });
const { names, givens, box_shape, has_candidates, shapes, frames } = JSON.parse(byId("data").textContent);
const side = names.length;

// Up to this size each candidate has its own place in the cell. Above it they are a list.
const LARGEST_WITH_PLACES = 9;
const MARK_NAME = has_candidates ? "in the clause" : "blamed";

// How a digit can be drawn, and what the key and a screen reader call that.
const LOOKS = {
  given: "given",
  earlier: has_candidates ? "placed earlier" : "fixed earlier",
  placed: has_candidates ? "placed now" : "accepted",
  refused: "refused",
  removed: "removed now",
  supposed: "supposed",
  implied: "would follow",
  excluded: "would be removed",
};
const SMALL_LOOKS = ["candidate", "removed", "excluded"];

const cells = [];
for (let row = 0; row <= side; row++) {
  const line = byId("grid").insertRow();
  for (let column = 0; column <= side; column++) {
    if (row && column) {
      cells.push(Object.assign(line.insertCell(), { id: `r${row}c${column}` }));
    } else {
      line.append(Object.assign(make("th", row ? `r${row}` : column ? `c${column}` : ""), { scope: row ? "row" : "col" }));
    }
  }
}
byId("board").style.setProperty("--side", side);
byId("board").style.setProperty("--across", Math.ceil(Math.sqrt(side)));
byId("board").classList.toggle("listing", side > LARGEST_WITH_PLACES);
paintRules(byId("shapes"), side, box_shape, shapes);

// The look of each placement that is more or less than a candidate at this step.
function looksAt(position) {
  const looks = new Map();
  cells.forEach((cell, place) => givens[place] && looks.set(`${cell.id}=${givens[place]}`, "given"));
  for (const { digits } of frames.slice(0, position)) {
    for (const placement of digits.placed ?? []) looks.set(placement, "earlier");
    for (const placement of [...(digits.removed ?? []), ...(digits.gone ?? [])]) looks.set(placement, "gone");
  }
  for (const [look, placements] of Object.entries(frames[position].digits)) {
    for (const placement of placements) looks.set(placement, look);
  }
  return looks;
}

// Draws one cell's digits, and gives them in words.
function fill(cell, looks, implied) {
  const digits = names.map((name, index) => {
    const placement = `${cell.id}=${index + 1}`;
    return { name, look: looks.get(placement) ?? "candidate", order: implied.indexOf(placement) + 1 };
  });
  const large = digits.filter(({ look }) => look !== "gone" && !SMALL_LOOKS.includes(look));
  const showsCandidates = has_candidates && !large.length;
  const isSmall = ({ look }) => (look === "candidate" ? showsCandidates : SMALL_LOOKS.includes(look));

  cell.replaceChildren();
  cell.dataset.large = large.length;
  for (const { name, look, order } of large) {
    cell.append(make("b", name, look));
    if (order) cell.append(make("sup", `(${order})`));
  }
  if (digits.some(isSmall)) {
    const small = (digit) => (isSmall(digit) ? make("span", digit.name, digit.look) : make("span"));
    cell.appendChild(make("small")).append(...digits.map(small));
  }

  const words = large.map(({ name, look }) => `${name}, ${LOOKS[look]}`);
  for (const look of SMALL_LOOKS) {
    const own = digits.filter((digit) => isSmall(digit) && digit.look === look).map(({ name }) => name);
    if (own.length) words.push(`${LOOKS[look] ?? "candidates"} ${own.join(" ")}`);
  }
  return words.length ? words : ["empty"];
}

function drawBoard(position) {
  const { digits, focus, marked, shaded, rules } = frames[position];
  const looks = looksAt(position);
  for (const cell of cells) {
    const words = fill(cell, looks, digits.implied ?? []);
    cell.classList.toggle("focus", focus.includes(cell.id));
    cell.classList.toggle("shaded", shaded.includes(cell.id));
    if (cell.classList.toggle("marked", marked.includes(cell.id))) words.push(MARK_NAME);
    cell.title = `${cell.id}: ${words.join("; ")}`;
    cell.setAttribute("aria-label", cell.title);
  }
  for (const rule of document.querySelectorAll("[data-rule]")) {
    rule.classList.toggle("used", rules.includes(Number(rule.dataset.rule)));
  }
  // A list that does not fit its cell gives way to a sign that there is one.
  const lists = [...document.querySelectorAll(".listing small")];
  const crowded = lists.filter((list) => list.scrollHeight > list.clientHeight + 1);
  for (const list of crowded) list.className = "crowded";
  byId("crowded")?.toggleAttribute("hidden", !crowded.length);
}

// The key has only what this page shows.
function drawKey() {
  const entry = (sample, words) => {
    const item = byId("key").appendChild(make("li"));
    item.append(sample, make("span", words));
    return item;
  };
  for (const shape of new Map(shapes.map((shape) => [`${shape.word} ${shape.figure}`, shape])).values()) {
    const blank = document.createElementNS(byId("shapes").namespaceURI, "svg");
    const hasLinks = shape.figure === "cage" && byId("shapes").querySelector(".link");
    const hint = hasLinks ? "A short bar joins parts of one cage." : FIGURES[shape.figure].hint;
    const means = FIGURES[shape.figure].means ?? shape.means.replace(/\bN\b/, names.at(-1));
    const words = `${shape.word}: ${means} ${hint ?? ""}`;
    entry(paintSample(blank, shape), words).className = "figure";
  }
  const used = new Set(frames.flatMap(({ digits }) => Object.keys(digits)));
  if (givens.some(Boolean)) used.add("given");
  if (used.has("placed")) used.add("earlier");
  const example = names.slice(0, 5).at(-1);
  for (const [look, words] of Object.entries(LOOKS)) {
    if (used.has(look)) entry(make(SMALL_LOOKS.includes(look) ? "span" : "b", example, `sample ${look}`), words);
  }
  if (has_candidates && frames.some(({ focus }) => focus.length)) entry(make("span", "", "sample focus"), "in the heading");
  if (frames.some(({ marked }) => marked.length)) entry(make("span", "", "sample marked"), MARK_NAME);
  if (frames.some(({ shaded }) => shaded.length)) entry(make("span", "", "sample shaded"), "in the rule");
  if (has_candidates && side > LARGEST_WITH_PLACES) {
    entry(make("span", "…", "sample"), "too many candidates to show: click the cell").id = "crowded";
  }
}
