// The room as the stream last described it, and the way to act on it.

import { post } from "../core/api.js";
import { isolate, t } from "../core/words.js";
import { toast } from "./sheets.js";

export const live = /** @type {Sections & {log: LogLine[]}} */ ({});

/** This browser's part in the room. room.js fills it in. */
export const device = {
  pass: /** @type {Pass} */ ({}),
  screen: false,
  online: true,
  reconnect() {},
  exit() {},
};

/** @param {string} action */
export const can = (action) => live.you.can.includes(action);

/**
 * @param {string} action @param {object} fields
 * @returns {Promise<any>} the answer, or null once the refusal has been shown
 */
export async function act(action, fields = {}) {
  const { room, token } = device.pass;
  try {
    return await post(`/${room}/act`, { do: action, ...fields }, token);
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    if (name !== "stale") toast(message);
    return null;
  }
}

/** @param {number} seat */
export function nameOf(seat) {
  const name = (live.game ?? live.room).seats[seat - 1]?.name;
  return name || (live.room.seats[seat - 1]?.bot ? t("seat.a_bot") : "");
}

/** The number comes first, as it does at a table. @param {number} seat */
export const seatLabel = (seat) => t("seat.named", { seat, name: isolate(nameOf(seat)) }).trim();

/** @param {number} id */
export const memberOf = (id) => live.room.members.find((member) => member.id === id);
