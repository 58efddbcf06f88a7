// Finding a board: by table size, by name or role, or among those for beginners.

import { h } from "../core/dom.js";
import { field, note } from "../core/widgets.js";
import { catalog, t } from "../core/words.js";
import { deckText } from "./book.js";
import { section, titled, toggle } from "./controls.js";
import { live } from "./live.js";

let sought = "";
let forBeginners = false;

/** A number is a table size, and any other word part of a name or of a role. @param {Board} board */
function fits({ id, title, players, beginners, deck }) {
  const text = [id, title, deckText(deck), ...Object.keys(deck)].join(" ").toLowerCase();
  const words =
    sought
      .normalize("NFKC")
      .toLowerCase()
      .match(/\d+人?|[^\s\d,、]+/g) ?? [];
  /** @param {string} word */
  const shortensTitle = (word) =>
    /^\p{Script=Han}+$/u.test(word) && [...word].every((character) => title.includes(character));
  /** @param {string} word */
  const holds = (word) =>
    /^\d/.test(word) ? parseInt(word) === players : text.includes(word) || shortensTitle(word);
  return (beginners || !forBeginners) && words.every(holds);
}

/** Boards of the present size come first. @param {(id: string) => unknown} choose */
export function boardsPage(choose) {
  /** @param {Board} board */
  const boardRow = ({ id, title, beginners, deck }) =>
    h(
      "button.row.board",
      {
        key: id,
        type: "button",
        "data-board": id,
        "aria-pressed": id === live.setup.board,
        onclick: () => choose(id),
      },
      titled([title, beginners && h("span.beginners", {}, t("boards.easy"))], deckText(deck)),
    );
  const found = catalog.boards.filter(fits);
  const sizes = new Set([live.setup.players, ...found.map(({ players }) => players)]);
  return [
    field(t("boards.search"), (text) => (sought = text), { type: "search", value: sought }),
    toggle(t("boards.beginners"), null, forBeginners, () => (forBeginners = !forBeginners)),
    found.length === 0 && note(t(forBeginners ? "boards.none.beginners" : "boards.none")),
    [...sizes].map((count) => {
      const boards = found.filter(({ players }) => players === count);
      return boards.length > 0 && section(t("players", { count }), boards.map(boardRow));
    }),
  ];
}
