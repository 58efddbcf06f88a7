// A judge's note of a claim, a check or a side, whoever has the floor.

import { h } from "../core/dom.js";
import { button, emblem } from "../core/widgets.js";
import { t } from "../core/words.js";
import { rolesOf } from "../room/book.js";
import { chip, dropDown, seatChips, section, tabs } from "../room/controls.js";
import { can, live, seatLabel } from "../room/live.js";
import { act } from "../room/outbox.js";
import { closing, openSheet } from "../room/sheets.js";

/** @param {string[]} keys */
const named = (keys) => keys.map((key) => ({ key, name: t(`talk.${key}`) }));

export function openNote() {
  const said = { kind: "claim", seat: live.game?.speaker ?? 0, role: "", target: 0, side: "" };
  const seats = live.room.seats.map(({ seat }) => seat);
  /** @type {[number, string][]} */
  const speakers = seats.map((seat) => [seat, seatLabel(seat)]);
  /** @param {Role} role */
  const card = ({ key, name }) =>
    chip([emblem(key), name], said.role === key, () => (said.role = key));
  function view() {
    const { kind, seat, role, target, side } = said;
    const isWhole = seat && (kind === "claim" ? role : target && (side || kind !== "report"));
    return {
      title: t("host.note"),
      body: [
        dropDown(
          t("notebook.note.who"),
          seat,
          [[0, ""], ...speakers],
          (each) => (said.seat = each),
        ),
        section(
          t(`talk.${kind}.about`),
          kind === "claim"
            ? h("div.grid", {}, rolesOf(live.setup.deck).map(card))
            : seatChips(seats, target, (each) => (said.target = each)),
        ),
      ],
      foot: [
        h(
          "div.stack",
          {},
          kind === "report" && tabs(named(["good", "wolf"]), side, (key) => (said.side = key)),
          button(
            t("notebook.note.keep"),
            closing(() => act("note", said)),
            "primary",
            { disabled: !isWhole },
          ),
        ),
        h(
          "div.kinds",
          {},
          tabs(named(["claim", "report", "side"]), kind, (key) => (said.kind = key)),
        ),
      ],
    };
  }
  openSheet(view, { lasting: true, lapsed: () => !can("note") && t("notebook.note.over") });
}
