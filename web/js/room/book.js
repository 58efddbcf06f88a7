// Tonight's board for everyone to read: its deck, its balance, its roles and its house rules.

import { h } from "../core/dom.js";
import { emblem, note } from "../core/widgets.js";
import { catalog, t } from "../core/words.js";
import { section, tabs, titled } from "./controls.js";
import { live, sharesScreen } from "./live.js";
import { openSheet } from "./sheets.js";

export const CLASS_ORDER = ["wolf", "god", "none", "villager"];

/** The deck's roles, or all of them, wolves first. @param {Deck} [deck] */
export const rolesOf = (deck) =>
  CLASS_ORDER.flatMap((kind) =>
    catalog.roles.filter((role) => role.class === kind && (!deck || deck[role.key])),
  );

/** @param {Role} role @param {number} count */
const counted = ({ name }, count) => (count > 1 ? `${name} ×${count}` : name);

/** @param {Deck} deck */
export const deckText = (deck) =>
  rolesOf(deck)
    .map((role) => counted(role, deck[role.key]))
    .join(" · ");

/** @param {Role} role */
export const seal = (role) => h("span.seal", { "data-class": role.class }, emblem(role.key));

/** @param {Deck} deck */
export const deckStrip = (deck) =>
  h(
    "ul.deck",
    {},
    rolesOf(deck).map((role) =>
      h("li", {}, seal(role), role.name, deck[role.key] > 1 && h("b", {}, `×${deck[role.key]}`)),
    ),
  );

/**
 * One kind of bot's wins as a bar, which is empty until they come.
 * @param {string} bot @param {Shares | null} [shares]
 */
function sharesRow(bot, shares) {
  const bars = (/** @type {Shares} */ { village, draw, wolves }) =>
    Object.entries({ village, others: Math.max(0, 1 - village - draw - wolves), draw, wolves }).map(
      ([side, share]) => h(`i.${side}`, { vars: { share } }),
    );
  return [
    h("span", {}, catalog.bots.find(({ key }) => key === bot)?.name),
    h("div.shares", {}, shares && bars(shares)),
    h(
      "span",
      {},
      shares ? t("balance.village", { percent: Math.round(100 * shares.village) }) : "…",
    ),
  ];
}

/** @param {string} [caption] in place of the estimate's own words */
export function balance(caption) {
  const { estimate } = live.setup;
  return h(
    "div.balance",
    {},
    h("div.bars", {}, sharesRow("club", estimate), sharesRow("expert", estimate?.expert)),
    note(caption ?? estimate?.text ?? t("balance.waiting")),
  );
}

/** The house rules that matter with this deck. */
export const rulesInPlay = () => catalog.rules.filter(({ key }) => key in live.setup.rules);

/** @param {Role} role @param {Setup["roles"][string]} card @param {number} count */
export const roleEntry = (role, { ability, goal, tip }, count) =>
  h(
    "div.entry",
    {},
    seal(role),
    h(
      "div",
      {},
      h("h3", {}, counted(role, count)),
      h("p", {}, ability),
      h("p.goal", {}, goal),
      note(tip),
    ),
  );

/** Tonight's value of a rule, in words. @param {HouseRule} rule */
export function ruleValue(rule) {
  const value = live.setup.rules[rule.key];
  return rule.values?.find(({ key }) => key === value)?.name ?? value;
}

/** @param {HouseRule} rule */
function ruleEntry(rule) {
  const states = { changed: live.setup.rules[rule.key] !== rule.usual };
  return h(
    "div.rule",
    {},
    titled(rule.name, rule.about),
    h("p.value", { states }, ruleValue(rule)),
  );
}

export function paceName() {
  const pace = catalog.paces.find(({ key }) => key === live.setup.pace)?.name ?? "";
  return t(live.setup.pace_changed ? "lobby.pace.changed" : "lobby.pace", { pace });
}

/** @param {number} seconds */
export const clockText = (seconds) => (seconds ? t("seconds", { seconds }) : t("setup.no_clock"));

export const SWITCHES = /** @type {const} */ (["free_discussion", "strict_day", "strict"]);

const clocksPage = () =>
  section(
    paceName(),
    catalog.clocks.map(({ key, name }) =>
      h("div.row", {}, titled(name), h("p.value", {}, clockText(live.setup.clocks[key]))),
    ),
    SWITCHES.filter((key) => live.setup[key]).map((key) =>
      h("div.row", {}, titled(t(`setup.${key}`), t(`setup.${key}.about`))),
    ),
  );

/** @param {Deck} deck */
export const cardCount = (deck) => Object.values(deck).reduce((sum, each) => sum + each, 0);

/** Why a deck has more cards than seats, if it has. @param {Deck} deck */
export function spareNote(deck = live.setup.deck) {
  const role = rolesOf(deck).find(({ spares }) => spares);
  const cards = cardCount(deck);
  return role && note(t("lobby.spare", { cards, players: cards - role.spares, role: role.name }));
}

/** @param {string[]} parts */
export const basics = (parts) =>
  parts.map((part) => section(t(`basics.${part}`), h("p", {}, t(`basics.${part}.text`))));

/** @type {Record<string, () => Child>} */
const PAGES = {
  roles: () =>
    rolesOf(live.setup.deck).map((role) =>
      roleEntry(role, live.setup.roles[role.key], live.setup.deck[role.key]),
    ),
  rules: () => rulesInPlay().map(ruleEntry),
  clocks: clocksPage,
  basics: () => basics(sharesScreen() ? ["goal", "day"] : ["goal", "night", "day", "phone"]),
};

export function openBook() {
  let page = "roles";
  const names = () => Object.keys(PAGES).map((key) => ({ key, name: t(`book.${key}`) }));
  openSheet(
    () => ({
      title: live.setup.title,
      body: h("div.stack.tall", { key: page }, PAGES[page]()),
      foot: tabs(names(), page, (key) => (page = key)),
    }),
    { lasting: true },
  );
}
