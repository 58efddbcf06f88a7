// Keeps one stream open, through locked screens, lost networks and restarts of the server.

import { roomUrl } from "../core/api.js";

// The server speaks at least every 15 seconds; a phone can lose a stream with no error.
const SILENCE_MS = 20000;
const RETRY_MS = [250, 500, 1000, 2000];

/** @param {ReadableStream<Uint8Array>} body @param {(message: Message) => void} hear */
async function readMessages(body, hear) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let part; !(part = await reader.read()).done;) {
    const lines = (rest + decoder.decode(part.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data:")) hear(JSON.parse(line.slice(5)));
  }
}

/**
 * @param {Pass} pass
 * @param {{hear(message: Message): void, lost(): void, gone(why: string): void,
 *   listensHidden(): boolean}} listener
 */
export function follow(pass, listener) {
  const life = new AbortController();
  let current = new AbortController();
  let timer = 0;
  let failures = 0;

  function close() {
    clearTimeout(timer);
    current.abort();
  }

  /** @param {() => void} next @param {number} delay */
  function after(next, delay) {
    clearTimeout(timer);
    timer = setTimeout(next, delay);
  }

  function retry() {
    close();
    if (failures > 0) listener.lost();
    after(open, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
  }

  async function open() {
    close();
    // A browser allows six connections to a server, so hidden tabs give theirs up.
    if (document.hidden && !listener.listensHidden()) return;
    const { signal } = (current = new AbortController());
    after(retry, SILENCE_MS / 4);
    try {
      const headers = { Authorization: `Bearer ${pass.token}` };
      const { status, body } = await fetch(roomUrl(`/${pass.room}/stream`), { headers, signal });
      if (status === 401 || status === 404) {
        return listener.gone(status === 401 ? "gone.member" : "gone.room");
      }
      if (status === 200 && body) {
        await readMessages(body, (message) => {
          failures = 0;
          after(retry, SILENCE_MS);
          listener.hear(message);
        });
      }
    } catch (error) {
      if (!signal.aborted) console.debug(error);
    }
    if (!signal.aborted) retry();
  }

  document.addEventListener("visibilitychange", open, { signal: life.signal });
  addEventListener("pageshow", open, { signal: life.signal });
  addEventListener("online", open, { signal: life.signal });
  open();
  return {
    reopen: open,
    stop() {
      life.abort();
      close();
    },
  };
}
