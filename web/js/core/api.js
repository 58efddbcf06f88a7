// Requests to the server. A failure is an Error whose message can be shown.

import { catalog, t } from "./words.js";

const PATIENCE_MS = 8000;

/** @param {string} path below /api/rooms */
export const roomUrl = (path) => `/api/rooms${path}?lang=${catalog.lang}`;

/**
 * @param {string} path @param {object} body @param {string} [token]
 * @returns {Promise<any>} rejects with the API's error key as the Error's name
 */
export async function post(path, body, token) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  let response, answer;
  try {
    response = await fetch(roomUrl(path), {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
      signal: abort.signal,
    });
    answer = await response.json();
  } catch {
    throw new Error(t("unreachable"));
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw Object.assign(new Error(answer.message), { name: answer.error });
  return answer;
}
