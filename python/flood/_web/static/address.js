/** The address holds all that a screen shows, after its `#`: `#play?board=…&moves=…`. */

/** @typedef {"play" | "challenge" | "solve"} Part */
/** @typedef {Record<string, string | undefined>} Fields */

import { tabStorage } from "./storage.js";

/** @returns {{part: Part, fields: Fields}} */
export function current() {
  const [, name, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash || lastAddress("play")) ?? [];
  const part = name === "challenge" || name === "solve" ? name : "play";
  return { part, fields: Object.fromEntries(new URLSearchParams(query)) };
}

/** The fields as a query, less the empty ones. @param {Fields} fields */
export function encoded(fields) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) {
    if (value) query.set(name, value);
  }
  return String(query);
}

/** @param {Part} part @param {Fields} [fields] */
export function addressOf(part, fields = {}) {
  const query = encoded(fields);
  return query ? `#${part}?${query}` : `#${part}`;
}

/** Where this tab last was in a part, so that a visit to another loses nothing. @param {Part} part */
export function lastAddress(part) {
  return tabStorage.get(`address of ${part}`) ?? addressOf(part);
}

/** Opens another screen. @param {Part} part @param {Fields} [fields] */
export function go(part, fields) {
  location.hash = addressOf(part, fields);
}

/**
 * Notes the screen's state. After a new entry, Back returns to the state before.
 * @param {Part} part
 * @param {Fields} fields
 * @param {{isNewEntry?: boolean, note?: string}} [options] The note is kept as `history.state`.
 */
export function write(part, fields, { isNewEntry = false, note } = {}) {
  const address = addressOf(part, fields);
  tabStorage.set(`address of ${part}`, address);
  if (address === location.hash) return;
  if (isNewEntry) history.pushState(note, "", address);
  else history.replaceState(history.state, "", address);
}
