/** What every screen is: it talks to the server in turn, and notes its state in the address. */

/** @import {Place} from "./address.js" */
/** @import {Tree} from "./dom.js" */

import { newId, write } from "./address.js";
import { h } from "./dom.js";
import { ask, Silence } from "./server.js";

export const RETRY_MILLISECONDS = 1500;
const SLOW_MILLISECONDS = 300;
const LONGEST_PAINT_MILLISECONDS = 100;

/** The message over the screen, until it is dismissed or something else is done. */
export const notice = { text: "", isSilence: false, isSlow: false };

export const main = /** @type {HTMLElement} */ (document.querySelector("main"));

let underWay = 0;
let slowTimer = 0;

/** Draws the page again, from the state as it is now. */
export function redraw() {
  dispatchEvent(new Event("redraw"));
}

/** Draws the page, and waits until that is on the screen. A hidden tab has no frames to wait for. */
export function paint() {
  redraw();
  return new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(resolve));
    setTimeout(resolve, LONGEST_PAINT_MILLISECONDS);
  });
}

/** The page is busy until this is done, and says so if that takes long. @param {Promise<unknown>} work */
export async function busyWith(work) {
  underWay += 1;
  main.ariaBusy = "true";
  slowTimer ||= setTimeout(() => setSlow(true), SLOW_MILLISECONDS);
  try {
    await work;
  } finally {
    underWay -= 1;
    if (!underWay) {
      clearTimeout(slowTimer);
      slowTimer = 0;
      main.ariaBusy = "false";
      if (notice.isSlow) setSlow(false);
    }
  }
}

/** @param {boolean} isSlow */
function setSlow(isSlow) {
  notice.isSlow = isSlow;
  redraw();
}

/** @param {unknown} problem An error, or a sentence. An empty one clears the message. */
export function notify(problem) {
  notice.text = problem instanceof Error ? problem.message : String(problem);
  notice.isSilence = problem instanceof Silence;
  redraw();
}

export class Screen {
  isShown = false;
  #turn = Promise.resolve();
  #timer = 0;
  #pending = 0;

  /** @param {Place} place */
  constructor({ part, fields, id }) {
    this.part = part;
    this.fields = fields;
    this.id = id;
  }

  /** Whether something that the user asked for is still under way. */
  get isBusy() {
    return this.#pending > 0;
  }

  /** Gets what the screen needs before it can be shown. */
  async load() {}

  /** @returns {Tree} */
  view() {
    return h("div");
  }

  /** @param {string} _key @returns {boolean} Whether the key means something here. */
  press(_key) {
    return false;
  }

  /** Asks the server again, unbidden: for news, or to see whether it is back. */
  async refresh() {
    await ask("about", {});
  }

  /** @returns {number | null} The milliseconds until `refresh` is due. */
  refreshDelay() {
    return null;
  }

  show() {
    this.isShown = true;
    this.note();
    this.#plan(this.refreshDelay());
  }

  hide() {
    this.isShown = false;
    clearTimeout(this.#timer);
  }

  /** Writes the fields to the address. @param {Parameters<typeof write>[1]} [options] */
  note(options) {
    if (options?.isNewEntry) this.id = newId();
    if (this.isShown) write(this, options);
  }

  /**
   * Does what the user asked for, after all that was asked before, so that quick keys keep their
   * order. A failure becomes a message, and leaves the screen as it was.
   * @param {() => Promise<unknown>} work
   */
  act(work) {
    this.#pending += 1;
    this.#inTurn(async () => {
      try {
        await work();
        notice.text = "";
      } finally {
        this.#pending -= 1;
      }
    });
    busyWith(this.#turn);
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    this.#turn = this.#turn.then(async () => {
      clearTimeout(this.#timer);
      try {
        await work();
        this.#plan(this.refreshDelay());
        if (notice.isSilence) notice.text = "";
        redraw();
      } catch (problem) {
        if (problem instanceof Silence || this.refreshDelay() !== null) {
          this.#plan(RETRY_MILLISECONDS);
        }
        if (this.isShown) notify(problem);
      }
    });
  }

  /** @param {number | null} delay */
  #plan(delay) {
    if (delay === null || !this.isShown) return;
    this.#timer = setTimeout(() => this.#inTurn(() => this.refresh()), delay);
  }
}
