// After a game: who was what, what happened each night, the scores, and the way to the next.

import { h } from "../core/dom.js";
import { wary } from "../core/taps.js";
import { button, emblem, icon } from "../core/widgets.js";
import { roleOf, t } from "../core/words.js";
import { pageLink, section } from "../room/controls.js";
import { start } from "../room/deal.js";
import { can, live, namesOf, sharesScreen } from "../room/live.js";
import { scoreTable } from "../room/lobby.js";
import { act } from "../room/outbox.js";
import { standing, waitingList } from "../room/people.js";
import { ring } from "../room/ring.js";
import { openLog } from "./log.js";

/** @param {GameSeat} place @param {Ending} end @returns {SeatLook} */
function lookOf({ seat, alive, role }, end) {
  const shown = roleOf(role ?? "");
  const won = end.winners.includes(seat);
  return {
    seat,
    face: emblem(shown.key),
    tag: shown.name,
    badge: won ? "check" : "",
    states: {
      mine: seat === live.game?.card?.seat,
      fallen: !alive,
      won,
      wolf: shown.class === "wolf",
    },
    said: [shown.name, !alive && t("seat.dead"), won && t("seat.won")],
  };
}

/** @param {Game} game @param {Ending} end */
function verdict(game, end) {
  // A seat taken for the next game says nothing of this one.
  const seat = game.card?.seat ?? 0;
  const own = end.winners.includes(seat) ? t("end.won") : t("end.lost");
  return [
    icon("gavel"),
    h("h2.verdict", {}, t(`end.${end.result}`)),
    h("p.note", {}, seat && end.winners.length ? own : t("end.days", { count: game.day })),
  ];
}

/** @param {Ending} end */
const story = (end) =>
  end.story.map(({ title, lines }) =>
    section(
      title,
      h(
        "ul.story",
        {},
        lines.map((line) => h("li", {}, line)),
      ),
    ),
  );

function dock() {
  const game = live.game?.number;
  const toLobby = () => act("lobby", { game });
  const late = standing();
  const full = sharesScreen() || live.room.seats.every(({ member, bot }) => member || bot);
  return h(
    "footer.dock",
    {},
    can("lobby")
      ? [
          late.length > 0 && h("p.prompt", {}, t("lobby.standing", { names: namesOf(late) })),
          h(
            "div.buttons",
            wary("end", full),
            button(t("end.lobby"), toLobby),
            button(t("end.again"), full ? start : toLobby, "primary"),
          ),
        ]
      : h(
          "p.prompt",
          {},
          t(late.some(({ id }) => id === live.you.id) ? "lobby.full" : "end.waiting"),
        ),
  );
}

/** @param {Game} game @param {Ending} end */
export function endScreen(game, end) {
  const seats = game.seats.map((seat) => lookOf(seat, end));
  return h(
    "main.end",
    {},
    h("div.stage", {}, ring(seats, verdict(game, end))),
    h(
      "div.side.stack",
      {},
      waitingList(),
      h(
        "div.buttons.after",
        {},
        pageLink("chart", t("end.review"), end.review, { target: "_blank" }),
        button([icon("log"), t("log")], openLog),
        pageLink("download", t("end.record"), end.record, { download: "" }),
      ),
      h("div.panel.stack", {}, h("h2", {}, t("end.story")), story(end), h("p", {}, end.text)),
      scoreTable(),
    ),
    dock(),
  );
}
