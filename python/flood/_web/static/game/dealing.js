/** The choice of a new board's size, colors and shape. A seed's ID is all that it takes to deal one. */

/** @import {Drawing} from "../server.js" */
/** @import {GameScreen} from "./game.js" */

import { go } from "../address.js";
import {
  button,
  buttons,
  choices,
  counted,
  icon,
  primaryButton,
  shapeSettings,
  tilingName,
} from "../controls.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { redraw } from "../screen.js";
import { about } from "../server.js";

const SPARE_MOVES = { 0: "0", 1: "1", 2: "2", 5: "5" };

/** As in "12 × 12, 6 colors, hexagons". @param {Drawing} drawing */
export function kindOf({ width, height, colors, tiling, wrap }) {
  const shape = [tiling !== "square" && tilingName(tiling).toLowerCase(), wrap && "wrap"];
  const parts = [`${width} × ${height}`, counted(colors.length, "color"), ...shape];
  return parts.filter(Boolean).join(", ");
}

/** @param {GameScreen} screen */
export function boardButton(screen) {
  const kind = kindOf(screen.game.board);
  const props = { "aria-label": `Change the board: ${kind}`, "aria-haspopup": "dialog" };
  return button([icon("grid"), kind], () => openDealing(screen), { ...props, key: "kind" });
}

/** @param {GameScreen} screen */
function openDealing({ part, game, fields }) {
  const { width, colors, tiling, wrap } = game.board;
  const levels = Object.values(about.levels);
  const wanted = {
    size: about.sizes.includes(width) ? width : about.sizes[0],
    colors: levels.includes(colors.length) ? colors.length : levels[0],
    spare: fields.spare ?? "0",
    tiling,
    wrap,
  };
  /** @param {Partial<typeof wanted>} change */
  const choose = (change) => {
    Object.assign(wanted, change);
    redraw();
  };
  const deal = () => {
    const shape = wanted.tiling + (wanted.wrap ? "+wrap" : "");
    const seed = Math.floor(Math.random() * 1e6);
    const board = `${shape}:${wanted.size}x${wanted.size}c${wanted.colors}#${seed}`;
    go(part, { board, spare: wanted.spare });
  };
  /** @param {string} caption @param {"size" | "colors"} name @param {number[]} numbers */
  const row = (caption, name, numbers) => {
    const captions = Object.fromEntries(numbers.map((number) => [number, String(number)]));
    return choices(caption, captions, String(wanted[name]), (it) => choose({ [name]: Number(it) }));
  };
  const isChallenge = part === "challenge";
  openDialog("Another board", () => [
    row("Size", "size", about.sizes),
    row("Colors", "colors", levels),
    ...shapeSettings(wanted, choose),
    isChallenge && choices("Spare", SPARE_MOVES, wanted.spare, (spare) => choose({ spare })),
    buttons(primaryButton("Deal", deal), isChallenge && button("The fixed 5 × 5", () => go(part))),
    h("p", { class: "quiet small id" }, `This one is ${game.first}`),
  ]);
}
