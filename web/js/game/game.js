// The game in progress, for a player, an onlooker, the judge or the table screen.

import { h } from "../core/dom.js";
import { button, emblem, icon, note } from "../core/widgets.js";
import { roleOf, t } from "../core/words.js";
import { deckStrip } from "../room/book.js";
import { openHostTools } from "../room/host.js";
import { act, can, device, live, memberOf, seatLabel } from "../room/live.js";
import { start } from "../room/lobby.js";
import { ring } from "../room/ring.js";
import { hasSeenCard, peekButton } from "./card.js";
import { dial } from "./clock.js";
import { interruptions, openActions, openInterruption } from "./interrupt.js";
import { feed, openLog, seesOpenly } from "./log.js";
import { answerButtons, isPicked, pick, picksSeats, privateHints, question } from "./prompt.js";
import { talkButton, talkKinds } from "./talk.js";

/** Which packmates point at a seat; a final pick is underlined. @param {Game} game @param {number} seat */
const pointers = (game, seat) => game.seats.filter(({ points }) => points === seat);

/** @param {Game} game @param {GameSeat} place @param {MoveOption | null} option @returns {SeatLook} */
function lookOf(game, { seat, alive, sheriff, role, tags, secret_tags }, option) {
  const legal = Boolean(option && picksSeats(option) && option.choices.includes(seat));
  const open = seesOpenly(game);
  const shown = open && role ? roleOf(role) : null;
  const labels = [
    ...new Set([...(shown ? [shown.name] : []), ...(open ? secret_tags : []), ...tags]),
  ];
  const { member } = live.room.seats[seat - 1];
  const away = memberOf(member)?.connected === false;
  const speaking = game.speaker === seat;
  const pointing = pointers(game, seat);
  const marks = pointing.map((wolf) => h("i", { states: { final: wolf.picked } }, wolf.seat));
  return {
    seat,
    face: shown ? emblem(shown.key) : undefined,
    tag: labels.at(-1),
    badge: sheriff ? "star" : away ? "away" : "",
    marks: marks.length > 0 && h("span.marks", {}, marks),
    states: { dead: !alive, speaking, sheriff, awaited: game.waiting.includes(seat) },
    said: [
      !alive && t("seat.dead"),
      sheriff && t("seat.sheriff"),
      speaking && t("seat.speaking"),
      away && t("seat.away"),
      ...labels,
      ...pointing.map((wolf) =>
        t(wolf.picked ? "seat.picked" : "seat.pointed", { seat: wolf.seat }),
      ),
    ],
    pressed: legal ? isPicked(seat) : undefined,
    tap: legal && (() => option && pick(option, seat)),
  };
}

/** @param {Game} game */
function middle(game) {
  const alive = game.seats.filter((seat) => seat.alive).length;
  if (live.room.phase === "deal") return [emblem(""), note(t("deal.look"))];
  return [
    dial(game),
    game.paused
      ? h("p.now", {}, t("paused"))
      : game.speaker
        ? h("p.now", {}, seatLabel(game.speaker))
        : note(t("alive", { alive, count: game.seats.length })),
  ];
}

/** What to tell someone who has nothing to answer. @param {Game} game */
function status(game) {
  const { seat, judge } = live.you;
  if (game.paused) return t("status.paused");
  if (seat && !game.seats[seat - 1].alive) return t("status.dead");
  if (game.free_discussion) return t("status.free");
  if (game.speaker) return t("status.speaking", { who: seatLabel(game.speaker) });
  if (judge) return t("status.judge");
  if (game.night) return t("status.night");
  return t(seat ? "status.waiting" : "status.watching");
}

/** @param {Game} game */
function idleButtons(game) {
  // Everyone knows who is standing for sheriff, so withdrawing need not hide with the secret moves.
  const withdraw = interruptions().find(({ verb }) => verb === "withdraw");
  const redeal = async () => (await act("lobby", { game: game.number })) && start();
  return [
    withdraw && button(withdraw.label, () => openInterruption(withdraw)),
    game.free_discussion && talkKinds().length > 0 && talkButton(),
    game.free_discussion &&
      can("advance") &&
      button(t("host.vote_now"), () => act("advance", { id: game.turn }), "gold"),
    game.paused && can("resume") && button(t("host.resume"), () => act("resume"), "gold"),
    can("skip") && game.lone && button(t("lone.redeal"), redeal),
    can("skip") && button(t("lone.finish"), () => act("skip"), "gold"),
  ];
}

/** @param {Game} game @param {MoveOption | null} asked */
function dock(game, asked) {
  const hints = privateHints(game);
  return h(
    "footer.dock",
    { states: { asking: asked } },
    h(
      "div.question",
      { "aria-live": "polite" },
      hints.length > 0 && h("p.hints", {}, hints.join(" ")),
      h("p.prompt", {}, asked?.prompt ?? status(game)),
    ),
    h("div.buttons", {}, asked ? answerButtons(game, asked) : idleButtons(game)),
    toolBar(),
  );
}

/** @param {Game} game */
function dealDock(game) {
  const count = game.waiting.length;
  const waiting = t("deal.waiting", { count, seats: game.waiting.join(t("comma")) });
  const mustLook = game.waiting.includes(live.you.seat);
  return h(
    "footer.dock",
    {},
    h("p.prompt", { "aria-live": "polite" }, mustLook ? t("deal.remember") : waiting),
    h(
      "div.buttons",
      {},
      mustLook
        ? button(t("deal.ready"), () => act("ready"), "primary", { disabled: !hasSeenCard() })
        : can("advance") && button(t("deal.begin"), () => act("advance", { id: game.turn })),
    ),
  );
}

function toolBar() {
  /** @param {string} name @param {string} label @param {() => unknown} onclick */
  const tool = (name, label, onclick) =>
    h("button", { type: "button", onclick }, icon(name), label);
  const { seat, host } = live.you;
  return h(
    "nav.tools",
    {},
    (host || !device.screen) && tool("log", t("log"), openLog),
    seat > 0 && peekButton("tool", [icon("eye"), t("card.hold")]),
    seat > 0 && tool("bolt", t("act"), openActions),
    host && tool("gavel", t("host"), openHostTools),
  );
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
        ? peekButton("card.back", cardBack)
        : ring(seats, middle(game), Boolean(asked && picksSeats(asked))),
    ),
    h("div.side.feed", {}, dealing ? boardSummary() : feed(game)),
    dealing ? dealDock(game) : dock(game, asked),
  );
}
