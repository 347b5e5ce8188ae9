/** How the page looks, as chosen in this browser. */

import { redraw } from "./screen.js";
import { browserStorage } from "./storage.js";

/** The first of each is the default. */
export const CHOICES = {
  theme: { system: "Auto", light: "Light", dark: "Dark" },
  palette: { standard: "Standard", bold: "Bold" },
  digits: { off: "Off", on: "On" },
  motion: { system: "Auto", reduced: "Reduced" },
};

/** @typedef {keyof typeof CHOICES} Preference */

/** @param {Preference} name @returns {string} */
export function preference(name) {
  const values = Object.keys(CHOICES[name]);
  const stored = browserStorage.get(name);
  return values.includes(stored) ? stored : values[0];
}

/** @param {Preference} name @param {string} value */
export function prefer(name, value) {
  browserStorage.set(name, value);
  redraw();
}

export function toggleDigits() {
  prefer("digits", preference("digits") === "on" ? "off" : "on");
}

/** The styles read these from the root element. */
export function applyPreferences() {
  for (const name of /** @type {const} */ (["theme", "palette", "motion"])) {
    const { dataset } = document.documentElement;
    if (dataset[name] !== preference(name)) dataset[name] = preference(name);
  }
}
