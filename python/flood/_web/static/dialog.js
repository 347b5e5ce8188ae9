/** One dialog over the page, and the settings that it may hold. */

/** @import {Child} from "./dom.js" */
/** @import {Preference} from "./preferences.js" */

import { choices, iconButton } from "./controls.js";
import { h, render } from "./dom.js";
import { CHOICES, prefer, preference } from "./preferences.js";

const element = /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));

/** @type {{title: string, content: () => Child[]} | undefined} */
let shown;

/** @param {string} title @param {() => Child[]} content */
export function openDialog(title, content) {
  shown = { title, content };
  drawDialog();
  element.showModal();
}

export function closeDialog() {
  element.close();
}

export function drawDialog() {
  if (!shown) return;
  const title = h("h2", { id: "dialog-title" }, shown.title);
  render(element, [
    h("header", {}, title, iconButton("close", "Close", closeDialog)),
    h("div", { key: shown.title }, shown.content()),
  ]);
}

export function openSettings() {
  /** @param {string} caption @param {Preference} name */
  const row = (caption, name) =>
    choices(caption, CHOICES[name], preference(name), (value) => prefer(name, value));
  openDialog("Settings", () => [
    row("Theme", "theme"),
    row("Palette", "palette"),
    row("Digits on the squares", "digits"),
    row("Motion", "motion"),
  ]);
}
