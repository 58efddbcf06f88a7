// The questions before a deal: whether anyone is being left out, and a lone person's role.

import { h } from "../core/dom.js";
import { button, emblem } from "../core/widgets.js";
import { t } from "../core/words.js";
import { cardFace } from "../game/card.js";
import { rolesOf } from "./book.js";
import { chip } from "./controls.js";
import { desk, isServed, live, namesOf, sharesScreen } from "./live.js";
import { act } from "./outbox.js";
import { admit, standing } from "./people.js";
import { closeSheet, closing, openSheet } from "./sheets.js";

function showCard() {
  const { seats, card } = live.game ?? {};
  if (!seats || !card) return;
  const foot = button(t("deal.ready"), closeSheet, "primary");
  openSheet(() => ({ title: t("deal"), body: cardFace(seats, card), foot }), { lasting: true });
}

/** @param {object} fields */
const dealing = (fields) =>
  closing(async () => {
    if (isServed()) return act("start", fields);
    await act("bots", { on: true }); // in any seat that has been added or left
    return (await act("start", fields)) && showCard();
  });

function openRoleChoice() {
  /** @param {Role} role */
  const choice = ({ key, name }) => chip([emblem(key), name], false, dealing({ role: key }));
  openSheet(() => ({
    title: t("lone.role"),
    body: h("div.grid", {}, rolesOf(live.setup.deck).map(choice)),
    foot: button(t("lone.any"), dealing({}), "primary"),
  }));
}

function deal() {
  const people = live.room.seats.filter(({ member }) => member);
  return people.length === 1 && live.you.seat ? openRoleChoice() : act("start");
}

export function start() {
  if (sharesScreen() && desk.get("real")) {
    desk.set("cards", []);
    return act("lobby", { game: live.game?.number });
  }
  const waiting = standing();
  if (waiting.length === 0) return deal();
  const seatAll = closing(() => Promise.all(waiting.map(admit)));
  openSheet(() => ({
    title: t("lobby.standing", { names: namesOf(waiting) }),
    body: h("p", {}, t("late.ask")),
    foot: [button(t("late.without"), closing(deal)), button(t("late.admit"), seatAll, "primary")],
  }));
}
