// What the engine stores in this browser: texts by key, in IndexedDB (src/browser/store.c).
//
// One tab owns the shelf: the last to have entered a room. Each write checks that in its own
// transaction, so a frozen or killed tab blocks nobody and can spoil nothing.

import { newKey } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/words.js";

// The format's version. A browser refuses to open a later one, which is so left untouched.
const VERSION = 1;
const TEXTS = "texts";
const OWNER = "owner";

const me = newKey();
/** Writes that the browser has yet to take. @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Promise<IDBDatabase> | null} */
let database = null;

/** Why the latest games are only in memory, if they are. */
let trouble = /** @type {"" | "refused" | "full" | "newer"} */ ("");

export const unsavedBanner = () => trouble && h("p.banner", {}, t(`app.unsaved.${trouble}`));

/** @returns {Promise<IDBDatabase>} */
const connect = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open("gavel", VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(TEXTS);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** False if it failed, and all of it is then undone. @param {(texts: IDBObjectStore) => void} work */
async function transact(work) {
  try {
    const open = await (database ??= connect());
    const transaction = open.transaction(TEXTS, "readwrite", { durability: "strict" });
    work(transaction.objectStore(TEXTS));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return true;
  } catch (error) {
    const name = error instanceof DOMException && error.name;
    trouble =
      name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "refused";
    database = null; // Safari drops the connections of a page that has been in the background
    redraw();
    return false;
  }
}

/** The owner of the texts that this tab has built on; null while it has been able to read none. */
let basis = /** @type {unknown} */ (null);

/** All that there is. @param {boolean} claims whether this tab is to own it from now on */
export async function readShelf(claims) {
  // Games that were begun blind would overwrite the stored ones, so they stay in memory.
  if (basis === null && unsaved.size > 0) return new Map(unsaved);
  /** @type {Map<string, string>} */
  const stored = new Map();
  const claimed = await transact((texts) => {
    const [keys, values] = [texts.getAllKeys(), texts.getAll()];
    values.onsuccess = () => {
      keys.result.forEach((key, index) => stored.set(`${key}`, values.result[index]));
      if (stored.get(OWNER) !== basis) unsaved.clear();
      basis = stored.get(OWNER);
    };
    if (claims) texts.put(me, OWNER);
  });
  if (claims && claimed) basis = me;
  if (claims) navigator.storage?.persist?.().catch(() => {});
  return new Map([...stored, ...unsaved]);
}

/**
 * False if another tab has taken the shelf. What the browser will not take is tried again with the
 * next write.
 * @param {Map<string, string>} writes
 */
export async function writeShelf(writes) {
  for (const [key, text] of writes) unsaved.set(key, text);
  if (basis === null || writes.size === 0) return true;
  let owns = true;
  /** @param {IDBObjectStore} texts */
  function write(texts) {
    const owner = texts.get(OWNER);
    owner.onsuccess = () => {
      owns = owner.result === basis;
      if (owns) unsaved.set(OWNER, me).forEach((text, key) => texts.put(text, key));
    };
  }
  if ((await transact(write)) || (trouble === "refused" && (await transact(write)))) {
    unsaved.clear();
    [trouble, basis] = ["", owns ? me : basis];
  }
  return owns;
}
