/** Play and Challenge. Each key or click goes to the server with the address, and a view comes back. */

/** @import {Fields} from "../address.js" */
/** @import {Drawing} from "../server.js" */

import { keepNewest } from "../address.js";
import { boardHasFocus } from "../keys.js";
import { paint, Screen } from "../screen.js";
import { ask } from "../server.js";
import { gameLayout } from "./panels.js";
import { record } from "./records.js";

/**
 * @typedef {object} Swatch
 * @property {number} color
 * @property {string} key
 * @property {string} name
 * @property {boolean} is_flood
 * @property {boolean} is_gone
 * @property {boolean} is_playable
 * @property {string | null} rating
 *
 * @typedef {object} Result
 * @property {number} moves
 * @property {number} best
 * @property {number} hints
 * @property {boolean} is_proven
 * @property {boolean} is_won
 * @property {boolean} is_aided
 * @property {boolean} is_celebrated
 * @property {{number: number} | null} played_on
 * @property {string} comparison
 * @property {string | null} losses
 * @property {string} share
 *
 * @typedef {object} View The fields of Python's `View`, and a few more.
 * @property {"play" | "challenge" | "review" | "solution"} mode
 * @property {string} first The ID of the board that the game began with.
 * @property {Drawing} board
 * @property {number} cells
 * @property {number[]} moves
 * @property {Swatch[]} swatches
 * @property {string[]} actions
 * @property {string} message
 * @property {string} remark
 * @property {"check" | "undo" | null} next_step
 * @property {boolean} is_waiting
 * @property {boolean} is_proving
 * @property {boolean} is_reviewable
 * @property {number | null} limit
 * @property {number} mistakes
 * @property {number} strikes
 * @property {number} points
 * @property {{depths: number[], deepest: number, floor: number} | null} layers
 * @property {number | null} cursor
 * @property {number | null} marked
 * @property {number[]} marked_cells
 * @property {number | null} current
 * @property {number[]} lost
 * @property {number[]} open
 * @property {[number, number][]} line
 * @property {Fields} fields
 * @property {string[]} keys
 * @property {Result | null} result
 */

const STEP_MILLISECONDS = 700;
/** The server stops a proof that no page has asked about for five seconds. */
const HEARTBEAT_MILLISECONDS = 1500;
const QUICKEST_MILLISECONDS = 30;
const FUNCTION_KEY = /^f\d/;
const UNDO_KEYS = ["z", "u", "backspace", "delete"];

export class GameScreen extends Screen {
  game = /** @type {View} */ ({});
  /** The cells that the last move took. @type {number[] | undefined} */
  taken;
  /** Whether a replay moves on by itself. */
  isRunning = false;
  #refreshes = 0;
  #hasGoneBack = false;

  async load() {
    this.#take(await ask(this.part, this.fields));
  }

  view() {
    return gameLayout(this);
  }

  /** @param {string} command */
  send(command) {
    this.act(() => this.#step({ command }));
  }

  /** @param {string} key */
  press(key) {
    const { current, keys, lost } = this.game;
    if (key === " " && current) {
      this.pauseOrRun();
      return true;
    }
    if (key.endsWith("tab")) {
      // Past the last lost move, Tab leaves the board as it does anywhere else.
      const isAhead = (/** @type {number} */ move) =>
        key === "tab" ? move > Number(current) : move < Number(current);
      if (!(current && boardHasFocus() && lost.some(isAhead))) return false;
    } else if (!keys.includes(key) && (!this.isBusy || FUNCTION_KEY.test(key))) {
      return false; // While a key is on its way, the next may have a use that it has not now.
    }
    this.act(() => this.#step({ key }));
    return true;
  }

  pauseOrRun() {
    this.act(async () => {
      const runs = !this.isRunning;
      if (runs && this.#isAtEnd) await this.#step({ command: "first" });
      this.isRunning = runs;
    });
  }

  async refresh() {
    if (this.isRunning) {
      await this.#step({ command: "next" });
      this.isRunning = !this.#isAtEnd;
      return;
    }
    this.#refreshes += 1;
    const { message, remark } = this.game;
    /** @type {View} */
    const next = await ask(this.part, this.fields);
    // A remark answers the last command, which the server has forgotten by now.
    const isSettled = remark && !this.game.is_waiting;
    this.#take(isSettled ? { ...next, message, remark } : next);
    this.note();
  }

  refreshDelay() {
    if (this.isRunning) return STEP_MILLISECONDS;
    if (!this.game.is_waiting) return this.game.is_proving ? HEARTBEAT_MILLISECONDS : null;
    return Math.min(QUICKEST_MILLISECONDS * (1 + this.#refreshes), HEARTBEAT_MILLISECONDS);
  }

  get #isAtEnd() {
    return Number(this.game.current) > this.game.moves.length;
  }

  /** @param {{command?: string, key?: string}} order */
  async #step(order) {
    const before = this.game;
    const isUndo = order.command === "undo" || UNDO_KEYS.includes(order.key ?? "");
    const isAtStart = !before.current && !before.moves.length;
    if (isUndo && isAtStart && this.isShown && history.state?.isDealt) {
      // The browser takes its time, and each further press would go one more entry back.
      if (!this.#hasGoneBack) history.back();
      this.#hasGoneBack = true;
      return;
    }
    /** @type {View} */
    const after = await ask(this.part, { ...this.fields, ...order });
    const isNewBoard = after.first !== before.first;
    const flooded = new Set(before.board.flooded);
    const taken = after.board.flooded.filter((cell) => !flooded.has(cell));
    this.taken = isNewBoard ? undefined : taken;
    this.isRunning = after.mode === "solution" && before.mode !== "solution";
    this.#refreshes = 0;
    this.#take(after);
    // Back brings back a game that was given up or played on from. It never takes back a mistake.
    const isRestart = order.command === "restart" || order.key === "r";
    const isNewEntry = isNewBoard || isRestart || Boolean(before.current && !after.result);
    if (!isNewEntry) {
      // The address may come too late for a reload, or not at all if the screen is left.
      keepNewest(this);
      // A new address costs the browser more than drawing the move does, so the move goes first.
      if (after.moves.length > before.moves.length) await paint();
    }
    this.note({ isNewEntry, isDealt: isNewBoard });
  }

  /** @param {View} game */
  #take(game) {
    this.game = game;
    this.fields = game.fields;
    if (!game.current) record(game);
  }
}
