/** What every screen is: it talks to the server in turn, and notes its state in the address. */

/** @import {Fields, Part} from "./address.js" */
/** @import {Tree} from "./dom.js" */

import { write } from "./address.js";
import { h } from "./dom.js";
import { ask, Silence } from "./server.js";

export const RETRY_MILLISECONDS = 1500;

/** The message over the screen, until it is dismissed or something else is done. */
export const notice = { text: "", isSilence: false, isReading: false };

/** Draws the page again, from the state as it is now. */
export function redraw() {
  dispatchEvent(new Event("redraw"));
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

  /** @param {Part} part @param {Fields} fields */
  constructor(part, fields) {
    this.part = part;
    this.fields = fields;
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

  /** Writes the fields to the address. @param {Parameters<typeof write>[2]} [options] */
  note(options) {
    if (this.isShown) write(this.part, this.fields, options);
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
