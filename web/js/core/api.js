// Requests to the server. Each is safe to repeat, so one that gets no answer is simply sent again.

import { catalog, t } from "./words.js";

const PATIENCE_MS = 3000;
const RETRY_MS = 500;
export const GIVE_UP_MS = 20000;

/** @param {string} path below /api/rooms */
export const roomUrl = (path) => `/api/rooms${path}?lang=${catalog.lang}`;

/** The `once` of a request, by which the server knows a repeat. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(5)).join("-").padEnd(22, "-");

/** @param {string} path @param {object} body @param {string | undefined} token @param {number} ms */
async function attempt(path, body, token, ms) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), ms);
  try {
    const response = await fetch(roomUrl(path), {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
      signal: abort.signal,
    });
    return await response.json();
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} path @param {object} body @param {string} [token]
 * @returns {Promise<Answer>} with an `error` and its `message` if it failed
 */
export async function post(path, body, token) {
  const start = Date.now();
  for (let waited = 0; waited < GIVE_UP_MS; waited = Date.now() - start) {
    const answer = await attempt(path, body, token, PATIENCE_MS + waited);
    if (answer) return answer;
    await new Promise((wake) => setTimeout(wake, RETRY_MS));
  }
  return { error: "unreachable", message: t("unreachable") };
}

/**
 * For a slow answer, which asking again would only make slower.
 * @param {string} path @param {Record<string, string>} query @param {string} token
 * @returns {Promise<Answer>}
 */
export const get = (path, query, token) =>
  fetch(`${roomUrl(path)}&${new URLSearchParams(query)}`, {
    headers: { Authorization: `Bearer ${token}` },
  })
    .then((response) => response.json())
    .catch(() => ({ error: "unreachable", message: t("unreachable") }));
