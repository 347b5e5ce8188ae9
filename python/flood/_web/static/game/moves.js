/** A game's moves, as a strip of chips and as the line of the best finish still possible. */

/** @import {GameScreen} from "./game.js" */

import { button, icon, painted } from "../controls.js";
import { classes, h } from "../dom.js";
import { preference } from "../preferences.js";

const MOST_EMPTY_CHIPS = 60;

/** @param {GameScreen} screen */
export function strip(screen) {
  const { moves, swatches, board, current, lost, open, is_reviewable } = screen.game;
  const limit = current ? null : screen.game.limit;
  const chips = moves.map((color, at) => {
    const number = at + 1;
    const index = swatches.findIndex((swatch) => swatch.color === color);
    const isPast = limit !== null && number > limit;
    const states = [
      lost.includes(number) && "lost one",
      open.includes(number) && "left open",
      isPast && "past the limit",
    ];
    const name = [`Move ${number}`, swatches[index].name, ...states].filter(Boolean).join(", ");
    let face = preference("digits") === "on" ? swatches[index].key : "";
    if (isPast || open.includes(number)) face = isPast ? "!" : "?";
    const content = lost.includes(number) ? icon("close") : face;
    const props = {
      class: classes("painted chip", { ringed: number === current }),
      "aria-label": name,
      ...painted(board.colors[index]),
    };
    if (!(is_reviewable || current)) return h("span", { ...props, role: "img" }, content);
    // The arrow keys step through the moves, so Tab need not stop at each.
    const place = { tabindex: -1, "aria-current": number === current };
    return button(content, () => screen.send(`#${number}`), { ...props, ...place });
  });
  const left = Math.min(Math.max(0, (limit ?? 0) - moves.length), MOST_EMPTY_CHIPS);
  const empty = Array.from({ length: left }, () => h("span", { class: "chip empty" }));
  return h("div", { class: "strip", role: "group", "aria-label": "Moves" }, chips, empty);
}

/** Where a time limit left the best finish open, a band lies under the line. @param {GameScreen} screen */
export function finishLine(screen) {
  const { line, current, moves, lost } = screen.game;
  if (line.length < 2) return false;
  const low = Math.min(...line.map(([least]) => least));
  const high = Math.max(...line.map(([, most]) => most));
  /** @param {number} played @param {number} finish */
  const point = (played, finish) =>
    `${(100 * played) / moves.length},${high > low ? (100 * (high - finish)) / (high - low) : 50}`;
  const upper = line.map(([, most], played) => point(played, most));
  const lower = line.map(([least], played) => point(played, least));
  /** @param {MouseEvent} event */
  const onclick = ({ clientX, currentTarget }) => {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    screen.send(`#${Math.max(1, Math.round(((clientX - left) / width) * moves.length))}`);
  };
  const picture = {
    viewBox: "0 0 100 100",
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": `The best finish went from ${line[0][1]} to ${line[moves.length][1]}`,
    onclick,
  };
  const here = current && upper[Math.min(current, moves.length)];
  const scale = high > low ? [high, low] : [low];
  return h(
    "figure",
    { class: classes("finish", { flat: high === low }) },
    h("figcaption", {}, "Best finish still possible, move by move"),
    h(
      "div",
      { "aria-hidden": true },
      scale.map((finish) => h("span", {}, finish)),
    ),
    h(
      "svg",
      picture,
      h("path", { class: "least", d: `M${point(0, low)}H100` }),
      h("path", { class: "band", d: `M${[...upper, ...lower.toReversed()].join("L")}` }),
      h("path", { class: "best", d: `M${upper.join("L")}` }),
      h("path", { class: "losses", d: lost.map((number) => `M${upper[number]}h0`).join("") }),
      Boolean(here) && h("path", { class: "here", d: `M${here}h0` }),
    ),
  );
}
