/** The address holds all that a screen shows, after its `#`: `#play?board=…&moves=…`. */

/** @typedef {"play" | "challenge" | "solve"} Part */
/** @typedef {Record<string, string | undefined>} Fields */
/**
 * A game that is left and taken up again has several entries in the browser's history. They share
 * an `id`, and all lead to its newest state, so that Back takes back no move or mistake.
 * @typedef {{part: Part, fields: Fields, id: string}} Place
 */

import { tabStorage } from "./storage.js";

/** @returns {Place} */
export function current() {
  const address = location.hash || lastAddress("play");
  const last = tabStorage.get(`last in ${parsed(address).part}`);
  const id = history.state?.id ?? (address === last?.address ? last.id : newId());
  return { ...parsed(tabStorage.get(`newest of ${id}`) ?? address), id };
}

export function newId() {
  return String(crypto.getRandomValues(new BigUint64Array(1)));
}

/** @param {string} address @returns {{part: Part, fields: Fields}} */
function parsed(address) {
  const [, name, query] = /^#?([^?]*)\??(.*)$/s.exec(address) ?? [];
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
  return tabStorage.get(`last in ${part}`)?.address ?? addressOf(part);
}

/** Opens another screen. @param {Part} part @param {Fields} [fields] */
export function go(part, fields) {
  location.hash = addressOf(part, fields);
}

/** From now on, every entry of this game leads to these fields. @param {Place} place */
export function keepNewest({ part, fields, id }) {
  tabStorage.set(`newest of ${id}`, addressOf(part, fields));
}

/**
 * Notes the screen's state. After a new entry, Back returns to the state before.
 * @param {Place} place
 * @param {{isNewEntry?: boolean, isDealt?: boolean}} [options] `history.state` keeps the second.
 */
export function write({ part, fields, id }, { isNewEntry = false, isDealt = false } = {}) {
  const address = addressOf(part, fields);
  tabStorage.set(`last in ${part}`, { address, id });
  if (address === location.hash && id === history.state?.id) return;
  if (isNewEntry && address !== location.hash) history.pushState({ id, isDealt }, "", address);
  else history.replaceState({ ...history.state, id }, "", address);
}
