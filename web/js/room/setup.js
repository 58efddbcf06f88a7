// The host's choices: a board or a deck of one's own, house rules, clocks and bots.

import { h, valueOf } from "../core/dom.js";
import { button, note } from "../core/widgets.js";
import { catalog, t } from "../core/words.js";
import { balance, counted, rolesOf, rulesInPlay, seal } from "./book.js";
import { section, stepper, tabs, titled, toggle } from "./controls.js";
import { act, live } from "./live.js";
import { closeSheet, openSheet } from "./sheets.js";

const CLOCK_STOPS = [0, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120, 150, 180, 240, 300, 600];
const MAX_RULE_NUMBER = 99;

/** @param {object} changes */
const change = (changes) => act("setup", changes);

/** @param {Board} board */
const boardRow = ({ id, title, deck }) =>
  h(
    "button.row.board",
    {
      type: "button",
      "data-board": id,
      "aria-pressed": id === live.setup.board,
      onclick: async () => (await change({ board: id })) && closeSheet(),
    },
    titled(
      title,
      rolesOf(deck)
        .map((role) => counted(role, deck[role.key]))
        .join(" · "),
    ),
  );

/** Boards of the present size come first. */
function boardsPage() {
  const sizes = catalog.boards.map(({ players }) => players).sort((a, b) => a - b);
  return [...new Set([live.setup.players, ...sizes])].map((count) => {
    const boards = catalog.boards.filter(({ players }) => players === count);
    boards.sort((a, b) => Number(b.usual) - Number(a.usual));
    return boards.length > 0 && section(t("players", { count }), boards.map(boardRow));
  });
}

/** A deck is unplayable on its way to being built, so it stays here until it is applied. @param {Deck} draft */
function deckPage(draft) {
  return rolesOf().map((role) => {
    const count = draft[role.key] ?? 0;
    /** @param {number} next */
    const set = (next) => () => (next ? (draft[role.key] = next) : delete draft[role.key]);
    const more = (role.common || count === 0) && set(count + 1);
    return h(
      "div.row",
      { states: { unused: count === 0 } },
      seal(role),
      titled(role.name),
      stepper(role.name, count, count > 0 && set(count - 1), more),
    );
  });
}

/** @param {HouseRule} rule */
function ruleRow({ key, name, about, values }) {
  const choices = values?.length
    ? values
    : Array.from({ length: MAX_RULE_NUMBER }, (_, i) => ({ key: `${i + 1}`, name: `${i + 1}` }));
  const onchange = (/** @type {Event} */ event) => change({ rules: { [key]: valueOf(event) } });
  return h(
    "label.rule",
    { key },
    titled(name, about),
    h(
      "select",
      { name: key, value: live.setup.rules[key], onchange },
      choices.map((choice) => h("option", { value: choice.key }, choice.name)),
    ),
  );
}

/** @param {Catalog["clocks"][0]} clock */
function clockRow({ key, name, about, max }) {
  const seconds = live.setup.clocks[key];
  /** @param {number | undefined} next */
  const set = (next) => next !== undefined && (() => change({ clocks: { [key]: next } }));
  return h(
    "div.row",
    {},
    titled(name, about),
    stepper(
      name,
      seconds ? t("seconds", { seconds }) : t("setup.no_clock"),
      set(CLOCK_STOPS.filter((stop) => stop < seconds).at(-1)),
      set(CLOCK_STOPS.find((stop) => stop > seconds && stop <= max)),
    ),
  );
}

/** @param {"strict" | "strict_day" | "free_discussion"} key */
function switchRow(key) {
  const on = live.setup[key];
  return toggle(t(`setup.${key}`), t(`setup.${key}.about`), on, () => change({ [key]: !on }));
}

/** @param {"pace" | "bot"} field @param {Explained[]} choices */
const presets = (field, choices) => [
  tabs(choices, live.setup[field], (key) => change({ [field]: key })),
  note(choices.find(({ key }) => key === live.setup[field])?.about),
];

const pacePage = () => [
  presets("pace", catalog.paces),
  h(
    "div",
    {},
    catalog.clocks.map(clockRow),
    switchRow("free_discussion"),
    switchRow("strict_day"),
    switchRow("strict"),
  ),
  section(t("setup.bots"), presets("bot", catalog.bots)),
];

/** @param {Deck} draft */
function applyButton(draft) {
  const count = Object.values(draft).reduce((sum, each) => sum + each, 0);
  const apply = async () => (await change({ deck: draft })) && closeSheet();
  return button(t("setup.apply", { count }), apply, "primary");
}

export function openSetup() {
  const draft = { ...live.setup.deck };
  /** @type {Record<string, () => Child>} */
  const pages = {
    boards: boardsPage,
    deck: () => h("div", {}, deckPage(draft)),
    rules: () => [balance(), rulesInPlay().map(ruleRow)],
    pace: pacePage,
  };
  const names = Object.keys(pages).map((key) => ({ key, name: t(`setup.${key}`) }));
  let page = "boards";
  openSheet(() => ({
    title: t("setup"),
    body: h("div.stack.tall", { key: page }, pages[page]()),
    foot: [page === "deck" && applyButton(draft), tabs(names, page, (key) => (page = key))],
  }));
}
