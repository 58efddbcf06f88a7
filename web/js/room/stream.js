// Keeps one stream open, through locked screens, lost networks and restarts of the server.
//
// It uses XMLHttpRequest because WebKit holds back a chunk of a `fetch` stream until the next.

import { roomUrl } from "../core/api.js";

// The server speaks at least every 15 seconds; a phone can lose a stream with no error.
const SILENCE_MS = 20000;
const RETRY_MS = [250, 500, 1000, 2000];
// A request keeps all that it has received, so a long one is replaced. A young one is not, or a
// log of this length would be fetched over and over.
const RENEW_LENGTH = 1 << 20;
const RENEW_AGE_MS = 10000;

/** @type {Line["follow"]} */
export function follow(pass, listener) {
  const life = new AbortController();
  /** @type {XMLHttpRequest | null} */
  let current = null;
  let timer = 0;
  let failures = 0;

  function close() {
    clearTimeout(timer);
    const request = current;
    current = null;
    request?.abort();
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

  /** @param {string} line */
  function take(line) {
    if (!line.startsWith("data:")) return;
    try {
      const message = JSON.parse(line.slice(5));
      failures = 0;
      after(retry, SILENCE_MS);
      listener.hear(message);
    } catch (error) {
      console.debug(error);
      if (current) retry();
    }
  }

  function open() {
    close();
    // A browser allows six connections to a server, so hidden tabs give theirs up.
    if (document.hidden && !listener.listensHidden()) return;
    const request = (current = new XMLHttpRequest());
    const renewFrom = performance.now() + RENEW_AGE_MS;
    let taken = 0;
    request.onprogress = () => {
      const text = request.status === 200 ? request.responseText : "";
      for (
        let end;
        request === current && (end = text.indexOf("\n", taken)) >= 0;
        taken = end + 1
      ) {
        take(text.slice(taken, end));
      }
      if (request === current && taken > RENEW_LENGTH && performance.now() > renewFrom) open();
    };
    request.onloadend = () => {
      if (request !== current) return;
      const { status } = request; // closing resets it
      if (status !== 401 && status !== 404) return retry();
      close();
      listener.gone(status === 401 ? "gone.member" : "gone.room");
    };
    const cue = listener.after();
    const query = [roomUrl(`/${pass.room}/stream`), "patch=1", cue && `after=${cue}`];
    request.open("GET", query.filter(Boolean).join("&"));
    request.setRequestHeader("Authorization", `Bearer ${pass.token}`);
    after(retry, SILENCE_MS / 4);
    request.send();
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
