// The tools of the host and the judge. They show nothing that other players do not know.

import { h } from "../core/dom.js";
import { note } from "../core/widgets.js";
import { isolate, t } from "../core/words.js";
import { openNote } from "../game/note.js";
import { row, seatChips } from "./controls.js";
import { can, isServed, live, memberOf, seatLabel, sharesScreen } from "./live.js";
import { act } from "./outbox.js";
import { ask, closing, openSheet } from "./sheets.js";

/** @param {string} title @param {() => Child} body */
const openTool = (title, body) => openSheet(() => ({ title, body: body() }), { lasting: true });

/** @param {Member} member */
const memberName = ({ name, seat }) => (seat ? seatLabel(seat) : isolate(name));

/** @param {string} action @param {object} [fields] @param {string} name what it is done to */
export const confirmed = (action, fields, name = "") =>
  ask(t(`host.${action}`), t(`host.${action}.ask`, { name }), () => act(action, fields));

/** It ends the step that the question names, and no later one. */
export function moveOn(key = "advance") {
  const { turn, title = "", waiting = [], speaker, free_discussion } = live.game ?? {};
  const endsSpeech = key === "advance" && speaker && !free_discussion;
  const text = t(endsSpeech ? "host.advance.ask_speech" : `host.${key}.ask`, {
    name: endsSpeech ? seatLabel(speaker) : title,
    seats: waiting.map(seatLabel).join(t("comma")),
  });
  ask(t(`host.${key}`), text, () => act("advance", { id: turn }));
}

/**
 * @param {string} action @param {(member: Member) => boolean} fits
 * @param {(member: Member) => unknown} [choose] @param {Child} [first]
 */
function pickMember(action, fits, choose, first) {
  /** @param {Member} member */
  const confirm = (member) => confirmed(action, { member: member.id }, memberName(member));
  /** @param {Member} member */
  const choice = (member) =>
    row("phone", memberName(member), member.connected === false && t("seat.away"), () =>
      (choose ?? confirm)(member),
    );
  openTool(t(`host.${action}`), () => {
    const members = live.room.members.filter((member) => member.name && fits(member));
    return [
      h("div", {}, first, members.map(choice)),
      members.length === 0 && note(t("host.nobody", { code: live.room.code })),
    ];
  });
}

/** @param {Member} member */
const isOther = ({ id }) => id !== live.you.id;

/** @param {Member} member */
const isHere = ({ connected }) => connected !== false;

/** @param {Member} member */
const isFree = (member) => !member.seat && !member.judge && isHere(member);

/** @param {number} seat @param {string} name the heir's @param {string} action @param {object} fields */
function confirmHandover(seat, name, action, fields) {
  const { bot } = live.room.seats[seat - 1];
  const own = action === "vouch" ? "moving" : "own";
  const when = bot || sharesScreen() ? "now" : seat === live.you.seat ? own : "soon";
  const text = t("host.handover.ask", { seat: seatLabel(seat), name });
  ask(t("host.handover"), `${text} ${t(`host.handover.${when}`)}`, () => act(action, fields));
}

/** A person who comes back under another name stays one person. @param {number} seat @param {Member} heir */
function askWho(seat, heir) {
  const name = isolate(heir.name);
  const old = memberOf(live.room.seats[seat - 1].member);
  const asOther = () => confirmHandover(seat, name, "handover", { seat, member: heir.id });
  if (!old) return asOther();
  const asSame = () => confirmHandover(seat, name, "vouch", { member: heir.id, is: old.id });
  const words = { name, old: isolate(old.name) };
  openTool(t("host.who", words), () =>
    h(
      "div",
      {},
      row("phone", t("host.who.same", words), t("host.who.same.about"), asSame),
      row("swap", t("host.who.other"), t("host.who.other.about", words), asOther),
    ),
  );
}

/** @param {number} seat */
function pickHeir(seat) {
  const toBot = () => confirmHandover(seat, t("host.a_bot"), "handover", { seat, member: 0 });
  if (sharesScreen()) return toBot();
  const { bot, agent } = live.room.seats[seat - 1];
  const botRow = (!bot || agent) && row("bot", t("seat.a_bot"), "", toBot);
  pickMember("handover", isFree, (heir) => askWho(seat, heir), botRow);
}

function pickSeat() {
  const seats = live.room.seats.map(({ seat }) => seat);
  openTool(t("host.which_seat"), () => seatChips(seats, null, pickHeir));
}

function pickJudge() {
  const dismiss = closing(() => act("judge", { member: 0 }));
  const judged = live.room.members.some(({ judge }) => judge);
  pickMember("judge", isFree, undefined, judged && row("close", t("host.no_judge"), "", dismiss));
}

/** @param {Rewind} point */
function rewindRow({ id, title, speaker, undoes_night }) {
  const name = speaker ? `${title} · ${seatLabel(speaker)}` : title;
  const text = [t("host.rewind.ask", { name }), undoes_night ? t("host.rewind.night") : ""];
  return row(undoes_night ? "moon" : "undo", name, undoes_night && t("host.rewind.replays"), () =>
    ask(t("host.rewind"), text.join(" "), () => act("rewind", { id })),
  );
}

/** The list stands still while it is read. A point that has lapsed meanwhile is refused with why. */
function pickRewind() {
  const points = live.game?.rewinds ?? [];
  openTool(t("host.rewind"), () => [
    note(t(points.length ? "host.rewind.which" : "host.rewind.none")),
    h("div", {}, points.map(rewindRow)),
  ]);
}

/**
 * A ruling is sent for the moment in which it is confirmed: speeches go on while the host decides.
 * @param {string} action @param {object} fields @param {string} name
 */
const confirmRuling = (action, fields, name) =>
  ask(t(`host.${action}`), t(`host.${action}.ask`, { name }), () =>
    act(action, { id: live.game?.turn, ...fields }),
  );

function pickOffender() {
  const living = live.game?.seats.filter(({ alive }) => alive).map(({ seat }) => seat) ?? [];
  /** @param {number} seat */
  const choose = (seat) => confirmRuling("foul", { seat }, seatLabel(seat));
  openTool(t("host.foul"), () => [note(t("host.foul.about")), seatChips(living, null, choose)]);
}

function pickResult() {
  /** @param {string} result */
  const choice = (result) =>
    row("gavel", t(`end.${result}`), "", () =>
      confirmRuling("declare", { result }, t(`end.${result}`)),
    );
  openTool(t("host.declare"), () => h("div", {}, ["village", "wolves", "draw"].map(choice)));
}

function tools() {
  const { game } = live;
  const playing = Boolean(game && !game.end);
  /** @param {Member} member */
  const removable = (member) => isOther(member) && !member.host && !(playing && member.seat);
  /** @type {[string, string, () => unknown][]} */
  const all = [
    ["pause", "pause", closing(() => act("pause"))],
    ["resume", "play", closing(() => act("resume"))],
    ["advance", "skip", () => moveOn()],
    ["rewind", "undo", pickRewind],
    ["note", "talk", openNote],
    ["foul", "bolt", pickOffender],
    ["declare", "check", pickResult],
    ["handover", "swap", pickSeat],
    ["judge", "eye", pickJudge],
    ["host", "gavel", () => pickMember("host", (member) => isOther(member) && isHere(member))],
    ["remove", "close", () => pickMember("remove", removable)],
    ["lobby", "leave", () => confirmed("lobby", { game: game?.number })],
  ];
  const needless = [
    !playing && "lobby",
    live.scene?.notebook && ["advance", "note"],
    !isServed() && ["judge", "host", "remove", !sharesScreen() && "handover"],
  ].flat();
  return all
    .filter(([action]) => can(action) && !needless.includes(action))
    .map(([action, name, go]) => row(name, t(`host.${action}`), t(`host.${action}.about`), go));
}

export const openHostTools = () => openTool(t("host.tools"), () => h("div", {}, tools()));
