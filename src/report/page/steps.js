
"use strict";
const byId = (id) => document.getElementById(id);
const make = (name, textContent) => Object.assign(document.createElement(name), { textContent });
const { names, givens, box_shape, shapes, frames } = JSON.parse(byId("data").textContent);
const PLAY_INTERVAL_MS = 900;
const STATES = { given: "given", chosen: "fixed", accepted: "accepted", refused: "refused" };

const side = names.length;
const hasCandidates = frames[0].eliminated !== null;
const blameName = hasCandidates ? "in the clause" : "blamed";
const lastPosition = frames.length - 1;
let position = 0;
let player = null;

// By name: each cell's element, and its given or 0.
const cells = new Map();
for (let row = 0; row <= side; row++) {
  const line = byId("grid").insertRow();
  for (let column = 0; column <= side; column++) {
    const id = `r${row}c${column}`;
    if (row && column) cells.set(id, [Object.assign(line.insertCell(), { id }), givens[cells.size]]);
    else line.append(Object.assign(make("th", row ? `r${row}` : column ? `c${column}` : ""), { scope: row ? "row" : "col" }));
  }
}
byId("board").style.setProperty("--side", side);
byId("board").style.setProperty("--across", Math.ceil(Math.sqrt(side)));
byId("blame-name").textContent = blameName;
drawShapes(byId("shapes"), side, box_shape, shapes);

function drawCells() {
  const [soFar, { focus, blamed }] = [frames.slice(0, position + 1), frames[position]];
  const fixed = new Map(soFar.filter((frame) => frame.focus?.holds).map((frame) => [frame.focus.cell, frame.focus.digit]));
  const eliminated = new Set(soFar.flatMap((frame) => frame.eliminated ?? []));
  for (const [id, [element, given]] of cells) {
    const isFocus = focus?.cell === id;
    const digit = isFocus ? focus.digit : given || fixed.get(id);
    const state = isFocus ? (focus.holds ? "accepted" : "refused") : given ? "given" : digit ? "chosen" : "";
    const isBlamed = !isFocus && blamed.includes(id);
    const words = [digit ? `${names[digit - 1]}, ${STATES[state]}` : "empty"];
    element.className = `${state} ${isBlamed ? "blamed" : ""}`.trim();
    element.textContent = digit ? names[digit - 1] : "";
    if (hasCandidates && !digit) {
      const left = names.map((name, index) => (eliminated.has(`${id}=${index + 1}`) ? "" : name));
      element.appendChild(make("small", "")).append(...left.map((name) => make("span", name || "\u00a0")));
      words.push(`candidates ${left.filter(Boolean).join(" ") || "none"}`);
    }
    element.setAttribute("aria-label", `${id}: ${[...words, ...(isBlamed ? [blameName] : [])].join(", ")}`);
  }
}

function show(wanted) {
  position = Math.max(0, Math.min(lastPosition, wanted));
  const frame = frames[position];
  drawCells();
  for (const id of ["assumption", "verdict", "sentence"]) byId(id).textContent = frame[id];
  byId("notes").replaceChildren(...frame.notes.map((note) => make("li", note)));
  const place = position ? `Step ${position} of ${lastPosition}` : "The start";
  byId("counter").textContent = lastPosition ? `${place}. Keys: ← → Space` : "There is nothing to step through.";
  byId("slider").value = position;
  for (const id of ["first", "back"]) byId(id).ariaDisabled = position === 0;
  for (const id of ["next", "last"]) byId(id).ariaDisabled = position === lastPosition;
  byId("play").ariaDisabled = lastPosition === 0;
  if (position === lastPosition) pause();
  if (position !== linkedPosition()) history.replaceState(null, "", `#${position}`);
}

// The step is kept in the address, so that it can be linked to and survives a reload.
const linkedPosition = () => Number(location.hash.match(/\d+/)?.[0] ?? 0);

function pause() {
  clearInterval(player);
  player = null;
  byId("play").textContent = "Play";
}

function playOrPause() {
  if (player || lastPosition === 0) return pause();
  if (position === lastPosition) show(0);
  player = setInterval(() => show(position + 1), PLAY_INTERVAL_MS);
  byId("play").textContent = "Pause";
}

const goTo = (target) => () => {
  pause();
  show(target());
};
const actions = {
  first: goTo(() => 0),
  back: goTo(() => position - 1),
  play: playOrPause,
  next: goTo(() => position + 1),
  last: goTo(() => lastPosition),
};
// Presentation remotes send Page Up and Page Down.
const keys = { Home: "first", ArrowLeft: "back", PageUp: "back", " ": "play", ArrowRight: "next", PageDown: "next", End: "last" };

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
byId("slider").max = lastPosition;
byId("slider").addEventListener("input", goTo(() => Number(byId("slider").value)));
window.addEventListener("hashchange", goTo(linkedPosition));
document.addEventListener("keydown", (event) => {
  const pressesButton = event.key === " " && event.target.closest?.("button");
  if (!keys[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[keys[event.key]]();
});
show(linkedPosition());
