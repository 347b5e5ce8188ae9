/** The page's frame. It opens the screen that the address names. */

/** @import {Part, Place} from "./address.js" */
/** @import {Screen} from "./screen.js" */

import { addressOf, current, lastAddress } from "./address.js";
import { buttons, heading, iconButton } from "./controls.js";
import { closeDialog, drawDialog, openSettings } from "./dialog.js";
import { h, render } from "./dom.js";
import { GameScreen } from "./game/game.js";
import { focusMain, listenToKeys } from "./keys.js";
import { applyPreferences, toggleDigits } from "./preferences.js";
import { busyWith, main, notice, notify, RETRY_MILLISECONDS } from "./screen.js";
import { learnAbout, Silence } from "./server.js";
import { BoxScreen } from "./solve/box.js";
import { CheckScreen } from "./solve/check.js";
import { IntakeScreen, listenForBoards } from "./solve/intake.js";
import { RouteScreen } from "./solve/route.js";

/** @type {[Part, string][]} */
const PARTS = [
  ["play", "Play"],
  ["challenge", "Challenge"],
  ["solve", "Solve"],
];

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const bars = /** @type {HTMLElement} */ (document.getElementById("bars"));

/** @type {Screen | undefined} */
let shown;
/** The screen that is being loaded. @type {Screen | undefined} */
let wanted;

/** @param {Place} place @returns {Screen} */
function screenFor(place) {
  const { part, fields } = place;
  if (part !== "solve") return new GameScreen(place);
  if (fields.frame) return new BoxScreen(place);
  if (!fields.board) return new IntakeScreen(place);
  return fields.step ? new RouteScreen(place) : new CheckScreen(place);
}

function followAddress() {
  busyWith(open(screenFor(current())));
}

/** If the address cannot be opened, the screen before it stays. @param {Screen} next */
async function open(next) {
  wanted = next;
  shown?.hide();
  closeDialog();
  let problem;
  try {
    await learnAbout();
    await next.load();
  } catch (error) {
    problem = error;
  }
  if (wanted !== next) return;
  if (problem instanceof Silence) {
    // The address stays as it is, since Back may have led to a game that is kept nowhere else.
    notify(problem);
    setTimeout(() => wanted === next && followAddress(), RETRY_MILLISECONDS);
    return;
  }
  wanted = undefined;
  if (!problem) shown = next;
  shown?.show();
  notify(problem ?? "");
  if (problem) return;
  scrollTo(0, 0);
  focusMain();
}

function topBar() {
  const links = PARTS.map(([part, caption]) => {
    const isHere = part === shown?.part;
    // From within Solve, its link leads back to its first screen.
    const href = isHere && part === "solve" ? addressOf(part) : lastAddress(part);
    return h("a", { href, "aria-current": isHere ? "page" : null }, caption);
  });
  return h(
    "header",
    { class: "top" },
    h("span", { class: "name" }, h("img", { src: "icon.svg", alt: "" }), "flood"),
    h("nav", { "aria-label": "Parts" }, links),
    iconButton("settings", "Settings", openSettings, { class: "button square plain" }),
  );
}

function noticeBar() {
  const dismiss = iconButton("close", "Dismiss", () => notify(""), {
    class: "button square plain",
  });
  const message = notice.text && h("div", { class: "message" }, h("p", {}, notice.text), dismiss);
  const working = notice.isSlow && h("p", { class: "working" }, "Working…");
  return h(
    "div",
    { class: "notice" },
    h("div", { "aria-live": "polite" }, working),
    h("div", { role: "alert" }, message),
  );
}

function nothingOpened() {
  const { part } = current();
  const caption = part === "solve" ? "Choose a board" : "Start a new game";
  const start = h("a", { class: "button primary", href: addressOf(part) }, caption);
  return h("div", { class: "lone" }, heading("That address did not open"), buttons(start));
}

function draw() {
  const hadFocus = page.contains(document.activeElement);
  const content = shown?.view() ?? (!wanted && nothingOpened());
  applyPreferences();
  render(bars, [topBar(), noticeBar()]);
  render(main, content ? [content] : []);
  drawDialog();
  document.title = `${PARTS.find(([part]) => part === shown?.part)?.[1] ?? "Play"} · flood`;
  if (hadFocus && !page.contains(document.activeElement)) focusMain();
}

addEventListener("redraw", draw);
addEventListener("storage", draw);
// Unlike "hashchange", this comes at once, before the old screen can write over the new address.
addEventListener("popstate", followAddress);
listenForBoards();
listenToKeys((key) => {
  if (key !== "d") return Boolean(shown?.isShown && shown.press(key));
  toggleDigits();
  return true;
});
followAddress();
draw();
