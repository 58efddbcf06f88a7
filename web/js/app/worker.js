// Runs the engine beside the page, so that no bot's thought can freeze it.

import { startEngine } from "./engine.js";

/** @type {ReturnType<typeof startEngine>} */
let engine;
let timer = 0;

/** @param {string} packed gzip, in base 64 */
async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  // Not a Blob, which WebKit will not read in the worker of a page from disk.
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return startEngine(await new Response(stream).arrayBuffer());
}

/** @param {EngineRequest} request @param {number} [id] none for the engine's own ticks */
async function run(request, id) {
  try {
    const reply = (await engine)(request);
    clearTimeout(timer);
    if (reply.due !== null) timer = setTimeout(run, reply.due, { call: "tick" });
    if (id || reply.messages.length || reply.writes.size) postMessage({ id, ...reply });
  } catch (error) {
    postMessage({ crash: String(error) });
  }
}

onmessage = ({ data }) =>
  data.packed ? (engine = unpack(data.packed)) : run(data.request, data.id);
