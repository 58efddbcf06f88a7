// The page's side of the worker. Nothing that the engine says is shown until it has been stored.

import { catalog } from "../core/words.js";
import { readShelf, writeShelf } from "./shelf.js";

/** Whoever listens to the room. */
export const listener = {
  /** @type {(message: Message) => void} */
  hear() {},
  /** Another tab has taken the games over. */
  ousted() {},
  /** @type {(why: string) => void} */
  crashed() {},
};

/** @type {Map<number, (answer: Answer) => void>} */
const waiting = new Map();
let lastId = 0;
let isOusted = false;
/** @type {Worker} */
let worker;
/** @type {Promise<unknown>} */
let lastShown = Promise.resolve();

/** @param {EngineReply & {id?: number, crash?: string}} reply */
async function take({ id = 0, answer, messages, writes, crash }) {
  if (crash) return listener.crashed(crash);
  if (!isOusted && !(await writeShelf(writes))) {
    isOusted = true;
    listener.ousted();
  }
  if (!isOusted) messages.forEach((message) => listener.hear(message));
  waiting.get(id)?.(answer);
  waiting.delete(id);
}

/** @param {string} id */
const inlined = (id) => document.getElementById(id)?.textContent ?? "";

export function startWorker() {
  const script = new Blob([inlined("worker")], { type: "text/javascript" });
  worker = new Worker(URL.createObjectURL(script));
  worker.onerror = ({ message }) => listener.crashed(message);
  worker.onmessage = ({ data }) => {
    lastShown = lastShown.then(() => take(data)).catch(reportError);
  };
  worker.postMessage({ packed: inlined("engine") });
}

/**
 * @param {string} name a row of CALLS in src/browser/engine.c @param {Partial<EngineRequest>} fields
 * @returns {Promise<Answer>} with an `error` and its `message` if it failed
 */
export const call = (name, fields = {}) =>
  new Promise((resolve) => {
    waiting.set(++lastId, resolve);
    worker.postMessage({ id: lastId, request: { call: name, lang: catalog.lang, ...fields } });
  });

/** Closes the room, so that no game goes on unseen. */
export const stopRooms = () => call("open");

/** Starts the engine afresh on what is stored. @param {boolean} claims */
export async function openShelf(claims) {
  await stopRooms();
  const shelved = await readShelf(claims);
  isOusted = false;
  const seed = new URLSearchParams(location.search).get("seed") ?? undefined;
  await call("open", { shelved, seed });
  return shelved;
}
