
"use strict";
// Draws the grid's lines and the variant rules. A cell is one unit wide, and a point is [row, column].
function drawShapes(svg, side, [boxHeight, boxWidth], shapes) {
  const add = (parent, name, attributes) => {
    const element = parent.appendChild(document.createElementNS(svg.namespaceURI, name));
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    return element;
  };
  const centre = ([row, column]) => [row + 0.5, column + 0.5];
  const line = (points) => `M${points.map(([row, column]) => `${column} ${row}`).join("L")}`;
  const circle = (group, [cy, cx], r) => add(group, "circle", { cx, cy, r });
  // The point this far from one point in the direction of another, turned by an angle.
  const towards = ([row, column], [toRow, toColumn], distance, turn = 0) => {
    const angle = Math.atan2(toRow - row, toColumn - column) + turn;
    return [row + distance * Math.sin(angle), column + distance * Math.cos(angle)];
  };

  // The sides of these cells that face no other of them, moved inwards.
  function outline(cells, inset) {
    const own = new Set(cells.map(String));
    const sides = cells.flatMap(([row, column]) =>
      [[0, 1], [1, 0], [0, -1], [-1, 0]].map(([down, across]) => {
        const has = (out, along) => own.has(String([row + out * down + along * across, column + out * across + along * down]));
        const end = (along) => {
          const reach = along * (0.5 + (has(0, along) ? (has(1, along) ? inset : 0) : -inset));
          return [row + 0.5 + (0.5 - inset) * down + reach * across, column + 0.5 + (0.5 - inset) * across + reach * down];
        };
        return has(1, 0) ? "" : line([end(-1), end(1)]);
      }),
    );
    return sides.join("");
  }

  const region = (group, { cells }) => {
    add(group, "path", { class: "tint", d: cells.map(([row, column]) => `M${column} ${row}h1v1h-1z`).join("") });
    add(group, "path", { fill: "none", d: outline(cells, 0.04) });
  };
  const dot = (group, { cells }) => circle(group, towards(centre(cells[0]), centre(cells[1]), 0.5), 0.11);
  const painters = {
    region,
    windoku: region,
    jigsaw: (group, { cells }) => add(group, "path", { d: outline(cells, 0) }),
    diagonal: (group, { cells }) => add(group, "path", { d: line(cells.map(centre)) }),
    consecutive: dot,
    double: dot,
    cage(group, { cells, total }) {
      const [row, column] = cells.reduce((first, cell) => ((cell[0] - first[0] || cell[1] - first[1]) < 0 ? cell : first));
      add(group, "path", { d: outline(cells, 0.09) });
      add(group, "text", { x: column + 0.05, y: row + 0.25 }).textContent = total;
    },
    thermo(group, { cells }) {
      add(group, "path", { d: line(cells.map(centre)) });
      circle(group, centre(cells[0]), 0.38);
    },
    arrow(group, { cells }) {
      const points = cells.map(centre);
      const [before, tip] = points.slice(-2);
      const head = line([towards(tip, before, 0.25, 0.6), tip, towards(tip, before, 0.25, -0.6)]);
      add(group, "path", { d: line([towards(points[0], points[1], 0.4), ...points.slice(1)]) + head });
      circle(group, points[0], 0.4);
    },
  };

  svg.setAttribute("viewBox", `0 0 ${side} ${side}`);
  for (let step = 0; step <= side; step++) {
    add(svg, "path", { class: step % boxHeight ? "thin" : "thick", d: `M0 ${step}H${side}` });
    add(svg, "path", { class: step % boxWidth ? "thin" : "thick", d: `M${step} 0V${side}` });
  }
  for (const shape of shapes) {
    // Where there are no boxes, regions of the same size take their place.
    const isJigsaw = boxWidth === side && shape.cells.length === side;
    const kind = shape.word !== "different" ? shape.word : isJigsaw ? "jigsaw" : "region";
    painters[kind](add(svg, "g", { class: kind, role: "img", "aria-label": shape.text }), shape);
  }
}
