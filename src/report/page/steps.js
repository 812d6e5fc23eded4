
"use strict";
// Tells the story of one step, and moves between the steps.
const PLAY_INTERVAL_MS = 900;

const lastPosition = frames.length - 1;
let position = 0;
let player = null;

function tell({ heading, verdict, clause, sentence, notes }) {
  byId("cell").hidden = true;
  byId("heading").textContent = heading;
  byId("verdict").textContent = verdict;
  byId("sentence").textContent = sentence;
  byId("notes").replaceChildren(...notes.map((note) => make("li", note)));
  byId("clause").hidden = !clause;
  byId("rule").textContent = clause?.rule ?? "";
  byId("rule").hidden = clause?.rule === heading;
  byId("numbers").textContent = clause ? `clause ${clause.numbers.join(" ")}` : "";
  byId("literals").replaceChildren();
  clause?.literals.forEach((words, place) => {
    byId("literals").append(place ? " or " : "", make(place === clause.forced ? "strong" : "span", words));
  });
  if (clause?.literals.length === 0) byId("literals").append("the empty clause, which nothing makes true");
}

// Says so when the panel has more than it can show.
function offerMore() {
  const panel = byId("panel");
  const isCut = (element) => element.getBoundingClientRect().bottom > panel.getBoundingClientRect().bottom + 2;
  const rest = byId("listed") && isCut(byId("listed")) ? "More rules, and the key" : "The key";
  byId("more").hidden = !isCut(byId("key"));
  byId("more").textContent = `↓ ${isCut(byId("story")) ? "More of this step" : rest}`;
}

// The step is kept in the address, so that it can be linked to and survives a reload.
const linkedPosition = () => Number(location.hash.match(/\d+/)?.[0] ?? 0);

function link() {
  try {
    if (position !== linkedPosition()) history.replaceState(null, "", `#${position}`);
  } catch {
    // A notebook shows the page in a frame that has no address of its own.
  }
}

function show(wanted) {
  position = Math.max(0, Math.min(lastPosition, wanted));
  drawBoard(position);
  tell(frames[position]);
  byId("panel").scrollTop = 0;
  offerMore();
  byId("counter").textContent = lastPosition ? `Step ${position} of ${lastPosition}` : "The only step";
  byId("slider").value = position;
  for (const id of ["first", "back"]) byId(id).ariaDisabled = position === 0;
  for (const id of ["next", "last"]) byId(id).ariaDisabled = position === lastPosition;
  byId("play").ariaDisabled = lastPosition === 0;
  if (position === lastPosition) pause();
  link();
}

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
  more: () => byId("panel").scrollBy(0, 0.7 * byId("panel").clientHeight),
};
// Presentation remotes send Page Up and Page Down.
const keys = { Home: "first", ArrowLeft: "back", PageUp: "back", " ": "play", ArrowRight: "next", PageDown: "next", End: "last" };

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
byId("slider").max = lastPosition;
byId("slider").addEventListener("input", goTo(() => Number(byId("slider").value)));
byId("panel").addEventListener("scroll", offerMore);
byId("grid").addEventListener("click", (event) => {
  byId("cell").textContent = event.target.closest("td")?.title ?? "";
  byId("cell").hidden = !byId("cell").textContent;
  byId("panel").scrollTop = 0;
  offerMore();
});
window.addEventListener("hashchange", goTo(linkedPosition));
window.addEventListener("resize", () => {
  drawBoard(position);
  offerMore();
});
// Space plays whichever button has the focus. Enter presses that button.
for (const type of ["keydown", "keyup"]) {
  document.addEventListener(type, (event) => {
    if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (type === "keydown") actions[keys[event.key]]();
  });
}
drawKey();
show(linkedPosition());
