// One's own card, seen only while a finger holds it. Every card has the same colours and size.

import { h, redraw } from "../core/dom.js";
import { emblem } from "../core/widgets.js";
import { roleOf, t } from "../core/words.js";
import { live, seatLabel } from "../room/live.js";

const READING_MS = 3000;

let peeking = false;
let readUntil = 0;
let seen = "";

const dealId = () => `${live.room.code}.${live.game?.number}`;

export const hasSeenCard = () => seen === dealId();

export function hidePeek() {
  peeking = false;
  redraw();
}

function peek() {
  peeking = true;
  seen = dealId();
  readUntil = performance.now() + READING_MS;
  setTimeout(redraw, READING_MS + 1);
}

// The button may be redrawn away from under the finger, so any release anywhere hides the card.
for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, hidePeek);

/** A keyboard or screen reader cannot hold, so its click turns the card over and back. @param {string} look @param {Child} face */
export const peekButton = (look, face) =>
  h(
    `button.peek.${look}`,
    {
      type: "button",
      "aria-pressed": peeking,
      onpointerdown: peek,
      onclick: (/** @type {MouseEvent} */ { detail }) => detail || (peeking ? hidePeek() : peek()),
      onblur: hidePeek,
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    },
    face,
  );

/** What only this player knows about the other seats. @param {Game} game */
export const knowledge = (game) =>
  h(
    "ul.known",
    {},
    game.seats
      .filter(({ seat, secret_tags }) => seat !== live.you.seat && secret_tags.length)
      .map(({ seat, secret_tags }) =>
        h("li", {}, h("span", {}, seatLabel(seat)), h("b", {}, secret_tags.join(" · "))),
      ),
  );

/** @param {Game} game @param {NonNullable<Game["card"]>} card */
function cardFace(game, card) {
  const role = roleOf(card.role);
  const own = game.seats[live.you.seat - 1].secret_tags.filter((tag) => tag !== role.name);
  return h(
    "div.card",
    {},
    h("small", {}, [t("card.seat", { seat: live.you.seat }), ...own].join(" · ")),
    emblem(role.key),
    h("h2", {}, role.name),
    h("p", {}, role.ability),
    h("p.goal", {}, card.goal),
    knowledge(game),
  );
}

export function peekCard() {
  const { game } = live;
  const role = game?.card && roleOf(game.card.role);
  // A screen reader's tap is over at once, so its words outlast the picture.
  const words = role && performance.now() < readUntil && `${role.name}. ${role.ability}`;
  return [
    h("div.veil", {}, peeking && game?.card ? cardFace(game, game.card) : null),
    h("p.unseen", { "aria-live": "assertive" }, words),
  ];
}
