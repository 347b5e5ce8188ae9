/** Solve's first screen, and every way in which a board comes in: a file, a drop, a paste or text. */

/** @import {Fields} from "../address.js" */

import { go } from "../address.js";
import { button, buttons, card, heading, icon, select } from "../controls.js";
import { h } from "../dom.js";
import { busyWith, notify, Screen } from "../screen.js";
import { about, ask } from "../server.js";
import { tabStorage } from "../storage.js";
import { keep } from "./picture.js";

const BLANK_SIDE = 8;

/** Opens the screen that checks the file's reading. @param {Blob} file @param {Fields} [hints] */
export async function read(file, hints) {
  go("solve", await readingOf(file, hints));
}

/**
 * The fields of the screen that checks it, or else of the one that asks for a box.
 * @param {Blob} file
 * @param {Fields} [hints] What the user has said of it, or set for an earlier reading.
 * @returns {Promise<Fields>}
 */
export async function readingOf(file, hints = {}) {
  if (file.size > about.most_bytes) {
    throw new Error(`The page takes files of up to ${about.most_bytes / 2 ** 20} MB.`);
  }
  const found = await ask("read", hints, file);
  return {
    board: found.board,
    picture: found.is_picture && (await keep(file)).id,
    frame: !found.board ? "1" : "",
    box: found.box?.join(),
    colors: hints.colors,
    doubtful: found.doubtful?.join(),
    remark: found.remark,
    anywhere: found.anywhere ? "1" : hints.anywhere,
    final: String(found.final ?? hints.final ?? ""),
  };
}

/** A drop or a paste works on every screen. */
export function listenForBoards() {
  /** @param {Event} event @param {DataTransfer | null} data */
  const take = (event, data) => {
    const isTyping = /** @type {Element} */ (event.target).closest?.("input, textarea");
    const text = isTyping ? "" : data?.getData("text");
    const file = data?.files[0] ?? (text?.trim() && new Blob([text]));
    if (!file) return;
    event.preventDefault();
    busyWith(read(file).catch(notify));
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}

export class IntakeScreen extends Screen {
  /** @type {string} */
  #text = tabStorage.get("text") ?? "";
  #format = "";

  view() {
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => {
      const file = target.files?.[0];
      if (file) this.act(() => read(file, { format: this.#format }));
      target.value = "";
    };
    const drop = h(
      "label",
      { class: "drop" },
      icon("picture"),
      h("span", { class: "button primary" }, "Choose a screenshot"),
      h("span", { class: "quiet" }, "or drop or paste one here"),
      h("input", { class: "unseen", type: "file", onchange }),
    );
    return h(
      "div",
      { class: "lone", key: "intake" },
      heading("Find the fewest moves"),
      drop,
      this.#textCard(),
      button("Paint a board by hand", () => this.#paint()),
    );
  }

  #textCard() {
    /** @param {{target: HTMLTextAreaElement}} event */
    const oninput = ({ target }) => {
      this.#text = target.value;
      tabStorage.set("text", this.#text);
    };
    const placeholder = "r,g,b\nb,r,g\n\nor an ID such as 12x12c6#1";
    /** @type {[string, string][]} */
    const formats = about.formats.map((name) => [name, name]);
    const readText = () => read(new Blob([this.#text]), { format: this.#format });
    return card(
      h("h2", {}, h("label", { for: "text" }, "Or give it as text")),
      h("textarea", {
        id: "text",
        rows: 4,
        placeholder,
        spellcheck: "false",
        value: this.#text,
        oninput,
      }),
      buttons(
        button("Read the text", () => this.act(readText)),
        select("Format", [["", "Any format"], ...formats], this.#format, (format) => {
          this.#format = format;
        }),
      ),
    );
  }

  #paint() {
    const row = Array(BLANK_SIDE).fill(about.paints[0].label).join();
    const rows = Array(BLANK_SIDE).fill(row).join("/");
    this.act(async () => go("solve", { board: (await ask("correct", { rows })).id, hand: "1" }));
  }
}
