// One game's points, where its host decides the awards, adjusts a score or voids it.

import { h, valueOf } from "../core/dom.js";
import { button, icon } from "../core/widgets.js";
import { roleOf, t } from "../core/words.js";
import { stepper, titled, toggle } from "./controls.js";

const ADJUSTMENT_STEP = 0.5;

/** @typedef {(amendment: object) => unknown} Amend */

/** @param {ScoredGame} game @param {string} award @param {Amend} amend */
function awardChoice({ awards, seats }, award, amend) {
  const { seat, decided } = awards[award];
  const name = t(`standings.award.${award}`);
  const isDraw = !seats.some(({ won }) => won);
  const fitting = seats.filter(
    (each) => isDraw || each.seat === seat || each.won === (award === "mvp"),
  );
  const onchange = (/** @type {Event} */ event) =>
    amend({ amend: "award", award, seat: Number(valueOf(event)) });
  return h(
    "label.field",
    {},
    h("span", {}, decided ? name : t("standings.proposed", { award: name })),
    h(
      "select",
      { value: `${seat}`, onchange },
      h("option", { value: "0" }, t("standings.nobody")),
      fitting.map((each) => h("option", { value: `${each.seat}` }, `${each.seat} ${each.name}`)),
    ),
  );
}

/** @param {ScoredSeat} scored @param {Amend} amend */
function seatRow({ seat, name, role, won, lives, adjustment, points }, amend) {
  const adjust = (/** @type {number} */ by) => () =>
    amend({ amend: "adjust", seat, points: (adjustment + by).toFixed(1) });
  const about = [
    roleOf(role).name,
    won && t("standings.won"),
    t("standings.lives", { lives }),
    adjustment && t("standings.adjusted", { points: `${adjustment > 0 ? "+" : ""}${adjustment}` }),
  ];
  return h(
    "div.row",
    {},
    h("span.rank", {}, seat),
    titled(h("bdi", {}, name), about.filter(Boolean).join(" · ")),
    stepper(name, points, adjust(-ADJUSTMENT_STEP), adjust(ADJUSTMENT_STEP)),
  );
}

/** @param {ScoredGame} game @param {Amend} amendBook @param {Child} tools */
export function scorecard(game, amendBook, tools) {
  /** @type {Amend} */
  const amend = (fields) => amendBook({ game: game.id, ...fields });
  const isChanged =
    Object.values(game.awards).some(({ decided }) => decided) ||
    game.seats.some(({ adjustment }) => adjustment);
  const result = game.void ? t("standings.is_void") : t(`end.${game.result}`);
  return h(
    "details.standing",
    { key: game.id },
    h(
      "summary.row",
      {},
      titled(`${result} · ${game.date}`, h("bdi", {}, game.title || game.board)),
      icon("next"),
    ),
    h(
      "div.stack",
      {},
      Object.keys(game.awards).map((award) => awardChoice(game, award, amend)),
      h(
        "div",
        {},
        game.seats.map((seat) => seatRow(seat, amend)),
        toggle(t("standings.void"), t("standings.void.about"), game.void, () =>
          amend({ amend: game.void ? "restore" : "void" }),
        ),
      ),
      isChanged && button(t("standings.reset"), () => amend({ amend: "reset" })),
      tools,
    ),
  );
}
