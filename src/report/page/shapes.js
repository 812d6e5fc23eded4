
"use strict";
// Paints the grid's lines and the variant rules. A cell is one unit wide, and a point is [row, column].

function add(parent, name, attributes = {}) {
  const element = parent.appendChild(document.createElementNS(parent.namespaceURI, name));
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

const centre = ([row, column]) => [row + 0.5, column + 0.5];
const middle = (cells) => centre([0, 1].map((axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length));
const line = (points) => `M${points.map(([row, column]) => `${column} ${row}`).join("L")}`;
const path = (group, d) => add(group, "path", { d });
const circle = (group, [cy, cx], r) => add(group, "circle", { cx, cy, r });
const square = (group, [y, x], half) => add(group, "rect", { x: x - half, y: y - half, width: 2 * half, height: 2 * half });

// Text is set large and scaled down, because browsers round very small font sizes.
function write(group, [y, x], words, size) {
  add(group, "text", { transform: `translate(${x} ${y}) scale(${size / 20})`, dy: 7 }).textContent = words;
}

// The point this far from one point in the direction of another, turned by an angle.
function towards([row, column], [toRow, toColumn], distance, turn = 0) {
  const angle = Math.atan2(toRow - row, toColumn - column) + turn;
  return [row + distance * Math.sin(angle), column + distance * Math.cos(angle)];
}

const arrowhead = (tip, from, length) => line([towards(tip, from, length, 0.6), tip, towards(tip, from, length, -0.6)]);

// The sides of these cells that face no other of them, moved inwards.
function outline(cells, inset) {
  const own = new Set(cells.map(String));
  let sides = "";
  for (const [row, column] of cells) {
    for (const [down, across] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
      // `out` counts cells through this side, and `along` counts them along it.
      const has = (out, along) => own.has(String([row + out * down + along * across, column + out * across + along * down]));
      const end = (along) => {
        const reach = along * (0.5 + (has(0, along) ? (has(1, along) ? inset : 0) : -inset));
        return [row + 0.5 + (0.5 - inset) * down + reach * across, column + 0.5 + (0.5 - inset) * across + reach * down];
      };
      if (!has(1, 0)) sides += line([end(-1), end(1)]);
    }
  }
  return sides;
}

// The pairs of these cells that meet only at a corner.
function cornerPairs(cells) {
  const own = new Set(cells.map(String));
  const pairs = [];
  for (const [row, column] of cells) {
    for (const next of [column - 1, column + 1]) {
      const isJoined = own.has(String([row, next])) || own.has(String([row + 1, column]));
      if (own.has(String([row + 1, next])) && !isJoined) pairs.push([[row, column], [row + 1, next]]);
    }
  }
  return pairs;
}

// The centre of the place before the first cell of a straight run.
const outside = ([first, second]) => centre([2 * first[0] - second[0], 2 * first[1] - second[1]]);

// How far from a cell's centre a line stops, at each kind of end. An arrowhead stays off the digit.
const SHORT_BY = { plain: 0, bulb: 0, circle: 0.4, arrowhead: 0.25 };

function paintLine(group, { cells, style: [, start = "plain", end = "plain"] }) {
  const points = cells.map(centre);
  const ends = [[start, points[0], points[1]], [end, points.at(-1), points.at(-2)]];
  const [first, last] = ends.map(([mark, point, next]) => towards(point, next, SHORT_BY[mark]));
  path(group, line([first, ...points.slice(1, -1), last]));
  for (const [mark, point, next] of ends) {
    if (mark === "arrowhead") path(group, arrowhead(towards(point, next, SHORT_BY[mark]), next, 0.2));
    else if (mark !== "plain") circle(group, point, 0.4).classList.add(mark);
  }
}

function paintClue(group, { cells, label, style: [mark = "arrowhead"] }) {
  const [clue, first] = [outside(cells), centre(cells[0])];
  write(group, clue, label, label.length > 2 ? 0.28 : 0.38);
  if (mark === "circle" || mark === "bulb") circle(group, clue, 0.35);
  if (mark === "arrowhead") {
    const isDiagonal = clue[0] !== first[0] && clue[1] !== first[1];
    const tip = towards(clue, first, isDiagonal ? 0.64 : 0.43);
    path(group, line([towards(clue, first, 0.32), tip]) + arrowhead(tip, clue, 0.14));
  }
}

const ONE = [[0, 0.5]];
const TWO = [[0, 0], [0, 1]];

// Each figure has a painter, the cells of its sample in the key, and perhaps a word on how to read it.
const FIGURES = {
  region: {
    hint: "Each region has its own tint and letter.",
    paint(group, { cells, label }) {
      group.style.setProperty("--hue", 200 + 160 * (label.charCodeAt(0) - "a".charCodeAt(0)));
      for (const cell of cells) square(group, centre(cell), 0.5);
      path(group, outline(cells, 0.04));
      const own = new Set(cells.map(String));
      const corners = cells.filter(([row, column]) => !own.has(String([row - 1, column])) && !own.has(String([row, column + 1])));
      for (const [row, column] of corners) write(group, [row + 0.17, column + 0.87], label, 0.24);
    },
  },
  even: { means: "The digit is even.", sample: ONE, paint: (group, { cells }) => square(group, middle(cells), 0.38) },
  odd: { means: "The digit is odd.", sample: ONE, paint: (group, { cells }) => circle(group, middle(cells), 0.4) },
  tube: { hint: "The bulb is the first cell.", paint: paintLine },
  band: { paint: paintLine },
  steps: {
    hint: "The number is on the line.",
    paint(group, shape) {
      paintLine(group, shape);
      const point = middle(shape.cells.slice(shape.label_after).slice(0, 2));
      circle(group, point, 0.15);
      write(group, point, shape.label, 0.2);
    },
  },
  thread: { hint: "It starts at a circle.", paint: paintLine },
  diagonal: {
    sample: [[-0.001, 0.499], [0, 0.5]],
    paint(group, { cells }) {
      const points = cells.map(centre);
      path(group, line([towards(points[0], points[1], -0.7), towards(points.at(-1), points.at(-2), -0.7)]));
    },
  },
  jigsaw: { paint: (group, { cells }) => path(group, outline(cells, 0)) },
  cage: {
    paint(group, { cells, label }) {
      const [row, column] = [...cells].sort((one, other) => one[0] - other[0] || one[1] - other[1])[0];
      path(group, outline(cells, 0.08));
      for (const [one, other] of cornerPairs(cells)) {
        const corner = middle([one, other]);
        path(group, line([one, other].map((cell) => towards(corner, centre(cell), 0.2)))).classList.add("link");
      }
      write(group, [row + 0.16, column + 0.05], label, 0.24);
    },
  },
  letter: {
    hint: "They have the same Greek letter.",
    paint(group, { cells, label }) {
      for (const [row, column] of cells) write(group, [row + 0.83, column + 0.87], label, 0.28);
    },
  },
  dot: { paint: (group, { cells }) => circle(group, middle(cells), 0.12) },
  "pair-sum": {
    hint: "It stands between the two.",
    paint(group, { cells, label }) {
      square(group, middle(cells), 0.15);
      write(group, middle(cells), label, 0.21);
    },
  },
  quadruple: {
    hint: "The cells are the four that it touches.",
    paint(group, { cells, label }) {
      const [[row, column], digits] = [middle(cells), label.split(" ")];
      const lines = [digits.slice(0, 2), digits.slice(2)].filter((some) => some.length);
      const size = digits.some((name) => name.length > 1) ? 0.15 : 0.22;
      circle(group, [row, column], 0.28);
      lines.forEach((some, place) => write(group, [row + 0.21 * (place - (lines.length - 1) / 2), column], some.join(" "), size));
    },
  },
  "diagonal-sum": { hint: "It points along their diagonal.", sample: [[1, 1.5], [2, 2.5]], paint: paintClue },
  clue: { hint: "The first cell is next to the clue.", sample: [[0, 1.5], [0, 2.5]], paint: paintClue },
};

function paint(svg, shape) {
  const group = add(svg, "g", { class: shape.figure, "data-colour": shape.style[0] ?? "" });
  FIGURES[shape.figure].paint(group, shape);
  return group;
}

function paintRules(svg, side, [boxHeight, boxWidth], shapes) {
  svg.setAttribute("viewBox", `0 0 ${side} ${side}`);
  for (let step = 0; step <= side; step++) {
    add(svg, "path", { class: step % boxHeight ? "thin" : "thick", d: `M0 ${step}H${side}` });
    add(svg, "path", { class: step % boxWidth ? "thin" : "thick", d: `M${step} 0V${side}` });
  }
  for (const shape of shapes) {
    const group = paint(svg, shape);
    group.dataset.rule = shape.rule;
    group.setAttribute("role", "img");
    group.setAttribute("aria-label", shape.text);
  }
}

// A small picture of a shape, for the key. `blank` is an empty SVG element.
function paintSample(blank, shape) {
  blank.setAttribute("viewBox", "-0.05 -0.05 2.1 1.1");
  paint(blank, { ...shape, label_after: 0, cells: FIGURES[shape.figure].sample ?? TWO });
  return blank;
}
