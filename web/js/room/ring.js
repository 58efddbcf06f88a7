// The seats round the table, clockwise. Up to twelve sit in a circle, more along a long table.

import { h } from "../core/dom.js";
import { icon } from "../core/widgets.js";
import { t } from "../core/words.js";
import { live, nameOf, seatLabel } from "./live.js";

const ROUND_TABLE = 12;
const MAX_ACROSS = 7;
const WIDEST_SEAT = 0.3;

/** @param {number} count */
export const isLongTable = (count) => count > ROUND_TABLE;

/** @param {number} count @param {(index: number) => number[]} place */
const times = (count, place) => Array.from({ length: count }, (_, index) => place(index));

/** Where each seat is, from 0 to 1 across and down; how much of the width each may take; and how
 * many rows of seats the height must hold.
 * @param {number} count */
function layOut(count) {
  if (!isLongTable(count)) {
    const places = times(count, (index) => {
      const angle = (2 * Math.PI * (index + 0.5)) / count;
      return [(1 + Math.sin(angle)) / 2, (1 - Math.cos(angle)) / 2];
    });
    const gap = Math.sin(Math.PI / count);
    return { places, width: Math.min(gap / (1 + gap), WIDEST_SEAT), rows: count > 8 ? 5.3 : 4.7 };
  }
  const top = Math.min(Math.floor(count / 4) + 2, MAX_ACROSS);
  const bottom = top - (count % 2);
  const side = (count - top - bottom) / 2;
  const places = [
    ...times(top, (index) => [index / (top - 1), 0]),
    ...times(side, (index) => [1, (index + 1) / (side + 1)]),
    ...times(bottom, (index) => [1 - index / (bottom - 1), 1]),
    ...times(side, (index) => [0, 1 - (index + 1) / (side + 1)]),
  ];
  return { places, width: 1 / top, rows: Math.max(side + 2, 5) };
}

/** @param {SeatLook} look @param {number[]} place */
function seatButton({ seat, face, tag, badge, marks, states, said, pressed, tap }, [x, y]) {
  const mine = seat === live.you.seat;
  const label = [seatLabel(seat), mine && t("seat.you"), said];
  return h(
    "button.seat",
    {
      type: "button",
      "data-seat": seat,
      "aria-label": label.flat().filter(Boolean).join(", "),
      "aria-pressed": pressed,
      disabled: !tap,
      onclick: tap || null,
      states: { mine, ...states, tagged: tag },
      vars: { x, y },
    },
    h(
      "span.token",
      {},
      face ?? h("b", {}, seat),
      face && h("i.number", {}, seat),
      badge && h("i.badge", {}, icon(badge)),
    ),
    tag && h("span.tag", {}, tag),
    h("span.name", {}, h("bdi", {}, nameOf(seat))),
    marks,
  );
}

/** @param {SeatLook[]} seats @param {Child} middle @param {boolean} choosing */
export function ring(seats, middle, choosing = false) {
  const { places, width, rows } = layOut(seats.length);
  return h(
    "div.ring",
    {
      role: "group",
      "aria-label": t("seats"),
      states: { long: isLongTable(seats.length), choosing },
      vars: { width, rows },
    },
    h("div.middle", {}, middle),
    seats.map((look, index) => seatButton(look, places[index])),
  );
}
