// The game in progress, for a player, an onlooker, the judge or the table screen.

import { h } from "../core/dom.js";
import { emblem, note } from "../core/widgets.js";
import { roleOf, t } from "../core/words.js";
import { deckStrip } from "../room/book.js";
import { live, memberOf, seatLabel, seesOpenly } from "../room/live.js";
import { isLongTable, ring } from "../room/ring.js";
import { isSecretCall } from "./card.js";
import { dial } from "./clock.js";
import { dealDock, playDock } from "./dock.js";
import { holdButton, isHeld } from "./hold.js";
import { feed } from "./log.js";
import { pick, picks, question } from "./question.js";

/** What only this viewer knows of a seat. @param {Game} game @param {GameSeat} place */
function secretLook(game, { seat, role, secret_tags }) {
  const shown = role ? roleOf(role) : null;
  return {
    face: shown ? emblem(shown.key) : undefined,
    labels: [...(shown ? [shown.name] : []), ...secret_tags],
    wolf: live.you.judge && shown?.class === "wolf",
    pointing: game.seats.filter(({ points }) => points === seat),
  };
}

/** @type {ReturnType<typeof secretLook>} */
const NO_SECRETS = { face: undefined, labels: [], wolf: false, pointing: [] };

/** @param {Game} game @param {GameSeat} place @param {boolean} open with its secrets @returns {SeatLook} */
export function seatLook(game, place, open) {
  const { seat, alive, sheriff, tags } = place;
  const { face, labels, wolf, pointing } = open ? secretLook(game, place) : NO_SECRETS;
  const words = [...new Set([...labels, ...tags])];
  const { member, bot } = live.room.seats[seat - 1];
  const away = memberOf(member)?.connected === false;
  const speaking = game.speaker === seat;
  const marks = pointing.map((by) => h("i", { states: { final: by.picked } }, by.seat));
  const states = { dead: !alive, speaking, sheriff, wolf, awaited: game.waiting.includes(seat) };
  return {
    seat,
    face,
    tag: words.at(-1),
    badge: sheriff ? "star" : bot ? "bot" : away ? "away" : "",
    marks: marks.length > 0 && h("span.marks", {}, marks),
    // At night every phone shows the same ring, down to whose it is.
    states: game.night && !open ? { ...states, mine: false } : states,
    said: [
      !alive && t("seat.dead"),
      sheriff && t("seat.sheriff"),
      speaking && t("seat.speaking"),
      bot && t("seat.a_bot"),
      away && t("seat.away"),
      ...words,
      ...pointing.map((by) => t(by.picked ? "seat.picked" : "seat.pointed", { seat: by.seat })),
    ],
  };
}

/** @param {Game} game @param {GameSeat} place @param {Question | null} asked @returns {SeatLook} */
function lookOf(game, place, asked) {
  const { seat } = place;
  const open = seesOpenly(game) || (isHeld() && isSecretCall(game));
  const option = open && live.decision?.awaited && live.decision.options[0];
  // With a button for its first question, the form's seats answer one that is yet to be asked.
  const barred = option && game.form?.seats && !game.form.extra && !option.choices.includes(seat);
  const legal = asked?.choices.includes(seat) && !barred;
  return {
    ...seatLook(game, place, open),
    pressed: legal ? picks().includes(seat) : undefined,
    tap: Boolean(legal) && (() => asked && pick(asked, seat)),
  };
}

/** @param {Game} game */
export function middle(game, open = seesOpenly(game)) {
  const alive = game.seats.filter((seat) => seat.alive).length;
  if (live.room.phase === "deal") return [emblem(""), note(t("deal.look"))];
  return [
    dial(game),
    game.paused
      ? h("p.now", {}, t("paused"))
      : game.speaker
        ? h("p.now", {}, seatLabel(game.speaker))
        : note(t("alive", { alive, count: game.seats.length })),
    isLongTable(game.seats.length) && h("div.feed.inner", {}, feed(game, open)),
  ];
}

const boardSummary = () =>
  h("div.panel.wide-only", {}, h("h2", {}, live.setup.title), deckStrip(live.setup.deck));

/** @param {Game} game */
export function gameScreen(game) {
  const dealing = live.room.phase === "deal";
  const asked = dealing || game.paused ? null : question(game);
  const seats = game.seats.map((seat) => lookOf(game, seat, asked));
  const cardBack = [h("span", {}, live.you.seat), emblem(""), t("card.hold.long")];
  return h(
    "main.game",
    {},
    h(
      "div.stage",
      {},
      dealing && game.card
        ? holdButton("card.back", cardBack)
        : ring(seats, middle(game), Boolean(asked?.seats)),
    ),
    h("div.side.feed", {}, dealing ? boardSummary() : feed(game)),
    dealing ? dealDock(game) : playDock(game, asked),
  );
}
