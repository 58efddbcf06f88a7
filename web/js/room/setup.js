// The host's choices: a board or a deck of one's own, house rules, clocks and bots.

import { h, redraw, valueOf } from "../core/dom.js";
import { button, field, form, iconButton, note } from "../core/widgets.js";
import { catalog, isolate, t } from "../core/words.js";
import {
  balance,
  cardCount,
  CLASS_ORDER,
  clockText,
  deckText,
  rolesOf,
  rulesInPlay,
  seal,
  spareNote,
  SWITCHES,
} from "./book.js";
import { boardsPage } from "./boards.js";
import { row, section, stepper, tabs, titled, toggle } from "./controls.js";
import { isServed, live } from "./live.js";
import { act, actOnLatest } from "./outbox.js";
import { ask, closeSheet, openSheet, toast } from "./sheets.js";

const CLOCK_STOPS = [0, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120, 150, 180, 240, 300, 600];
const MAX_RULE_NUMBER = 99;

/** @param {object} changes */
const change = (changes) => act("setup", changes);

/**
 * A deck is unplayable on its way to being built, so it waits here until its page is left. One
 * that is refused stays, to be mended. @type {Deck | null}
 */
let draft = null;

async function applyDraft() {
  const deck = draft;
  if (deck && (await change({ deck })) && draft === deck) draft = null;
  return !draft;
}

/** @param {object} changes that bring a deck of their own */
async function replaceDeck(changes) {
  draft = null;
  if (await change(changes)) closeSheet();
}

/** @param {Role} role @param {Deck} deck */
function cardRow(role, deck) {
  const count = deck[role.key] ?? 0;
  /** @param {number} next */
  const set = (next) => () => (draft = { ...deck, [role.key]: next });
  const more = (role.common || count === 0) && set(count + 1);
  return h(
    "div.row",
    { key: role.key, states: { unused: count === 0 } },
    seal(role),
    titled(role.name),
    stepper(role.name, count, count > 0 && set(count - 1), more),
  );
}

/** Tonight's cards come first, and stay there while they are counted up and down. */
function deckPage() {
  const { deck } = live.setup;
  const rows = (/** @type {Role[]} */ roles) => roles.map((role) => cardRow(role, draft ?? deck));
  const others = rolesOf().filter(({ key }) => !deck[key]);
  return [
    rows(rolesOf(deck)),
    CLASS_ORDER.map((kind) => {
      const roles = others.filter((role) => role.class === kind);
      return roles.length > 0 && section(t(`setup.more.${kind}`), rows(roles));
    }),
  ];
}

function leagueRow() {
  const differing = catalog.rules.filter(({ league, usual }) => league !== usual);
  const on = differing.every(({ key, league }) => (live.setup.rules[key] ?? league) === league);
  const rules = Object.fromEntries(
    differing.map((rule) => [rule.key, on ? rule.usual : rule.league]),
  );
  // Switched off, they are no longer the host's own, and so yield to the next board's.
  const chosen = on ? live.setup.chosen.filter((key) => !(key in rules)) : undefined;
  return toggle(t("setup.league"), t("setup.league.about"), on, () => change({ rules, chosen }));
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
  /** @param {number[]} stops in the order of travel @param {number} way */
  const step = (stops, way) => {
    const next = () => stops.find((stop) => (stop - live.setup.clocks[key]) * way > 0);
    const go = () => ({ clocks: { [key]: next() } });
    return next() !== undefined && (() => actOnLatest("setup", go));
  };
  const stops = CLOCK_STOPS.filter((stop) => stop <= max);
  return h(
    "div.row",
    {},
    titled(name, about),
    stepper(name, clockText(seconds), step([...stops].reverse(), -1), step(stops, 1)),
  );
}

/** @param {"strict" | "strict_day" | "free_discussion"} key */
function switchRow(key) {
  const on = live.setup[key];
  return toggle(t(`setup.${key}`), t(`setup.${key}.about`), on, () => change({ [key]: !on }));
}

/** @param {"pace" | "bot"} part @param {Explained[]} choices */
const presets = (part, choices) => [
  tabs(choices, live.setup[part], (key) => change({ [part]: key })),
  note(choices.find(({ key }) => key === live.setup[part])?.about),
];

const pacePage = () => [
  presets("pace", catalog.paces),
  h("div", {}, catalog.clocks.map(clockRow), SWITCHES.map(switchRow)),
  section(t("setup.bots"), presets("bot", catalog.bots)),
];

/** The set-ups that the server keeps. @type {{name: string, setup: Setup}[]} */
let kept = [];
let keptName = "";

/** @param {object} changes @returns {ReturnType<typeof actOnLatest>} */
async function changeKept(changes) {
  const answer = await actOnLatest("setups", () => changes);
  if (answer?.repeated) return changeKept({}); // the list was in the reply that was lost
  kept = answer?.setups ?? kept;
  redraw();
  return answer;
}

async function keep() {
  if (!(await changeKept({ keep: keptName }))) return;
  toast(t("setup.kept.done", { name: isolate(keptName) }));
  keptName = "";
}

/** @param {(typeof kept)[0]} entry */
function keptRow({ name, setup }) {
  const text = t("setup.forget.ask", { name: isolate(name) });
  const forget = () => ask(t("setup.forget"), text, () => changeKept({ forget: name }));
  return h(
    "div.heading",
    {},
    row("sliders", h("bdi", {}, name), deckText(setup.deck), () => replaceDeck(setup)),
    iconButton("close", t("setup.forget"), forget),
  );
}

const keptPage = () => [
  form(
    keep,
    field(t("setup.kept.name"), (text) => (keptName = text), { value: keptName, required: true }),
    h("button.button.plain", {}, t("setup.kept.save")),
  ),
  note(t(isServed() ? "setup.kept.about" : "setup.kept.here")),
  h("div", {}, kept.map(keptRow)),
];

/** @type {Record<string, () => Child>} */
const PAGES = {
  boards: () => boardsPage((board) => replaceDeck({ board, keep_rules: true })),
  deck: () => h("div", {}, deckPage()),
  // Words that grew with each figure would move the rules from under the host's finger.
  rules: () => [balance(t("balance.whose")), spareNote(), leagueRow(), rulesInPlay().map(ruleRow)],
  pace: pacePage,
  kept: keptPage,
};

function applyButton() {
  const count = cardCount(draft ?? live.setup.deck);
  const apply = async () => (await applyDraft()) && closeSheet();
  const label = t("setup.apply", { count });
  return h("div.stack", {}, spareNote(draft ?? undefined), button(label, apply, "primary"));
}

export function openSetup() {
  const names = Object.keys(PAGES).map((key) => ({ key, name: t(`setup.${key}`) }));
  let page = draft ? "deck" : "boards";
  /** @param {string} next */
  function turnTo(next) {
    page = next;
    return applyDraft();
  }
  const view = () => ({
    title: t("setup"),
    body: h("div.stack.tall", { key: page }, PAGES[page]()),
    foot: [page === "deck" && applyButton(), tabs(names, page, turnTo)],
  });
  openSheet(view, { onclose: applyDraft });
  changeKept({});
}
