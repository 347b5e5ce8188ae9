/** The last picture, which only this tab holds. An address names it by its `id`. */

/** @import {Fields} from "../address.js" */

import { tabStorage } from "../storage.js";

/** @typedef {{id: string, file: Blob, url: string, width: number, height: number}} Picture */

/** @type {Picture | undefined} */
let picture = restored();

/** @param {Fields} fields */
export function pictureOf(fields) {
  return picture?.id === fields.picture ? picture : undefined;
}

/** @param {Blob} file */
export async function keep(file) {
  if (picture?.file === file) return picture;
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().catch(() => {
    throw new Error("This picture is damaged, and cannot be shown.");
  });
  const facts = {
    id: Date.now().toString(36),
    width: image.naturalWidth,
    height: image.naturalHeight,
  };
  // A phone often reloads a tab while its user looks at the game.
  tabStorage.set("picture", { ...facts, base64: await base64Of(file) });
  if (picture) URL.revokeObjectURL(picture.url);
  picture = { ...facts, file, url: image.src };
  return picture;
}

/** @param {Blob} file @returns {Promise<string>} */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** @returns {Picture | undefined} */
function restored() {
  const { base64, ...facts } = tabStorage.get("picture") ?? {};
  if (!base64) return undefined;
  const file = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
  return { ...facts, file, url: URL.createObjectURL(file) };
}
