/** What the browser keeps. It may refuse, or be full, and the page then works without it. */

/** Raise this when the shape of anything stored changes, and carry the old values over. */
const VERSION = 1;

class Store {
  #open;
  /** @type {Map<string, unknown>} */
  #unsaved = new Map();

  /** @param {() => Storage} open */
  constructor(open) {
    this.#open = open;
  }

  /** @param {string} name @returns {any} */
  get(name) {
    if (this.#unsaved.has(name)) return this.#unsaved.get(name);
    try {
      return JSON.parse(this.#open().getItem(keyOf(name)) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string} name @param {unknown} value */
  set(name, value) {
    try {
      this.#open().setItem(keyOf(name), JSON.stringify(value));
      this.#unsaved.delete(name);
    } catch {
      this.#unsaved.set(name, value);
    }
  }
}

/** Each version has keys of its own, so none can spoil another's. @param {string} name */
function keyOf(name) {
  return `flood/${VERSION}/${name}`;
}

export const browserStorage = new Store(() => localStorage);
export const tabStorage = new Store(() => sessionStorage);
