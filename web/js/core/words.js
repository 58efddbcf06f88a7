// The catalogue in this device's language: the page's words, the roles, boards and rules.

import { recall, remember } from "./memory.js";

export const catalog = /** @type {Catalog} */ ({});

export const catalogSource = {
  /** @param {string} lang @returns {Promise<object>} */
  async read(lang) {
    const response = await fetch(`/api/catalog?lang=${lang}`);
    if (!response.ok) throw new Error(response.statusText);
    return response.json();
  },
};

export async function loadCatalog(
  lang = recall("lang") ?? (navigator.language.startsWith("zh") ? "zh" : "en"),
) {
  Object.assign(catalog, await catalogSource.read(lang));
  document.documentElement.lang = lang === "zh" ? "zh-Hans" : lang;
  document.title = t("title");
}

export async function switchLanguage() {
  await loadCatalog(catalog.lang === "zh" ? "en" : "zh");
  remember("lang", catalog.lang);
}

/**
 * The entry web.KEY, with {name} and {count|one|many} filled. Values are never filled in turn.
 * @param {string} key @param {Record<string, string | number>} values
 */
export function t(key, values = {}) {
  return (catalog.words[`web.${key}`] ?? key).replace(
    /\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g,
    (_, name, one, many) => (one === undefined ? values[name] : values[name] === 1 ? one : many),
  );
}

/** @param {string} key */
export const roleOf = (key) => /** @type {Role} */ (catalog.roles.find((r) => r.key === key));

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} name */
export const isolate = (name) => `\u2068${name}\u2069`;
