/** The controls that the screens share. */

/** @import {Child, Props, Tree} from "./dom.js" */
/** @import {Color} from "./server.js" */

import { h } from "./dom.js";
import { about } from "./server.js";

/** Strokes on a grid of 24. */
const ICONS = {
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  run: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  grid: "M4 4h16v16H4zM4 12h16M12 4v16",
  plus: "M12 5v14M5 12h14",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 100 6 3 3 0 000-6M8 14a3 3 0 100 6 3 3 0 000-6",
  picture:
    "M5 4h14a2 2 0 012 2v12a2 2 0 01-2 2H5a2 2 0 01-2-2V6a2 2 0 012-2M3 16l5-5 5 5 3-3 5 5M16 8v.1",
};

/** @type {Record<string, string>} */
const TILINGS = {
  square: "Squares",
  diagonal: "Diagonals",
  hex: "Hexagons",
  triangle: "Triangles",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const props = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return h("svg", props, h("path", { d: ICONS[name] }));
}

/** @param {Child | Child[]} caption @param {() => void} onclick @param {Props} [props] */
export function button(caption, onclick, props = {}) {
  return h("button", { type: "button", class: "button", onclick, ...props }, caption);
}

/** The screen's obvious next step. @type {typeof button} */
export function primaryButton(caption, onclick, props = {}) {
  return button(caption, onclick, { class: "button primary", ...props });
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => void} onclick
 * @param {Props} [props]
 */
export function iconButton(name, label, onclick, props = {}) {
  const named = { class: "button square", "aria-label": label, title: label };
  return button(icon(name), onclick, { ...named, ...props });
}

/** The props that give an element of class `painted` its color. @param {Color} color */
export function painted(color) {
  return {
    "data-name": color.name,
    "--own-paint": color.paint,
    "--own-ink": color.light ? "#14171c" : "#fff",
  };
}

/** @param {Child[]} children */
export function heading(...children) {
  return h("h1", { tabindex: -1 }, children);
}

/** @param {(Child | Child[])[]} children */
export function card(...children) {
  return h("section", { class: "card" }, ...children);
}

/** @param {(Child | Child[])[]} children */
export function buttons(...children) {
  return h("div", { class: "buttons" }, ...children);
}

/** A row of a card: a name, and the controls that set it. @param {string} name @param {Child[]} controls */
export function setting(name, ...controls) {
  return h("div", { class: "setting" }, h("span", {}, name), h("div", {}, controls));
}

/**
 * A few choices, side by side.
 * @param {string} name
 * @param {Record<string, string>} captions By value.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function choices(name, captions, chosen, choose) {
  const options = Object.entries(captions).map(([value, caption]) =>
    button(caption, () => choose(value), { class: null, "aria-pressed": value === chosen }),
  );
  return setting(name, h("div", { class: "choices", role: "group", "aria-label": name }, options));
}

/**
 * @param {string} name
 * @param {[string, string][]} options Values and their captions.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function select(name, options, chosen, choose) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => choose(target.value);
  const items = options.map(([value, caption]) => h("option", { value }, caption));
  return h("select", { "aria-label": name, value: chosen, onchange }, items);
}

/** @param {string} name @param {number | string} value @param {(value: number) => void} change @param {Props} [props] */
export function numberInput(name, value, change, props = {}) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => target.reportValidity() && change(Number(target.value));
  const usual = { type: "number", inputmode: "numeric", required: true, "aria-label": name };
  return h("input", { ...usual, value, onchange, ...props });
}

/**
 * The rows that choose a board's tiling and wrap.
 * @param {{tiling: string, wrap: boolean}} shape
 * @param {(change: {tiling?: string, wrap?: boolean}) => void} choose
 * @returns {Tree[]}
 */
export function shapeSettings({ tiling, wrap }, choose) {
  /** @type {[string, string][]} */
  const tilings = about.tilings.map((name) => [name, tilingName(name)]);
  const edges = { end: "End", wrap: "Wrap" };
  return [
    setting(
      "Cells",
      select("Cells", tilings, tiling, (value) => choose({ tiling: value })),
    ),
    choices("Edges", edges, wrap ? "wrap" : "end", (value) => choose({ wrap: value === "wrap" })),
  ];
}

/**
 * The row that chooses a board's size.
 * @param {{width: number, height: number}} size
 * @param {(size: {width: number, height: number}) => void} choose
 */
export function sizeSetting({ width, height }, choose) {
  const range = { min: 1, max: 64 };
  return setting(
    "Size",
    numberInput("Columns", width, (value) => choose({ width: value, height }), range),
    "×",
    numberInput("Rows", height, (value) => choose({ width, height: value }), range),
  );
}

/** A line that screen readers speak when it changes. @param {Child[]} children */
export function status(...children) {
  return h("p", { class: "status", role: "status" }, children);
}

/**
 * A screen's three areas: side by side on a desktop, and one under another on a phone.
 * @param {string} name
 * @param {{head: Child[], stage: Child[], side: Child[]}} areas
 */
export function layout(name, areas) {
  const parts = Object.entries(areas).map(([area, content]) => h("div", { class: area }, content));
  return h("div", { class: `screen ${name}`, key: name }, parts);
}

/** @param {string} tiling */
export function tilingName(tiling) {
  return TILINGS[tiling] ?? tiling;
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
