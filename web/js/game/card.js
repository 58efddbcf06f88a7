// What a held finger shows: by day one's card, and in a secret call what one is asked and told.

import { h, redraw } from "../core/dom.js";
import { emblem } from "../core/widgets.js";
import { roleOf, t } from "../core/words.js";
import { live, seatLabel } from "../room/live.js";
import { isHeld } from "./hold.js";
import { paragraphs } from "./paragraphs.js";
import { secretRefusal } from "./question.js";

const READING_MS = 3000;
const MAX_NEWS = 5;
// The ring shows these.
const UNLISTED = ["card", "packmate"];

/** The notes sum up the pack's picks, and explain a pass that was no choice. @param {LogLine} line */
function isInNotes({ kind, talk }) {
  const { game, decision } = live;
  if (game?.form?.shared) return kind === "move" || talk === "point";
  return kind === "move" && decision?.awaited && decision.notes.length > 0;
}

/** Whether a secret question may be open to this seat, for all that others know. @param {Game} game */
export const isSecretCall = (game) =>
  live.room.phase === "play" && (game.night || Boolean(game.form?.for.includes(live.you.seat)));

/** What only this player knows about the other seats. @param {GameSeat[]} seats @param {number} own */
export const knowledge = (seats, own) =>
  h(
    "ul.known",
    {},
    seats
      .filter(({ seat, secret_tags }) => seat !== own && secret_tags.length)
      .map(({ seat, secret_tags }) =>
        h("li", {}, h("span", {}, seatLabel(seat)), h("b", {}, secret_tags.join(" · "))),
      ),
  );

/** @param {GameSeat[]} seats @param {NonNullable<Game["card"]>} card */
export function cardFace(seats, card) {
  const role = roleOf(card.role);
  const own = seats[card.seat - 1].secret_tags.filter((tag) => tag !== role.name);
  return h(
    "div.card",
    {},
    h("small", {}, [t("card.seat", { seat: card.seat }), ...own].join(" · ")),
    emblem(role.key),
    h("h2", {}, role.name),
    h("p", {}, card.ability),
    h("p.goal", {}, card.goal),
    knowledge(seats, card.seat),
  );
}

/** This seat's private lines since the latest line of a kind. @param {string} start */
function newsSince(start) {
  const from = live.log.map(({ kind }) => kind).lastIndexOf(start);
  const lines = live.log.slice(from + 1).filter((line) => line.private);
  let cards = 0;
  const news = lines.filter((line) => !UNLISTED.includes(line.kind) && !line.gloss);
  return paragraphs(news.filter((line) => !isInNotes(line)))
    .map(({ kind, text }) =>
      kind === "spare" ? `${t("form.card", { card: ++cards })} · ${text}` : text,
    )
    .slice(-MAX_NEWS);
}

/** What bears on the present call. */
export const callNews = () => [...newsSince("step"), ...(live.decision?.notes ?? [])];

/** What this seat really has to do in a secret call. @param {Game} game */
function task(game) {
  const option = live.decision?.awaited && live.decision.options[0];
  if (secretRefusal()) return t("held.refused", { why: secretRefusal() });
  if (!option) return callNews().length ? t("held.done") : t("held.nothing");
  if (game.night) return t("held.asked");
  return t(option.choices.length ? "held.shot" : "held.no_shot");
}

/** A late answer can end its call at once, so earlier news stays until dawn. @param {Game} game */
const secretLines = (game) => (callNews().length || !game.night ? callNews() : newsSince("night"));

/** @param {Game} game */
export function heldSecrets(game) {
  if (!isHeld() || !game.card || !isSecretCall(game)) return null;
  const role = roleOf(game.card.role);
  const refusal = secretRefusal();
  const lines = secretLines(game).filter((line) => !refusal || !line.includes(refusal));
  return h(
    "div.secrets",
    {},
    h("h2", {}, emblem(role.key), role.name),
    h("p.task", {}, task(game)),
    h(
      "p.news",
      {},
      (lines.length ? lines : [game.card.ability, game.card.goal]).map((line) =>
        h("span", {}, line),
      ),
    ),
  );
}

let reading = { words: "", until: 0 };

/** A screen reader's tap is over at once, so its words outlast the picture. @param {Game | null} game */
function spokenWords(game) {
  if (isHeld() && game?.card) {
    const { role, ability } = game.card;
    const about = isSecretCall(game) ? [task(game), ...secretLines(game)] : [ability];
    reading = { words: [`${roleOf(role).name}.`, ...about].join(" "), until: Infinity };
  } else if (reading.until === Infinity) {
    reading.until = performance.now() + READING_MS;
    setTimeout(redraw, READING_MS + 1);
  }
  return performance.now() < reading.until && reading.words;
}

export function heldCard() {
  const { game } = live;
  const card = isHeld() && game?.card && !isSecretCall(game) && cardFace(game.seats, game.card);
  return [
    h("div.veil", {}, card || null),
    h("p.unseen", { "aria-live": "assertive" }, spokenWords(game)),
  ];
}
