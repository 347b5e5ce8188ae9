/** A board as SVG. The server says where its cells lie, so this knows nothing of tilings. */

/** @import {Child, Props} from "./dom.js" */
/** @import {Drawing, Point} from "./server.js" */

import { card, counted, painted, tilingName } from "./controls.js";
import { classes, h } from "./dom.js";
import { preference } from "./preferences.js";

/**
 * @typedef {object} Marks
 * @property {boolean} [hasFlood] Whether to outline the flood and ring its start.
 * @property {number[]} [dotted] The cells that a move takes.
 * @property {number[]} [doubtful]
 * @property {number[]} [taken] The cells that the last move took.
 * @property {number | null} [cursor]
 * @property {string[]} [digits] Each color's, shown if the user prefers.
 * @property {number[]} [layers] Each cell's, shown in place of the digits.
 * @property {Child} [cover] What lies over the board.
 * @property {boolean} [hasLines] Whether to draw the edge of every cell.
 */

/** Red, green and blue are each below 0x70. */
const NEARLY_BLACK = /^#([0-6].){3}$/;

/** Stripes tell a hole from a black or a white cell. */
const HATCHING = h(
  "pattern",
  {
    id: "hatching",
    width: 0.2,
    height: 0.2,
    patternUnits: "userSpaceOnUse",
    patternTransform: "rotate(45)",
  },
  h("path", { d: "M.1 0V.2" }),
);

/** @param {Drawing} drawing @param {Marks} marks @param {Props} [props] */
export function board(drawing, marks, props = {}) {
  if (drawing.nodes) return graphSummary(drawing, drawing.nodes);
  const [width, height] = drawing.extent;
  const { cells, corners, tiling } = drawing;
  /** @param {number[]} indexes */
  const shapeOf = (indexes) => indexes.map((cell) => `${lineThrough(corners[cell])}Z`).join("");
  /** @param {number} index */
  const cellsOf = (index) => [...cells.keys()].filter((cell) => cells[cell] === index);
  const patches = drawing.colors.map((color, index) =>
    h("path", { class: "painted patch", d: shapeOf(cellsOf(index)), ...painted(color) }),
  );
  const { taken, cursor } = marks;
  const hasOutline =
    marks.hasFlood && drawing.flooded.length < cells.filter((it) => it >= 0).length;
  const picture = h(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    HATCHING,
    h("path", { fill: "url(#hatching)", d: shapeOf(cellsOf(-1)) }),
    h("g", {}, patches),
    marks.hasLines && h("path", { class: "lines", d: shapeOf([...cells.keys()]) }),
    taken && h("path", { class: "taken", d: shapeOf(taken), key: String(taken) }),
    tiling === "diagonal" && twoToneLine("joints", joints(drawing)),
    hasOutline && twoToneLine("outline", innerOutline(drawing)),
    h("g", {}, cellMarks(drawing, marks)),
    typeof cursor === "number" && twoToneLine("cursor", shapeOf([cursor])),
  );
  const hasBlack = drawing.colors.some((color) => NEARLY_BLACK.test(color.paint));
  const frame = {
    class: classes(`board ${tiling}`, { wraps: drawing.wrap, "has-black": hasBlack }),
    tabindex: 0,
    role: "img",
    "aria-label": summary(drawing),
    ...props,
  };
  return h(
    "div",
    { class: "board-room", "--ratio": width / height, "--span": Math.max(width, height) },
    h("div", frame, picture),
    marks.cover,
    h("ol", { class: "unseen", "aria-label": "The board's rows" }, rowsInWords(drawing, marks)),
  );
}

/**
 * The cell under the pointer. In every tiling, it is the one with the nearest center.
 * @param {Drawing} drawing
 * @param {MouseEvent} event On the board.
 */
export function cellAt(drawing, event) {
  const svg = /** @type {Element} */ (event.currentTarget).querySelector("svg");
  const toPlane = svg?.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPlane);
  const distances = drawing.corners.map(centerOf).map(([cx, cy]) => Math.hypot(cx - x, cy - y));
  const least = Math.min(...distances);
  return least < 0.9 ? distances.indexOf(least) : null;
}

/** @param {Drawing} drawing @param {number} cell */
export function placeOf({ width, nodes }, cell) {
  if (nodes) return `node ${nodes[cell]}`;
  return `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
}

/** @param {Point[]} corners @returns {Point} */
function centerOf(corners) {
  const mean = (/** @type {0 | 1} */ axis) =>
    corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  return [mean(0), mean(1)];
}

/** @param {Point[]} points */
function lineThrough(points) {
  return `M${points.join("L")}`;
}

/** One tone or the other shows against any color. @param {string} name @param {string} d */
function twoToneLine(name, d) {
  return h("g", { class: name }, h("path", { d }), h("path", { d }));
}

/**
 * A board of squares is clipped, so a line along its edge would be cut in half.
 * @param {Drawing} drawing
 */
function innerOutline({ outline, extent, tiling }) {
  if (tiling === "hex" || tiling === "triangle") return outline.map(lineThrough).join("");
  /** @param {Point[]} segment @param {0 | 1} axis */
  const isOnEdge = ([from, to], axis) =>
    from[axis] === to[axis] && [0, extent[axis]].includes(to[axis]);
  const inner = outline.filter((segment) => !isOnEdge(segment, 0) && !isOnEdge(segment, 1));
  return inner.map(lineThrough).join("");
}

/** A small cross on each corner says that cells join there. @param {Drawing} drawing */
function joints({ corners }) {
  const inner = corners.map(([corner]) => corner).filter(([x, y]) => x > 0 && y > 0);
  return inner.map((corner) => `M${corner}m-.08-.08l.16.16m0-.16l-.16.16`).join("");
}

/** @param {Drawing} drawing @param {Marks} marks */
function cellMarks(drawing, marks) {
  const dotted = new Set(marks.dotted);
  const doubtful = new Set(marks.doubtful);
  const flooded = new Set(marks.hasFlood ? drawing.flooded : []);
  const usualDigits = drawing.colors.map((_, index) => String(index + 1));
  const digits = preference("digits") === "on" ? (marks.digits ?? usualDigits) : [];
  return drawing.cells.flatMap((index, cell) => {
    if (index < 0) return [];
    const isStart = marks.hasFlood && cell === drawing.start;
    const label = flooded.has(cell) ? "" : (marks.layers?.[cell] ?? digits[index] ?? "");
    const text = doubtful.has(cell) ? "?" : String(label);
    const hasDisc = dotted.has(cell) || doubtful.has(cell);
    if (!(text || isStart || hasDisc)) return [];
    const props = {
      class: classes("painted mark", { dotted: dotted.has(cell), doubtful: doubtful.has(cell) }),
      transform: `translate(${centerOf(drawing.corners[cell])})`,
      ...painted(drawing.colors[index]),
    };
    return h(
      "g",
      props,
      isStart && h("circle", { class: "start", r: 0.22 }),
      hasDisc && h("circle", { class: "disc", r: text ? 0.32 : 0.15 }),
      text && h("text", {}, text),
    );
  });
}

/** @param {Drawing} drawing */
function summary({ width, height, tiling, wrap }) {
  const edges = wrap ? ", whose opposite edges join" : "";
  return `A board of ${tilingName(tiling).toLowerCase()}, ${width} wide and ${height} high${edges}`;
}

/** @param {Drawing} drawing @param {string[]} nodes */
function graphSummary({ colors, start }, nodes) {
  const size = `${counted(nodes.length, "node")} in ${counted(colors.length, "color")}`;
  return card(
    h("h2", {}, `A graph of ${size}`),
    h("p", { class: "quiet" }, `It starts at node ${nodes[start]}, and has no rows to draw.`),
  );
}

/** For screen readers. @param {Drawing} drawing @param {Marks} marks */
function rowsInWords(drawing, marks) {
  const flooded = new Set(marks.hasFlood ? drawing.flooded : []);
  const marked = new Set([...(marks.dotted ?? []), ...(marks.doubtful ?? [])]);
  const words = drawing.cells.map((index, cell) => {
    if (index < 0) return "hole";
    const name = `${marked.has(cell) ? "marked " : ""}${drawing.colors[index].name}`;
    if (flooded.has(cell)) return `flooded ${name}`;
    return marks.layers ? `${name} in layer ${marks.layers[cell]}` : name;
  });
  return Array.from({ length: drawing.height }, (_, row) =>
    h("li", {}, words.slice(row * drawing.width, (row + 1) * drawing.width).join(", ")),
  );
}
