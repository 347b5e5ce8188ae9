/** Reasons to return, kept in this browser: today's board, the streak and the best results. */

/** @import {Part} from "../address.js" */
/** @import {View} from "./game.js" */

import { addressOf } from "../address.js";
import { button, counted } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { about } from "../server.js";
import { browserStorage } from "../storage.js";
import { kindOf } from "./dealing.js";

/** @typedef {{board: string, moves: number, best: number, is_proven: boolean}} Best */

/** The local date, as in 2026-12-25. */
function dayOf(daysAgo = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

/** The days on which that day's board was finished. @returns {Set<string>} */
function daysPlayed() {
  const stored = browserStorage.get("days");
  return new Set(Array.isArray(stored) ? stored : []);
}

/** Today, a streak is not broken yet. */
function streak() {
  const days = daysPlayed();
  const first = days.has(dayOf()) ? 0 : 1;
  let length = 0;
  while (days.has(dayOf(first + length))) length += 1;
  return length;
}

/** By kind of board. @returns {Record<string, Best>} */
function bests() {
  const stored = Object.entries(browserStorage.get("bests") ?? {});
  return Object.fromEntries(stored.filter(([, best]) => Number.isInteger(best?.moves)));
}

/** The best result of a kind is the unaided one that lost the fewest moves. @param {View} game */
export function record({ first, result, board }) {
  if (!result?.is_won || !result.moves) return;
  if (first === about.daily + dayOf()) browserStorage.set("days", [...daysPlayed().add(dayOf())]);
  if (result.is_aided) return;
  const { moves, best, is_proven } = result;
  const kind = kindOf(board);
  const held = bests()[kind];
  // On the same board, the proof may have moved on since the result was kept.
  const isSameGame = held?.board === first && held.moves === moves && !held.is_proven;
  if (held && !isSameGame && moves - best >= held.moves - held.best) return;
  browserStorage.set("bests", { ...bests(), [kind]: { board: first, moves, best, is_proven } });
}

/** @param {Part} part @param {View} game */
export function todayCard(part, game) {
  const board = about.daily + dayOf();
  const isDone = daysPlayed().has(dayOf());
  const days = streak();
  const run = days ? `Streak: ${counted(days, "day")}` : "No streak yet";
  const isHere = game.first === board;
  const link = {
    class: "button",
    href: addressOf(part, { board }),
    "aria-label": "Play today's board",
  };
  return h(
    "section",
    { class: "card today" },
    h(
      "div",
      {},
      h("h2", {}, isHere ? "This is today's board" : "Today's board"),
      h("p", { class: "quiet small" }, isDone && "Done. ", run),
    ),
    !isHere && h("a", link, "Play"),
    button("Bests", openBests, { "aria-haspopup": "dialog" }),
  );
}

function openBests() {
  openDialog("Your best results", () => {
    const rows = Object.entries(bests()).map(([kind, { board, moves, best, is_proven }]) => {
      const beside = is_proven ? `fewest ${best}` : `solver ${best}`;
      const outcome = is_proven && moves === best ? "perfect" : beside;
      const link = h("a", { href: addressOf("play", { board }) }, kind);
      return h("div", { class: "setting" }, link, `${counted(moves, "move")}, ${outcome}`);
    });
    const none = "Finish a board without a hint, and it is kept here.";
    return rows.length ? rows : [h("p", { class: "quiet" }, none)];
  });
}

/** A page that a phone reaches over the network has no clipboard. @param {string} text */
export async function share(text) {
  let title = "Copied";
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    title = "Copy this";
  }
  openDialog(title, () => [h("pre", { class: "shared" }, text)]);
}
