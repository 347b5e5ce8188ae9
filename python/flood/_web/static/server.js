/** Questions to the server, which has the rules, and the shapes of its answers. */

/** @import {Fields} from "./address.js" */

import { encoded } from "./address.js";

/**
 * @typedef {[number, number]} Point
 *
 * @typedef {object} Color
 * @property {number} color
 * @property {string} name
 * @property {string} label What the board's text calls it.
 * @property {string} paint For CSS.
 * @property {boolean} light
 *
 * @typedef {object} Drawing
 * @property {string} tiling
 * @property {boolean} wrap
 * @property {Color[]} colors
 * @property {number[]} cells Indexes of colors, row by row, with -1 for a hole.
 * @property {number} start
 * @property {number[]} flooded
 * @property {string[]} [nodes] A graph has these names, and none of what follows.
 * @property {number} width
 * @property {number} height
 * @property {Point} extent The width and height of the plane.
 * @property {Point[][]} corners Of each cell, in the plane.
 * @property {Point[][]} outline The flood's edge, in segments.
 *
 * @typedef {object} About
 * @property {string[]} tilings
 * @property {string[]} formats
 * @property {number[]} sizes
 * @property {Record<string, number>} levels
 * @property {Color[]} paints Those for painting by hand.
 * @property {string} daily Today's ID, less the date at its end.
 * @property {number} most_bytes
 */

/** Nothing answered. */
export class Silence extends Error {
  constructor() {
    super("flood is not answering. Run “flood web” again, and carry on: nothing here is lost.");
  }
}

/**
 * @param {string} question
 * @param {Fields} fields
 * @param {Blob | string} [upload] With one, the fields go in the query.
 * @returns {Promise<any>}
 */
export async function ask(question, fields, upload) {
  const query = upload === undefined ? "" : `?${encoded(fields)}`;
  let response;
  let text;
  try {
    const body = upload ?? encoded(fields);
    response = await fetch(`api/${question}${query}`, { method: "POST", body });
    text = await response.text();
  } catch {
    throw new Silence();
  }
  if (response.ok) return JSON.parse(text);
  const isRefusal = response.headers.get("Content-Type") === "application/json";
  throw new Error(isRefusal ? worded(JSON.parse(text)) : text);
}

/**
 * A refusal may name the option that would settle it. Here a control does that.
 * @param {{problem: string, option?: string, values?: string[]}} refusal
 */
function worded({ problem, option, values = [] }) {
  if (!option) return problem;
  if (option !== "format") {
    return `${problem} Remove that from the text, and set the ${option} once the board is read.`;
  }
  const formats = values.map((name) => `“${name}”`).join(" or ") || "its format";
  return `${problem} To read it as it stands, choose ${formats} in Solve, in place of “Any format”.`;
}

/** Filled in before the first screen opens. */
export const about = /** @type {About} */ ({});

export async function learnAbout() {
  if (!about.tilings) Object.assign(about, await ask("about", {}));
}
