// The whole rule book: every role, board and house rule.

import { h } from "../core/dom.js";
import { catalog, t } from "../core/words.js";
import { basics, deckText, roleEntry, rolesOf } from "../room/book.js";
import { tabs, titled } from "../room/controls.js";
import { framed } from "./frame.js";

/** @param {HouseRule} rule */
function ruleEntry({ name, about, usual, values }) {
  const named = values?.find(({ key }) => key === usual)?.name ?? usual;
  return h(
    "div.rule",
    {},
    titled(name, about),
    h("p.value", {}, t("app.book.usual", { value: named })),
  );
}

/** @type {Record<string, () => Child>} */
const PAGES = {
  "book.basics": () => basics(["goal", "day"]),
  "book.roles": () => rolesOf().map((role) => roleEntry(role, role, 1)),
  "setup.boards": () =>
    catalog.boards.map(({ title, deck }) => h("div.rule", {}, titled(title, deckText(deck)))),
  "book.rules": () => catalog.rules.map(ruleEntry),
};

let page = "book.roles";

export function libraryPage() {
  const names = Object.keys(PAGES).map((key) => ({ key, name: t(key) }));
  const body = h("div.stack", { key: page }, PAGES[page]());
  return framed(
    t("book"),
    body,
    tabs(names, page, (key) => (page = key)),
  );
}
