// Before a game: people take their seats while the host chooses the board.

import { h, redraw } from "../core/dom.js";
import { button, emblem, icon, note } from "../core/widgets.js";
import { catalog, isolate, t } from "../core/words.js";
import { balance, deckStrip, openBook, rolesOf } from "./book.js";
import { chip, row, seatChips, section, stepper, titled } from "./controls.js";
import { connectionHelp, invitation, openInvite } from "./invite.js";
import { act, can, device, live, memberOf, seatLabel } from "./live.js";
import { inWeChat, openRejoin } from "./menu.js";
import { ring } from "./ring.js";

import { closeSheet, openSheet, toast } from "./sheets.js";
import { voiceControls } from "./voice.js";

const LONELY_MS = 45000;

/** Whether a host who is still alone has waited long enough to be offered help. */
let waitedLong = false;
setTimeout(() => {
  waitedLong = true;
  redraw();
}, LONELY_MS);

/** @param {RoomSeat} seat */
const isEmpty = (seat) => !seat.member && !seat.bot;

/** @param {string} action @param {object} fields */
const closing = (action, fields) => () => {
  closeSheet();
  return act(action, fields);
};

/** @param {RoomSeat} place */
function openSeat({ seat, member, bot }) {
  const others = live.room.seats.map((each) => each.seat).filter((other) => other !== seat);
  const mine = seat === live.you.seat;
  openSheet(() => ({
    title: seatLabel(seat),
    body: [
      !member && !device.screen && row("phone", t("seat.sit"), "", closing("sit", { seat })),
      mine && row("leave", t("seat.stand"), "", closing("sit", { seat: 0 })),
      can("bots") &&
        !member &&
        row("bot", t(bot ? "seat.unbot" : "seat.bot"), "", closing("bots", { on: !bot, seat })),
      can("remove") &&
        member > 0 &&
        !mine &&
        row("close", t("seat.remove"), "", closing("remove", { member })),
      can("swap") &&
        section(
          t("seat.swap"),
          seatChips(others, null, (other) => closing("swap", { seat, other, member, bot })()),
        ),
    ],
  }));
}

/** @param {RoomSeat} place @returns {SeatLook} */
function lookOf(place) {
  const { seat, bot } = place;
  const member = memberOf(place.member);
  const away = member?.connected === false;
  const free = !member && !device.screen;
  const sitsAtOnce = free && !(live.you.host && (live.you.seat || bot));
  const hasMenu = live.you.host || seat === live.you.seat;
  return {
    seat,
    badge: bot ? "bot" : away ? "away" : member?.host ? "gavel" : "",
    states: { empty: isEmpty(place) },
    said: [isEmpty(place) && t("seat.empty"), away && t("seat.away"), !!member?.host && t("host")],
    tap: sitsAtOnce ? () => act("sit", { seat }) : hasMenu && (() => openSeat(place)),
  };
}

function sizeStepper() {
  const { players } = live.setup;
  const usual = catalog.boards.filter((board) => board.usual).sort((a, b) => a.players - b.players);
  /** @param {Board | undefined} board */
  const take = (board) => board && (() => act("setup", { board: board.id }));
  return stepper(
    t("seats"),
    t("players", { count: players }),
    take(usual.filter((board) => board.players < players).at(-1)),
    take(usual.find((board) => board.players > players)),
  );
}

/** @param {number} seated */
const middle = (seated) => [
  h("p.count", {}, seated, h("small", {}, ` / ${live.setup.players}`)),
  can("setup") ? sizeStepper() : note(t("lobby.seated")),
];

/** Only a host needs the settings' code, so the guests never load it. */
const openSetup = () =>
  import("./setup.js").then(
    (setup) => setup.openSetup(),
    () => toast(t("unreachable")),
  );

function boardPanel() {
  const { title, deck, pace } = live.setup;
  const paceName = catalog.paces.find(({ key }) => key === pace)?.name;
  return h(
    "section.panel.stack",
    {},
    h(
      "div.heading",
      {},
      titled(h("h2", {}, title), paceName && t("lobby.pace", { pace: paceName })),
      can("setup")
        ? button([icon("sliders"), t("lobby.change")], openSetup, "small")
        : button([icon("book"), t("lobby.rules")], openBook, "small"),
    ),
    deckStrip(deck),
    balance(),
  );
}

export function scoreTable() {
  const { scores } = live.room;
  const rows = scores.map(({ name, wins, games }) =>
    h("li", {}, h("bdi", {}, name), h("span", {}, t("scores.line", { wins, games }))),
  );
  return rows.length > 0 && h("div.panel", {}, section(t("scores"), h("ol.scores", {}, rows)));
}

function onlookers() {
  const names = live.room.members
    .filter(({ seat, name }) => !seat && name)
    .map(({ name, judge }) => (judge ? t("judge.named", { name: isolate(name) }) : isolate(name)));
  return names.length > 0 && note(t("lobby.standing", { names: names.join(t("comma")) }));
}

function openRoleChoice() {
  /** @param {Role} role */
  const choice = ({ key, name }) =>
    chip([emblem(key), name], false, closing("start", { role: key }));
  openSheet(() => ({
    title: t("lone.role"),
    body: h("div.grid", {}, rolesOf(live.setup.deck).map(choice)),
    foot: button(t("lone.any"), closing("start", {}), "primary"),
  }));
}

/** Deals; a lone person among bots is first asked for a role. */
export function start() {
  const people = live.room.seats.filter(({ member }) => member);
  return people.length === 1 && live.you.seat ? openRoleChoice() : act("start");
}

/** @param {number} empty how many seats are free */
function dock(empty) {
  const standing = !live.you.seat && !live.you.judge && !device.screen;
  const host = live.room.members.find((member) => member.host)?.name || t("host");
  const status = empty
    ? t("lobby.empty", { count: empty })
    : t(live.you.host ? "lobby.ready" : "lobby.waiting", { name: isolate(host) });
  return h(
    "footer.dock",
    {},
    h("p.prompt", { "aria-live": "polite" }, standing && empty ? t("lobby.sit") : status),
    live.you.host &&
      h(
        "div.buttons",
        {},
        empty
          ? [
              button([icon("bot"), t("lobby.fill")], () => act("bots", { on: true })),
              button([icon("qr"), t("invite")], openInvite, "gold"),
            ]
          : button(t("lobby.start"), start, "primary", { key: "start" }),
      ),
  );
}

export function lobbyScreen() {
  const { seats, members } = live.room;
  const empty = seats.filter(isEmpty).length;
  const lonely = live.you.host && members.length === 1 && empty > 0 && waitedLong;
  return h(
    "main.lobby",
    {},
    h("div.stage", {}, ring(seats.map(lookOf), middle(seats.length - empty)), onlookers()),
    h(
      "div.side.stack",
      {},
      inWeChat && h("div.panel", {}, row("key", t("rejoin.code"), t("wechat.room"), openRejoin)),
      h("div.panel.wide-only", {}, invitation()),
      lonely && h("div.panel", {}, connectionHelp(true)),
      boardPanel(),
      (live.you.host || device.screen) && h("div.panel.stack", {}, voiceControls()),
      scoreTable(),
    ),
    dock(empty),
  );
}
