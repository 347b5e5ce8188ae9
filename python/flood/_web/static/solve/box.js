/** A box dragged around the board in a picture. With its size, that is always enough to read it. */

/** @import {Props} from "../dom.js" */
/** @import {Picture} from "./picture.js" */

import {
  card,
  heading,
  layout,
  numberInput,
  primaryButton,
  setting,
  sizeSetting,
} from "../controls.js";
import { h } from "../dom.js";
import { redraw, Screen } from "../screen.js";
import { read } from "./intake.js";
import { pictureOf } from "./picture.js";

const SIDES = ["Left", "Top", "Right", "Bottom"];
/** The share of the board's side that a cropped picture keeps around it, to show what was left out. */
const MARGIN = 0.2;
const USUAL_SIZE = "14,14";

/**
 * The picture, dimmed outside the box.
 * @param {Picture} picture
 * @param {string | undefined} box
 * @param {{size?: number[], isCropped?: boolean, props?: Props}} [options] With a size, the cells are drawn too.
 */
export function framedPicture({ url, width, height }, box, options = {}) {
  const { size = [1, 1], isCropped = false, props = {} } = options;
  const [left, top, right, bottom] = box?.split(",").map(Number) ?? [0, 0, width, height];
  /** @param {number} from @param {number} to @param {number} parts */
  const cuts = (from, to, parts) =>
    Array.from({ length: parts + 1 }, (_, at) => from + ((to - from) * at) / parts);
  const lines = [
    ...cuts(left, right, size[0]).map((at) => `M${at} ${top}V${bottom}`),
    ...cuts(top, bottom, size[1]).map((at) => `M${left} ${at}H${right}`),
  ];
  const shade = `M0 0H${width}V${height}H0ZM${left} ${top}H${right}V${bottom}H${left}Z`;
  const margin = isCropped ? MARGIN * Math.max(right - left, bottom - top) : Infinity;
  const [x, y] = [Math.max(0, left - margin), Math.max(0, top - margin)];
  const shown = [Math.min(width, right + margin) - x, Math.min(height, bottom + margin) - y];
  const frame = { viewBox: [x, y, ...shown].join(" "), role: "img", "aria-label": "Your picture" };
  return h(
    "svg",
    { class: "picture", "--ratio": shown[0] / shown[1], ...frame, ...props },
    h("image", { href: url, width, height }),
    h("path", { class: "shade", d: shade }),
    h("path", { class: "box", d: lines.join("") }),
  );
}

export class BoxScreen extends Screen {
  #picture = /** @type {Picture} */ (pictureOf(this.fields));
  /** The corner that stays put during a drag. @type {number[] | undefined} */
  #anchor;

  async load() {
    if (!this.#picture) throw new Error("This tab no longer has that picture. Choose it again.");
    const { width, height } = this.#picture;
    this.fields = { size: USUAL_SIZE, box: `0,0,${width},${height}`, ...this.fields };
  }

  /** @param {"box" | "size"} name */
  #numbers(name) {
    return String(this.fields[name]).split(",").map(Number);
  }

  /** @param {"box" | "size" | "colors"} name @param {number[]} numbers */
  #set(name, numbers) {
    this.fields = { ...this.fields, [name]: numbers.filter(Number.isInteger).join() };
    if (!this.#anchor) this.note();
    redraw();
  }

  /** In the picture's own pixels. @param {PointerEvent} event */
  #pointOf({ clientX, clientY, currentTarget }) {
    const toPixels = /** @type {SVGSVGElement} */ (currentTarget).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPixels);
    const { width, height } = this.#picture;
    return [Math.max(0, Math.min(x, width)), Math.max(0, Math.min(y, height))].map(Math.round);
  }

  /** A drag from near a corner moves that corner. Any other draws a new box. @param {PointerEvent} event */
  #beginDrag(event) {
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    const [x, y] = this.#pointOf(event);
    const [left, top, right, bottom] = this.#numbers("box");
    const reach = Math.min(right - left, bottom - top) / 12;
    /** @param {number} at @param {number} low @param {number} high */
    const opposite = (at, low, high) => {
      if (Math.abs(at - low) < reach) return high;
      return Math.abs(at - high) < reach ? low : Number.NaN;
    };
    const corner = [opposite(x, left, right), opposite(y, top, bottom)];
    const isWhole = right - left === this.#picture.width && bottom - top === this.#picture.height;
    this.#anchor = isWhole || corner.some(Number.isNaN) ? [x, y] : corner;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (!this.#anchor) return;
    const [x, y] = this.#pointOf(event);
    const [fromX, fromY] = this.#anchor;
    const low = [Math.min(x, fromX), Math.min(y, fromY)];
    this.#set("box", [...low, Math.max(x, fromX), Math.max(y, fromY)]);
  }

  view() {
    const { box, colors, remark } = this.fields;
    const [width, height] = this.#numbers("size");
    const props = {
      onpointerdown: this.#beginDrag.bind(this),
      onpointermove: this.#drag.bind(this),
      onlostpointercapture: () => {
        this.#anchor = undefined;
        this.note();
      },
    };
    const sides = SIDES.map((name, at) =>
      numberInput(name, this.#numbers("box")[at], (value) =>
        this.#set("box", this.#numbers("box").with(at, value)),
      ),
    );
    const count = numberInput(
      "Colors",
      colors ?? "",
      (value) => this.#set("colors", value ? [value] : []),
      { required: false, placeholder: "Any", min: 2 },
    );
    const readBox = () => this.act(() => read(this.#picture.file, this.fields));
    return layout("frame", {
      head: [heading("Drag a box around the board"), remark && h("p", { class: "remark" }, remark)],
      stage: [framedPicture(this.#picture, box, { size: [width, height], props })],
      side: [
        h(
          "p",
          { class: "quiet" },
          "Then set its size, so that the lines fall between the squares.",
        ),
        card(
          sizeSetting({ width, height }, (to) => this.#set("size", [to.width, to.height])),
          setting("Colors", count),
          setting("Box", ...sides),
        ),
        primaryButton("Read the board", readBox),
      ],
    });
  }
}
