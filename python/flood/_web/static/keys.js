/** The keyboard. Keys have the names that the terminal gives them. */

/** @param {KeyboardEvent} event */
function nameOf(event) {
  // On some layouts the row of digits gives other characters without Shift.
  const digit = event.shiftKey ? null : /^Digit(\d)$/.exec(event.code);
  if (digit) return digit[1];
  if (event.key === "Tab" && event.shiftKey) return "shift_tab";
  return event.key.toLowerCase().replace("arrow", "");
}

/** @param {(key: string) => boolean} press It says whether the key meant something. */
export function listenToKeys(press) {
  let isHeldKeyOurs = false;
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || target.closest("input, select, textarea, dialog")) return;
    const key = nameOf(event);
    const pressesControl = (key === "enter" || key === " ") && target.closest("a, button");
    if (event.repeat) {
      // A held key counts once, on a button too.
      if (isHeldKeyOurs || pressesControl) event.preventDefault();
      return;
    }
    isHeldKeyOurs = !pressesControl && press(key);
    if (isHeldKeyOurs) event.preventDefault();
    // The board always has the keys, so it shows its focus only to those who move it.
    else if (event.key === "Tab") document.body.classList.add("tabbing");
  });
  // A click leaves the keys with the board. Otherwise Enter would press that button again.
  addEventListener("mousedown", (event) => {
    document.body.classList.remove("tabbing");
    if (!(/** @type {Element} */ (event.target).closest("main button, nav a"))) return;
    event.preventDefault();
    focusMain();
  });
}

/** The board has the focus, or else the heading. */
export function focusMain() {
  const target = document.querySelector(".board[tabindex]") ?? document.querySelector("h1");
  /** @type {HTMLElement | null} */ (target)?.focus({ preventScroll: true });
}

export function boardHasFocus() {
  return Boolean(document.activeElement?.matches(".board"));
}
