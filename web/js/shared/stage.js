// The frame of every scene at the one screen: the ring, what is above the question, and the dock.

import { h } from "../core/dom.js";
import { wary } from "../core/taps.js";
import { button, emblem, note } from "../core/widgets.js";
import { isolate, t } from "../core/words.js";
import { middle, seatLook } from "../game/game.js";
import { nameOf } from "../room/live.js";
import { ring } from "../room/ring.js";
import { jottings } from "./asking.js";

/**
 * @param {Game} game @param {Asking} asking
 * @param {{seats?: GameSeat[], side?: Child, above?: Child, tools?: Child, inner?: Child}} parts with `seats`, the
 *   ring shows their secrets
 */
export function stage(game, asking, { seats, side, above, tools, inner }) {
  const { choices = [], picked = [], tags = {}, tap } = asking;
  const looks = (seats ?? game.seats).map((place) => {
    const look = seatLook(game, place, Boolean(seats));
    const legal = choices.includes(place.seat) && !game.paused;
    return {
      ...look,
      tag: tags[place.seat] || look.tag,
      pressed: legal ? picked.includes(place.seat) : undefined,
      tap: legal && (() => tap?.(place.seat)),
    };
  });
  const { id, target, resultOnly, stage: reached } = jottings();
  return h(
    "main.game.shared",
    {},
    h("div.stage", {}, ring(looks, [middle(game, Boolean(seats)), inner], choices.length > 0)),
    h("div.side.feed", {}, side),
    h(
      "footer.dock",
      { states: { asking: choices.length > 0, outcome: game.outcome && !game.paused } },
      above,
      h(
        "div.question",
        { "aria-live": "polite" },
        h("p.hints", {}, asking.hint),
        h("p.prompt", {}, asking.prompt),
      ),
      h("div.buttons", wary(id, Boolean(target), resultOnly, reached), asking.buttons),
      tools,
    ),
  );
}

/** A page with one thing on it, and the way on. @param {unknown} key @param {Child} body @param {Child} buttons */
export const leaflet = (key, body, buttons, tools = /** @type {Child} */ (null)) =>
  h(
    "main.game.shared.leaflet",
    {},
    h("div.cover.stack", {}, body),
    h("footer.dock", {}, h("div.buttons", wary(key), buttons), tools),
  );

/** The words of a cover that is for one seat. @param {number} seat @param {string} about */
export function passingTo(seat, about) {
  const who = t(nameOf(seat) ? "cover.who" : "cover.who.nameless", {
    seat,
    name: isolate(nameOf(seat)),
  });
  return { title: t("cover.pass", { who }), about, label: t("cover.lift", { who }) };
}

/**
 * What hides a secret until its owner has the screen.
 * @param {unknown} key @param {{title: string, about: string, label: string}} words
 * @param {() => unknown} lift @param {Child} [other] another button @param {Child} [tools]
 */
export const cover = (key, { title, about, label }, lift, other, tools) =>
  leaflet(
    ["cover", key],
    [emblem(""), h("h2", {}, title), note(about)],
    [other, button(label, lift, "gold.lift")],
    tools,
  );
