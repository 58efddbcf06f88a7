// Before a game: people take their seats while the host chooses the board.

import { h, redraw } from "../core/dom.js";
import { wary } from "../core/taps.js";
import { button, icon, note } from "../core/widgets.js";
import { isolate, t } from "../core/words.js";
import {
  balance,
  deckStrip,
  openBook,
  paceName,
  rulesInPlay,
  ruleValue,
  spareNote,
} from "./book.js";
import { pageLink, row, seatChips, section, stepper, tabs, titled } from "./controls.js";
import { start } from "./deal.js";
import { confirmed } from "./host.js";
import { connectionHelp, invitation, openInvite } from "./invite.js";
import {
  can,
  device,
  isServed,
  live,
  memberOf,
  namesOf,
  runsRoom,
  seatLabel,
  sharesScreen,
} from "./live.js";
import { inWeChat, openRejoin } from "./menu.js";
import { act, actOnLatest } from "./outbox.js";
import { admit, standing, waitingList } from "./people.js";
import { ring } from "./ring.js";
import { closing, openSheet, toast } from "./sheets.js";
import { standingsButton } from "./standings_sheet.js";
import { voiceControls } from "./voice.js";

const MIN_SEATS = 4;
const MAX_SEATS = 24;
const LONELY_MS = 45000;

/** Whether a host who is still alone has waited long enough to be offered help. */
let waitedLong = false;
setTimeout(() => {
  waitedLong = true;
  redraw();
}, LONELY_MS);

/** @param {RoomSeat} seat */
const isEmpty = (seat) => isServed() && !sharesScreen() && !seat.member && !seat.bot;

/** @param {string} action @param {object} fields */
const doing = (action, fields) => closing(() => act(action, fields));

/** @param {RoomSeat} place one that no member has */
function programRows({ seat, name, bot, agent }) {
  const out = agent ? t("seat.unagent", { name: isolate(name) }) : t("seat.unbot");
  /** @param {string} offer */
  const agentRow = (offer) =>
    row(
      "bot",
      t("seat.agent", { name: isolate(offer) }),
      t("seat.agent.about"),
      doing("bots", { on: true, seat, agent: offer }),
    );
  return [
    row("bot", bot ? out : t("seat.bot"), "", doing("bots", { on: !bot, seat })),
    ...(agent ? [] : live.room.agents.map(agentRow)),
  ];
}

/** @param {RoomSeat} place */
function openSeat(place) {
  const { seat, member, bot } = place;
  const others = live.room.seats.map((each) => each.seat).filter((other) => other !== seat);
  const mine = seat === live.you.seat;
  openSheet(() => ({
    title: seatLabel(seat),
    body: [
      !member && !device.screen && row("phone", t("seat.sit"), "", doing("sit", { seat })),
      mine && row("leave", t("seat.stand"), "", doing("sit", { seat: 0 })),
      ...(can("bots") && !member ? programRows(place) : []),
      can("remove") &&
        member > 0 &&
        !mine &&
        !memberOf(member)?.host &&
        row("close", t("seat.remove"), "", () => confirmed("remove", { member }, seatLabel(seat))),
      can("swap") &&
        section(
          t("seat.swap"),
          seatChips(others, null, (other) => doing("swap", { seat, other, member, bot })()),
        ),
    ],
  }));
}

/** @param {RoomSeat} place @returns {SeatLook} */
function lookOf(place) {
  const { seat, bot } = place;
  const member = memberOf(place.member);
  const away = member?.connected === false;
  const free = !member && !device.screen && can("sit");
  const isArranging = isServed() && runsRoom() && (live.you.seat || live.you.judge || bot);
  const sitsAtOnce = free && !isArranging;
  const hasMenu = isServed() && (runsRoom() || seat === live.you.seat);
  return {
    seat,
    badge: bot || (!isServed() && !member) ? "bot" : away ? "away" : member?.host ? "gavel" : "",
    states: { empty: isEmpty(place) },
    said: [isEmpty(place) && t("seat.empty"), away && t("seat.away"), !!member?.host && t("host")],
    tap: sitsAtOnce ? () => act("sit", { seat }) : hasMenu && (() => openSeat(place)),
  };
}

export function sizeStepper() {
  const { players } = live.setup;
  /** @param {number} by */
  const step = (by) => () => actOnLatest("setup", () => ({ seats: live.setup.players + by }));
  return stepper(
    t("seats"),
    t("players", { count: players }),
    players > MIN_SEATS && step(-1),
    players < MAX_SEATS && step(1),
  );
}

/** @param {number} seated */
const middle = (seated) => [
  isServed() && h("p.count", {}, seated, h("small", {}, ` / ${live.setup.players}`)),
  can("setup") ? sizeStepper() : note(t("lobby.seated")),
];

/** Only a host needs the settings' code, so the guests never load it. */
const openSetup = () =>
  import("./setup.js").then(
    (setup) => setup.openSetup(),
    () => toast(t("unreachable")),
  );

/** The rules that the host has set, and any that the board has of its own. */
function ruleSummary() {
  const { rules, chosen } = live.setup;
  const notable = rulesInPlay().filter(
    ({ key, usual }) => chosen.includes(key) || rules[key] !== usual,
  );
  const texts = notable.map((rule) => t("lobby.rule", { rule: rule.name, value: ruleValue(rule) }));
  return texts.length > 0 && note(texts.join(" · "));
}

export function boardPanel() {
  const { title, deck } = live.setup;
  return h(
    "section.panel.stack",
    {},
    h(
      "div.heading",
      {},
      titled(h("h2", {}, title), paceName()),
      can("setup")
        ? button([icon("sliders"), t("lobby.change")], openSetup, "small")
        : button([icon("book"), t("lobby.rules")], openBook, "small"),
    ),
    deckStrip(deck),
    spareNote(),
    ruleSummary(),
    balance(),
  );
}

export function scoreTable() {
  const { scores } = live.room;
  const rows = scores.map(({ name, wins, games }) =>
    h("li", {}, h("bdi", {}, name), h("span", {}, t("scores.line", { wins, games }))),
  );
  return [
    rows.length > 0 && h("div.panel", {}, section(t("scores"), h("ol.scores", {}, rows))),
    standingsButton(),
  ];
}

function judgeNote() {
  const judge = live.room.members.find((member) => member.judge);
  return judge && note(t("judge.named", { name: isolate(judge.name) }));
}

/** Whoever is here and standing sits down first: a newcomer means to play, not to watch. */
async function fillWithBots() {
  const empty = live.room.seats.filter(isEmpty).length;
  for (const member of standing().slice(0, empty)) await admit(member);
  await act("bots", { on: true });
}

/** @param {number} empty how many seats are free */
function status(empty) {
  const waiting = standing();
  const host = live.room.members.find((member) => member.host)?.name || t("host");
  if (waiting.some(({ id }) => id === live.you.id)) {
    const free = live.room.seats.some(({ member }) => !member);
    return t(free ? "lobby.sit" : runsRoom() ? "lobby.full.own" : "lobby.full");
  }
  if (!isServed()) return t("lobby.alone");
  if (empty) return t("lobby.empty", { count: empty });
  if (!runsRoom()) return t("lobby.waiting", { name: isolate(host) });
  return waiting.length ? t("lobby.standing", { names: namesOf(waiting) }) : t("lobby.ready");
}

/** @param {number} empty */
const dock = (empty) =>
  h(
    "footer.dock",
    {},
    h("p.prompt", { "aria-live": "polite" }, status(empty)),
    can("start") &&
      h(
        "div.buttons",
        wary("lobby", empty > 0),
        empty
          ? [
              button([icon("bot"), t("lobby.fill")], fillWithBots),
              button([icon("qr"), t("invite")], openInvite, "gold"),
            ]
          : button(t("lobby.start"), start, "primary"),
      ),
  );

const voicePanel = () => h("div.panel.stack", {}, voiceControls());

export function lastReview() {
  const { review } = live.room;
  return review && pageLink("chart", t("lobby.review"), review, { target: "_blank" });
}

/** A served room may also be played at its host's screen alone. */
export function seatingPanel() {
  const ways = ["phones", "called", "notebook"].map((key) => ({ key, name: t(`seating.${key}`) }));
  const chosen = live.room.seating === "round" ? "called" : live.room.seating;
  const choice = tabs(ways, chosen, (seating) => act("seating", { seating }));
  return isServed() && can("seating") && h("div.panel", {}, section(t("seating"), choice));
}

const deckScreen = () =>
  h(
    "main.lobby.deck-only",
    {},
    h(
      "div.side.stack",
      {},
      h("div.heading", {}, note(t("app.deck.about")), sizeStepper()),
      boardPanel(),
    ),
  );

export function lobbyScreen() {
  if (device.line.way === "deck") return deckScreen();
  const { seats, members } = live.room;
  const empty = seats.filter(isEmpty).length;
  const lonely = live.you.host && members.length === 1 && empty > 0 && waitedLong;
  return h(
    "main.lobby",
    {},
    h("div.stage", {}, ring(seats.map(lookOf), middle(seats.length - empty)), judgeNote()),
    h(
      "div.side.stack",
      {},
      isServed() &&
        inWeChat &&
        h("div.panel", {}, row("key", t("rejoin.code"), t("wechat.room"), openRejoin)),
      isServed() && h("div.panel.wide-only", {}, invitation()),
      lonely && h("div.panel", {}, connectionHelp(true)),
      (empty === 0 || runsRoom()) && members.length > 1 && waitingList(),
      device.screen && voicePanel(),
      boardPanel(),
      live.you.host && !device.screen && voicePanel(),
      seatingPanel(),
      scoreTable(),
      lastReview(),
    ),
    dock(empty),
  );
}
