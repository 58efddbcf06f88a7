// The room as the stream last described it, and this browser's part in it.

import { recall, remember } from "../core/memory.js";
import { isolate, t } from "../core/words.js";

export const live = /** @type {Sections & {log: LogLine[], script: string}} */ ({});

/** room.js fills it in. */
export const device = {
  pass: /** @type {Pass} */ ({}),
  line: /** @type {Line} */ ({}),
  screen: false,
  online: true,
  reconnect() {},
  /** @type {(why: string) => void} */
  exit() {},
};

/** @param {string} name */
const deskKey = (name) => `${name}.${device.pass.room}.${device.pass.token.slice(0, 4)}`;

/** This member's unfinished work, which outlasts a reload. */
export const desk = {
  /** @param {string} name */
  get: (name) => recall(deskKey(name)),
  /** @param {string} name @param {unknown} value */
  set: (name, value) => remember(deskKey(name), value),
};

/** @param {string} action */
export const can = (action) => live.you.can.includes(action);

/** Whether others can join this room, each on a device of their own. */
export const isServed = () => !device.line.way;

/** Whether the game is played at one screen, and whether this is it. */
export const sharesScreen = () => live.room.seating !== "phones";
export const holdsTable = () => sharesScreen() && live.you.host;

/** The seat that this device acts for just now. */
export const ownSeat = () => live.scene?.for[0] ?? live.you.seat;
export const ownDecision = () => (live.scene ? live.scene.decision : live.decision);

/** The host, and a judge, run the evening. */
export const runsRoom = () => live.you.host || live.you.judge;

/** The judge, and a lone person among bots, have nobody to hide their screen from. @param {Game} game */
export const seesOpenly = (game) => live.you.judge || (game.lone && live.you.seat > 0);

/** @param {number} seat */
export function nameOf(seat) {
  const name = (live.game ?? live.room).seats[seat - 1]?.name;
  if (!name && live.game && seat === live.you.seat) return live.you.name; // a game played on
  const isBot = live.room.seats[seat - 1]?.bot || (live.game && !sharesScreen());
  return name || (isBot ? t("seat.a_bot") : "");
}

/** The number comes first, as it does at a table. @param {number} seat */
export const seatLabel = (seat) =>
  nameOf(seat)
    ? t("seat.named", { seat, name: isolate(nameOf(seat)) })
    : t("seat.number", { seat });

/** @param {number} id */
export const memberOf = (id) => live.room.members.find((member) => member.id === id);

/** @param {Member[]} members */
export const namesOf = (members) => members.map(({ name }) => isolate(name)).join(t("comma"));
