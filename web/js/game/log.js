// What has happened: the running feed, and the whole log with every ballot.

import { h } from "../core/dom.js";
import { note } from "../core/widgets.js";
import { t } from "../core/words.js";
import { tabs } from "../room/controls.js";
import { live, seatLabel, seesOpenly } from "../room/live.js";
import { openSheet } from "../room/sheets.js";
import { knowledge } from "./card.js";
import { paragraphs } from "./paragraphs.js";

const FEED_LINES = 60;
const CALLS = ["step", "floor"];
const VOTES = ["ballots", "tie", "tie_broken", "elected", "exiled", "flipped"];
const DEATHS = ["night_dead", "exiled", "shot", "exploded", "duel", "followed"];

/** @param {LogLine} line */
const isHeading = ({ kind }) => kind === "night" || kind === "day";

/** @param {LogLine} line */
const ballots = ({ text, seats, target, votes = 0 }) => [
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
    target > 0 && h("small", {}, t("log.votes.count", { votes })),
  ),
];

/** @param {LogLine} line */
const entry = (line) =>
  h(
    "li",
    {
      "data-kind": line.gloss ? "gloss" : line.kind,
      states: { title: isHeading(line), secret: line.private, grave: DEATHS.includes(line.kind) },
    },
    line.kind === "ballots" ? ballots(line) : line.text,
  );

/** A call matters only while it is the newest line. @param {LogLine[]} lines */
const withoutOldCalls = (lines) =>
  lines.filter(({ kind }, index) => !CALLS.includes(kind) || index === lines.length - 1);

/** @param {LogLine[]} lines */
const withoutEmptyHeadings = (lines) =>
  lines.filter(
    (line, index) => !isHeading(line) || (lines[index + 1] && !isHeading(lines[index + 1])),
  );

/** @param {LogLine[]} lines @param {string} key a new key scrolls to the end again */
const list = (lines, key = "") =>
  h(
    "div.scroll",
    { key, role: "region", tabindex: 0, "aria-label": t("log") },
    h("ol.log", {}, paragraphs(lines).map(entry)),
  );

/** @param {Game} game */
export function feed(game, open = seesOpenly(game)) {
  // In a notebook the ring has the cards, and the judge has entered the day's moves himself.
  const isKnown = (/** @type {LogLine} */ { kind, night }) =>
    live.scene?.notebook && (!night || kind === "packmate");
  const shown = live.log.filter((line) => !line.private || (open && !isKnown(line)));
  return list(
    withoutEmptyHeadings(withoutOldCalls(shown.slice(-FEED_LINES))),
    `${game.turn} ${game.speaker}`,
  );
}

/** Some lines, under those headings that have any. @param {(line: LogLine, index: number) => boolean} wanted */
function excerpt(wanted) {
  const lines = live.log.filter((line, index) => isHeading(line) || wanted(line, index));
  const kept = withoutEmptyHeadings(lines);
  return kept.length ? list(kept) : note(t("log.empty"));
}

/** A vote's call, its ballots or its outcome. @param {LogLine} line @param {number} index */
const isOfVote = ({ kind }, index) =>
  VOTES.includes(kind) ||
  (kind === "step" && live.log.slice(index + 1).find((line) => !line.private)?.kind === "ballots");

/** @type {Record<string, (game: Game) => Child>} */
const PAGES = {
  all: () => excerpt((line) => !line.private && !CALLS.includes(line.kind)),
  votes: () => excerpt(isOfVote),
  secret: (game) => [knowledge(game.seats, live.you.seat), excerpt((line) => line.private)],
  table: () =>
    live.notices.length ? live.notices.map(({ text }) => h("p", {}, text)) : note(t("log.empty")),
};

export function openLog() {
  const keys = Object.keys(PAGES).filter(
    (key) => key !== "secret" || live.you.seat || live.you.judge,
  );
  const names = keys.map((key) => ({ key, name: t(`log.${key}`) }));
  let page = "all";
  openSheet(() => ({
    title: t("log"),
    body: h("div.stack.tall", { key: page }, live.game && PAGES[page](live.game)),
    foot: tabs(names, page, (key) => (page = key)),
  }));
}
