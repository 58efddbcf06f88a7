// The host's tools. They show nothing that other players do not know.

import { h } from "../core/dom.js";
import { note } from "../core/widgets.js";
import { isolate, t } from "../core/words.js";
import { row, seatChips } from "./controls.js";
import { act, can, live, seatLabel } from "./live.js";
import { ask, closeSheet, openSheet } from "./sheets.js";

/** @param {Member} member */
const memberName = ({ name, seat }) => (seat ? seatLabel(seat) : isolate(name));

/** @param {string} action @param {object} [fields] */
const confirmed = (action, fields, name = "") =>
  ask(t(`host.${action}`), t(`host.${action}.ask`, { name }), () => act(action, fields));

/** @param {string} action @param {(member: Member) => boolean} fits @param {Child} [first] */
function pickMember(action, fits, fields = {}, first) {
  /** @param {Member} member */
  const choice = (member) =>
    row("phone", memberName(member), "", () =>
      confirmed(action, { ...fields, member: member.id }, memberName(member)),
    );
  openSheet(() => {
    const members = live.room.members.filter((member) => member.name && fits(member));
    return {
      title: t(`host.${action}`),
      body: [
        h("div", {}, first, members.map(choice)),
        members.length === 0 && note(t("host.nobody", { code: live.room.code })),
      ],
    };
  });
}

/** @param {Member} member */
const isFree = ({ seat, judge }) => !seat && !judge;

/** @param {Member} member */
const isOther = ({ id }) => id !== live.you.id;

/** @param {number} seat */
function pickHeir(seat) {
  const toBot = () => confirmed("handover", { seat, member: 0 }, t("host.a_bot"));
  const bot = !live.room.seats[seat - 1].bot && row("bot", t("seat.a_bot"), "", toBot);
  pickMember("handover", isFree, { seat }, bot);
}

function pickSeat() {
  const seats = live.room.seats.map(({ seat }) => seat);
  openSheet(() => ({ title: t("host.which_seat"), body: seatChips(seats, null, pickHeir) }));
}

/** @param {string} action @param {object} [fields] */
function atOnce(action, fields) {
  closeSheet();
  return act(action, fields);
}

function pickJudge() {
  const dismiss = row("close", t("host.no_judge"), "", () => atOnce("judge", { member: 0 }));
  pickMember("judge", isFree, {}, live.room.members.some(({ judge }) => judge) && dismiss);
}

function tools() {
  const { game } = live;
  const playing = Boolean(game && !game.end);
  const turn = { id: game?.turn };
  /** @type {[string, string, boolean, () => unknown][]} */
  const all = [
    ["pause", "pause", !game?.paused, () => atOnce("pause")],
    ["resume", "play", Boolean(game?.paused), () => atOnce("resume")],
    ["advance", "skip", true, () => confirmed("advance", turn)],
    ["undo", "undo", true, () => confirmed("undo", turn)],
    ["restart_night", "moon", true, () => confirmed("restart_night", turn)],
    ["handover", "swap", true, pickSeat],
    ["judge", "eye", true, pickJudge],
    ["host", "gavel", true, () => pickMember("host", isOther)],
    [
      "remove",
      "close",
      true,
      () => pickMember("remove", (m) => isOther(m) && !(playing && m.seat)),
    ],
    ["lobby", "leave", playing, () => confirmed("lobby", { game: live.game?.number })],
  ];
  return all
    .filter(([action, , fits]) => fits && can(action))
    .map(([action, name, , go]) => row(name, t(`host.${action}`), t(`host.${action}.about`), go));
}

export const openHostTools = () =>
  openSheet(() => ({ title: t("host.tools"), body: h("div", {}, tools()) }));
