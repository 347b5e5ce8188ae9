/** "Is this your board?": a reading beside its picture, with every way to correct it. */

/** @import {Fields, Part} from "../address.js" */
/** @import {Color, Drawing} from "../server.js" */

import { go } from "../address.js";
import { board, cellAt, placeOf } from "../board.js";
import {
  button,
  buttons,
  card,
  choices,
  heading,
  iconButton,
  layout,
  painted,
  primaryButton,
  select,
  setting,
  shapeSettings,
  sizeSetting,
  status,
} from "../controls.js";
import { classes, h } from "../dom.js";
import { boardHasFocus, focusMain } from "../keys.js";
import { redraw, Screen } from "../screen.js";
import { about, ask } from "../server.js";
import { framedPicture } from "./box.js";
import { readingOf } from "./intake.js";
import { pictureOf } from "./picture.js";

/** @typedef {{width: number, height: number}} Size */

const HOLE = ".";
/** A tool that is no color's word. */
const START = "@";
const PAINTS_AT_FIRST = 4;
const RULES = { start: "From the start", anywhere: "Anywhere" };
/** @type {Record<string, [number, number]>} */
const ARROWS = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] };

const HEX_LABEL = /_[0-9a-f]{6}$/;

/** Unlike a number, this label keeps its paint when other colors come or go. @param {Color} color */
function wordOf(color) {
  return HEX_LABEL.test(color.label) ? color.label : color.name.toLowerCase();
}

export class CheckScreen extends Screen {
  drawing = /** @type {Drawing} */ ({});
  /** By word. A color stays here when its last cell is painted over. @type {Map<string, Color>} */
  #palette = new Map();
  /** A word, or none until one is picked: a touch on the board then scrolls. */
  #tool = "";
  /** The keyboard's cell. @type {number | null} */
  #cursor = null;
  /** The cells under a stroke that has not ended. @type {Set<number> | undefined} */
  #stroke;
  /** A size that is typed, until the board has it. @type {Size | undefined} */
  #typedSize;

  async load() {
    await this.#take({ board: this.fields.board });
    // A correction turns labels into words, so the final color must be a word too.
    const final = this.drawing.colors.find((color) => color.label === this.fields.final);
    if (final) this.fields.final = wordOf(final);
    while (this.fields.hand && this.#palette.size < PAINTS_AT_FIRST) this.#addColor();
    if (this.fields.hand) this.#tool = [...this.#palette.keys()][1];
  }

  /** @param {Fields} question */
  async #take(question) {
    const answer = await ask("correct", question);
    this.drawing = answer.board;
    this.fields = { ...this.fields, board: answer.id };
    for (const color of this.drawing.colors) {
      if (!this.#palette.has(wordOf(color))) this.#palette.set(wordOf(color), color);
    }
  }

  get #doubtful() {
    return this.fields.doubtful?.split(",").filter(Boolean).map(Number) ?? [];
  }

  /** @param {Fields} change */
  #set(change) {
    this.fields = { ...this.fields, ...change };
    this.note();
    redraw();
  }

  /** @param {Fields} change To the tiling, the wrap or the start. */
  #reshape(change) {
    this.act(async () => {
      await this.#take({ board: this.fields.board, ...change });
      this.note();
    });
  }

  /**
   * Makes the board anew, with a word for each cell. Back undoes that.
   * @param {Size} size
   * @param {(cell: number) => string | undefined} correction By the cell's index as it is now.
   */
  async #repaint({ width, height }, correction) {
    const { cells, colors, start, tiling, wrap, ...old } = this.drawing;
    /** A board that grows repeats its last row and column. @param {number} row @param {number} column */
    const wordAt = (row, column) => {
      const cell = Math.min(row, old.height - 1) * old.width + Math.min(column, old.width - 1);
      return correction(cell) ?? (cells[cell] < 0 ? HOLE : wordOf(colors[cells[cell]]));
    };
    const rows = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => wordAt(row, column)).join(),
    );
    const startRow = Math.min(Math.floor(start / old.width), height - 1);
    await this.#take({
      rows: rows.join("/"),
      start: `${startRow},${Math.min(start % old.width, width - 1)}`,
      tiling,
      wrap: wrap ? "yes" : "no",
    });
    const isSameSize = width === old.width && height === old.height;
    const doubtful = this.#doubtful.filter((cell) => isSameSize && !correction(cell));
    this.fields.doubtful = doubtful.join();
    this.note({ isNewEntry: true });
  }

  /** @param {Set<number>} cells */
  #apply(cells) {
    const tool = this.#tool;
    if (!tool) return;
    if (tool !== START) {
      this.act(() => this.#repaint(this.drawing, (cell) => (cells.has(cell) ? tool : undefined)));
      return;
    }
    const [cell] = cells;
    const { width } = this.drawing;
    this.#tool = "";
    this.#reshape({ start: `${Math.floor(cell / width)},${cell % width}` });
  }

  /** @param {Size} size */
  #resize(size) {
    const picture = pictureOf(this.fields);
    this.#cursor = null;
    this.#typedSize = size;
    redraw();
    this.act(async () => {
      try {
        await (picture ? this.#reread(picture.file, size) : this.#repaint(size, () => undefined));
      } finally {
        if (this.#typedSize === size) this.#typedSize = undefined;
      }
    });
  }

  /** The screen stays, since the other side may be being typed. @param {Blob} file @param {Size} size */
  async #reread(file, size) {
    const fields = await readingOf(file, this.#forRereading(size));
    const { board } = await ask("correct", { board: fields.board });
    this.fields = fields;
    this.drawing = board;
    this.#palette = new Map(this.drawing.colors.map((color) => [wordOf(color), color]));
    this.#tool = "";
    this.note({ isNewEntry: true });
  }

  /** All that has been set, which a new reading keeps. @param {Size} size */
  #forRereading(size) {
    const { picture, box, colors, anywhere, final } = this.fields;
    const { start, width, tiling, wrap } = this.drawing;
    const shape = { tiling, wrap: wrap ? "yes" : "no", size: `${size.width},${size.height}` };
    const place = `${Math.floor(start / width)},${start % width}`;
    return { picture, box, colors, anywhere, final, ...shape, start: place };
  }

  get #unusedPaints() {
    const names = [...this.#palette.values()].map((color) => color.name);
    return about.paints.filter((paint) => !names.includes(paint.name));
  }

  #addColor() {
    const [color] = this.#unusedPaints;
    if (!color) return;
    this.#palette.set(wordOf(color), color);
    this.#pick(wordOf(color));
  }

  /** @param {string} tool */
  #pick(tool) {
    this.#tool = tool;
    redraw();
  }

  /** @param {string} key */
  press(key) {
    if (this.drawing.nodes) return false;
    const word = /^\d$/.test(key) && [...this.#palette.keys()][(Number(key) + 9) % 10];
    if (word) this.#pick(word);
    else if (key === HOLE) this.#pick(HOLE);
    else if (key in ARROWS) this.#moveCursor(...ARROWS[key]);
    else if (!boardHasFocus()) return false;
    else if (key === " " && this.#cursor !== null) this.#apply(new Set([this.#cursor]));
    else if (key === "enter") this.#solve();
    else return false;
    return true;
  }

  /** @param {number} down @param {number} right */
  #moveCursor(down, right) {
    const { width, height } = this.drawing;
    /** @param {number} value @param {number} count */
    const within = (value, count) => Math.max(0, Math.min(value, count - 1));
    const from = this.#cursor;
    focusMain();
    if (from === null) this.#cursor = this.#doubtful[0] ?? 0;
    else {
      const row = within(Math.floor(from / width) + down, height);
      this.#cursor = row * width + within((from % width) + right, width);
    }
    redraw();
  }

  /**
   * Goes on once the changes before it are made. A board of a new size must be seen first.
   * @param {Part} part
   * @param {(fields: Fields) => Fields} fieldsThere
   */
  #leaveFor(part, fieldsThere) {
    if (this.#typedSize) return;
    this.act(async () => this.isShown && go(part, fieldsThere(this.fields)));
  }

  #solve() {
    this.#leaveFor("solve", (fields) => ({
      ...fields,
      final: fields.anywhere && fields.final,
      step: "0",
    }));
  }

  view() {
    const { drawing, fields } = this;
    const picture = pictureOf(fields);
    const stage = h(
      "div",
      { class: classes("pair", { pictured: picture, correcting: this.#tool }) },
      picture && framedPicture(picture, fields.box, { isCropped: true }),
      this.#board(),
    );
    const reframe = () =>
      this.#leaveFor("solve", () => ({ ...this.#forRereading(this.drawing), frame: "1" }));
    const play = () => this.#leaveFor("play", ({ board }) => ({ board }));
    const isPlayable = !drawing.nodes && !fields.anywhere;
    return layout(picture ? "check wide" : "check", {
      head: [
        heading(fields.hand ? "Paint your board" : "Is this your board?"),
        fields.remark && h("p", { class: "remark" }, fields.remark),
      ],
      stage: [stage],
      side: [
        !drawing.nodes && status(this.#advice()),
        !drawing.nodes && this.#tools(),
        card(this.#settings()),
        primaryButton("Solve", () => this.#solve()),
        buttons(
          picture && button("Draw a box around it", reframe),
          isPlayable && button("Play it myself", play),
        ),
      ],
    });
  }

  #advice() {
    const { cells, colors } = this.drawing;
    if (this.#cursor !== null) {
      const name = colors[cells[this.#cursor]]?.name ?? "A hole";
      return `${name} at ${placeOf(this.drawing, this.#cursor)}. ${this.#useOfSpace()}`;
    }
    if (this.#tool === START) return "Tap the square where the moves start.";
    if (this.fields.hand) return "Pick a color, and tap or drag.";
    const doubt = this.#doubtful.length ? "Check each square that has a question mark. " : "";
    return `${doubt}To correct a square, pick a color and tap it.`;
  }

  #useOfSpace() {
    if (this.#tool === START) return "Space starts the moves there.";
    if (this.#tool === HOLE) return "Space makes it a hole.";
    const color = this.#palette.get(this.#tool);
    return color ? `Space paints it ${color.name.toLowerCase()}.` : "Pick a color.";
  }

  #board() {
    const { drawing } = this;
    /** @param {PointerEvent} event */
    const extend = (event) => {
      const cell = this.#stroke && cellAt(drawing, event);
      if (typeof cell !== "number" || this.#stroke?.has(cell)) return;
      this.#stroke?.add(cell);
      redraw();
    };
    const pointer = {
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        if (event.button !== 0 || !this.#tool) return;
        /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
        this.#stroke = new Set();
        this.#cursor = null;
        extend(event);
      },
      onpointermove: extend,
      onpointerup: () => {
        if (this.#stroke?.size) this.#apply(this.#stroke);
        this.#stroke = undefined;
      },
      onpointercancel: () => {
        this.#stroke = undefined;
        redraw();
      },
    };
    const words = [...this.#palette.keys()];
    const marks = {
      hasFlood: !this.fields.anywhere,
      hasLines: true,
      doubtful: this.#doubtful,
      dotted: [...(this.#stroke ?? [])],
      digits: drawing.colors.map((color) => String(words.indexOf(wordOf(color)) + 1)),
      cursor: this.#cursor,
    };
    const label = "The board. Arrows move, digits pick a color, Space paints and Enter solves.";
    return board(drawing, marks, { ...pointer, role: "application", "aria-label": label });
  }

  #tools() {
    /** @param {string} tool @param {string} name @param {string} look */
    const choice = (tool, name, look) => ({
      class: classes(`swatch ${look}`, { ringed: tool === this.#tool }),
      "aria-label": name,
      "aria-pressed": tool === this.#tool,
      title: name,
    });
    const colors = [...this.#palette].map(([word, color], index) => {
      const props = { ...choice(word, color.name, "painted"), ...painted(color) };
      return button(index + 1, () => this.#pick(word), props);
    });
    return h(
      "div",
      { class: "tools", role: "group", "aria-label": "Paints" },
      colors,
      button("", () => this.#pick(HOLE), choice(HOLE, "A hole", "hole")),
      this.#unusedPaints.length > 0 &&
        iconButton("plus", "Another color", () => this.#addColor(), { class: "swatch more" }),
    );
  }

  #settings() {
    const { drawing, fields } = this;
    const rule = choices("Moves", RULES, fields.anywhere ? "anywhere" : "start", (value) =>
      this.#set({ anywhere: value === "anywhere" ? "1" : "" }),
    );
    if (drawing.nodes) return [rule, fields.anywhere && this.#finalSetting()];
    const shape = shapeSettings(drawing, ({ tiling, wrap = drawing.wrap }) =>
      this.#reshape({ tiling, wrap: wrap ? "yes" : "no" }),
    );
    const place = drawing.start ? `At ${placeOf(drawing, drawing.start)}` : "Top left";
    const startProps = { "aria-pressed": this.#tool === START };
    return [
      sizeSetting(this.#typedSize ?? drawing, (size) => this.#resize(size)),
      ...shape,
      rule,
      fields.anywhere
        ? this.#finalSetting()
        : setting(
            "Moves start",
            button(place, () => this.#pick(START), startProps),
          ),
    ];
  }

  /** The final color need not be on the board. */
  #finalSetting() {
    const { final = "" } = this.fields;
    const colors = [...this.#palette.values(), ...this.#unusedPaints];
    const names = new Map(colors.map((color) => [wordOf(color), color.name]));
    if (final && !names.has(final)) names.set(final, final);
    const list = select("Final color", [["", "Any"], ...names], final, (word) =>
      this.#set({ final: word }),
    );
    return setting("Final color", list);
  }
}
