// What this browser remembers. Where storage is refused, it lasts until the page is closed.

/** @type {Map<string, unknown>} */
const fallback = new Map();

/** @param {string} key @returns {any} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`gavel.${key}`) ?? "null") ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

/** @param {string} key @param {unknown} value null forgets */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`gavel.${key}`);
    else localStorage.setItem(`gavel.${key}`, JSON.stringify(value));
  } catch {
    fallback.set(key, value);
  }
}
