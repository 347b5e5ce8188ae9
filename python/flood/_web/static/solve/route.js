/** The search for a route, and then that route, one large step at a time. */

/** @import {Fields} from "../address.js" */
/** @import {Color, Drawing} from "../server.js" */

import { go } from "../address.js";
import { board, placeOf } from "../board.js";
import {
  button,
  buttons,
  card,
  counted,
  heading,
  icon,
  iconButton,
  layout,
  painted,
  primaryButton,
} from "../controls.js";
import { classes, h } from "../dom.js";
import { Screen } from "../screen.js";
import { ask } from "../server.js";

/**
 * @typedef {object} Route
 * @property {Drawing} board After the moves that are played.
 * @property {{color: number, cell: number | null}[]} steps Only a move anywhere has a cell.
 * @property {string} route The steps, for the address.
 * @property {number} played
 * @property {number[]} dotted
 * @property {boolean} is_searching
 * @property {number} moves Of the best route that the search has, or 0 before it has one.
 * @property {number} lower_bound
 * @property {string | null} stopped_by
 */

const POLL_MILLISECONDS = 250;
/** @type {Record<string, string>} */
const STOPS = {
  interrupt: "You stopped the search",
  time: "The search ran out of time",
  memory: "The search ran out of memory",
};
/** @type {Record<string, number>} */
const STEPS = { right: 1, down: 1, " ": 1, enter: 1, left: -1, up: -1, backspace: -1 };

export class RouteScreen extends Screen {
  found = /** @type {Route} */ ({});

  async load() {
    await this.refresh();
  }

  /** @param {Fields} [change] */
  async refresh(change) {
    const fields = { ...this.fields, ...change };
    this.found = await ask("route", fields);
    this.fields = { ...fields, route: this.found.route, step: String(this.found.played) };
    this.note();
  }

  refreshDelay() {
    return this.found.is_searching ? POLL_MILLISECONDS : null;
  }

  /** @param {(played: number) => number} target */
  #goTo(target) {
    this.act(() => this.refresh({ step: String(target(this.found.played)) }));
  }

  /** @param {string} key */
  press(key) {
    if (key in STEPS) this.#goTo((played) => played + STEPS[key]);
    else if (key === "home") this.#goTo(() => 0);
    else if (key === "end") this.#goTo(() => this.found.steps.length);
    else return false;
    return true;
  }

  view() {
    const { found, fields } = this;
    const { steps, played, is_searching } = found;
    const marks = { hasFlood: !fields.anywhere, dotted: found.dotted, cursor: steps[played]?.cell };
    const isWaiting = is_searching && !steps.length;
    const isProven = !isWaiting && steps.length === found.lower_bound;
    const length = counted(steps.length, "move") + (isProven ? ", and none fewer" : "");
    const change = () => go("solve", { ...fields, step: "", route: "", stop: "" });
    return layout("route", {
      head: [heading(isWaiting ? "Searching…" : length)],
      stage: [board(found.board, marks)],
      side: [
        steps.length > 0 && this.#nextStep(),
        !isProven && this.#bounds(),
        steps.length > 0 && this.#steps(),
        buttons(
          button("Change the board", change),
          button("Another board", () => go("solve")),
        ),
      ],
    });
  }

  /** @param {number} color */
  #colorOf(color) {
    return /** @type {Color} */ (this.found.board.colors.find((it) => it.color === color));
  }

  #nextStep() {
    const { steps, played, board } = this.found;
    const back = iconButton("previous", "Previous step", () => this.#goTo((at) => at - 1));
    const next = () => this.#goTo((at) => at + 1);
    const step = steps[played];
    const props = { class: "button primary large", "aria-live": "polite" };
    if (!step) {
      const done = button([icon("check"), "The board is one color"], next, {
        ...props,
        class: "button large",
      });
      return h("div", { class: "stepper" }, back, done);
    }
    const color = this.#colorOf(step.color);
    const place = step.cell !== null && h("span", { class: "place" }, placeOf(board, step.cell));
    const order = place ? `${color.name} at ` : `Press ${color.name.toLowerCase()}`;
    const sample = h("span", { class: "painted chip", ...painted(color) });
    const caption = [sample, h("span", {}, `${played + 1}. ${order}`, place), icon("next")];
    return h("div", { class: "stepper" }, back, button(caption, next, props));
  }

  #steps() {
    const { steps, played } = this.found;
    const chips = steps.map((step, at) => {
      const color = this.#colorOf(step.color);
      return button(at + 1, () => this.#goTo(() => at), {
        class: classes("painted swatch", { ringed: at === played, faded: at < played }),
        "aria-label": `Step ${at + 1}, ${color.name}`,
        "aria-current": at === played,
        tabindex: -1,
        ...painted(color),
      });
    });
    return h("div", { class: "tools", role: "group", "aria-label": "Steps" }, chips);
  }

  #bounds() {
    const { moves, lower_bound, is_searching, stopped_by, steps } = this.found;
    const best = Math.min(moves || Infinity, steps.length || Infinity);
    /** @param {number} number @param {string} caption */
    const figure = (number, caption) =>
      h("p", {}, h("strong", {}, Number.isFinite(number) ? number : "…"), caption);
    const stop = () => this.act(() => this.refresh({ stop: "1" }));
    const again = () => this.act(() => this.refresh({ stop: "", route: "", step: "0" }));
    const cause = STOPS[stopped_by ?? ""];
    const isWorthAnother = stopped_by === "interrupt" || best < steps.length;
    return card(
      h(
        "div",
        { class: "bounds" },
        figure(best, "is possible"),
        figure(lower_bound, "or more needed"),
      ),
      is_searching && (steps.length ? button : primaryButton)("Stop, and take this route", stop),
      cause && h("p", { class: "quiet" }, `${cause}, so this route is not proven shortest.`),
      !is_searching && isWorthAnother && button("Search again", again),
    );
  }
}
