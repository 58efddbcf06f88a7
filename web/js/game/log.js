// What has happened: the running feed, and the whole log with every ballot.

import { h } from "../core/dom.js";
import { note } from "../core/widgets.js";
import { roleOf, t } from "../core/words.js";
import { tabs } from "../room/controls.js";
import { live, seatLabel } from "../room/live.js";
import { openSheet } from "../room/sheets.js";
import { knowledge } from "./card.js";

const FEED_LINES = 60;
const NEAR_END_PX = 60;
const DEATHS = ["night_dead", "exiled", "shot", "exploded", "duel", "followed"];

/** @param {LogLine} line */
const isHeading = ({ kind }) => kind === "night" || kind === "day";

/** @param {LogLine} line */
const ballots = ({ text, seats, target }) => [
  h("span.unseen", {}, text),
  h(
    "span.tally",
    { "aria-hidden": true },
    h("b", {}, target ? seatLabel(target) : t("log.abstained")),
    h(
      "span",
      {},
      seats.map((seat) => h("i", {}, seat)),
    ),
  ),
];

/** @param {LogLine} line */
const entry = (line) =>
  h(
    "li",
    {
      "data-kind": line.kind,
      states: { title: isHeading(line), secret: line.private, grave: DEATHS.includes(line.kind) },
    },
    line.kind === "ballots" ? ballots(line) : line.text,
  );

/** How tall each list was when last drawn. @type {WeakMap<Element, number>} */
const heights = new WeakMap();

/** Follows new lines, unless the reader has scrolled back. @param {HTMLElement} list */
function follow(list) {
  const { scrollTop, clientHeight, scrollHeight } = list;
  const before = Math.min(heights.get(list) ?? 0, scrollHeight);
  if (scrollTop + clientHeight + NEAR_END_PX >= before) list.scrollTop = scrollHeight;
  heights.set(list, scrollHeight);
}

/** @param {LogLine[]} lines @param {string} key a new key starts at the end again */
const list = (lines, key) =>
  h("ol.log", { key, tabindex: 0, "aria-label": t("log"), after: follow }, lines.map(entry));

/** The judge, and a lone person among bots, have nobody to hide their screen from. @param {Game} game */
export const seesOpenly = (game) => live.you.judge || (game.lone && live.you.seat > 0);

/** For anyone else, the feed's only secret is tonight's talk in the pack. @param {Game} game */
export function feed(game) {
  /** @param {LogLine} line */
  const isWhisper = ({ kind, day }) => kind === "talk" && game.night && day === game.day;
  const shown = live.log.filter((line) => !line.private || seesOpenly(game) || isWhisper(line));
  return list(shown.slice(-FEED_LINES), `${game.turn} ${game.speaker}`);
}

/** @param {Game} game */
function secrets(game) {
  const lines = live.log.filter((line) => line.private || isHeading(line));
  return [
    game.card && h("h3", {}, t("log.role", { role: roleOf(game.card.role).name })),
    knowledge(game),
    list(
      lines.filter((line, index) => line.private || lines[index + 1]?.private),
      "secret",
    ),
  ];
}

/** @type {Record<string, (game: Game) => Child>} */
const PAGES = {
  all: () =>
    list(
      live.log.filter((line) => !line.private),
      "all",
    ),
  votes: () =>
    list(
      live.log.filter(({ kind }) => ["day", "ballots", "elected", "tie", "exiled"].includes(kind)),
      "votes",
    ),
  secret: secrets,
  table: () =>
    live.notices.length ? live.notices.map(({ text }) => h("p", {}, text)) : note(t("log.quiet")),
};

export function openLog() {
  const keys = Object.keys(PAGES).filter(
    (key) => key !== "secret" || live.you.seat || live.you.judge,
  );
  const names = keys.map((key) => ({ key, name: t(`log.${key}`) }));
  let page = "all";
  openSheet(() => ({
    title: t("log"),
    body: h("div.stack.tall.fixed", { key: page }, live.game && PAGES[page](live.game)),
    foot: tabs(names, page, (key) => (page = key)),
  }));
}
