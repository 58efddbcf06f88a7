// The line to a room on a server.

import { get, post } from "../core/api.js";
import { loadSprite, loadStyle } from "../core/widgets.js";
import { send } from "./outbox.js";
import { follow } from "./stream.js";

/** @type {Promise<unknown> | undefined} */
let looks;

/** Fetches what a room's screens are drawn with, too. @returns {Promise<Line>} */
export async function lineToServer() {
  const styles = ["room", "ring", "game", "shared", "standings"].map((name) => `/css/${name}.css`);
  await (looks ??= Promise.all([loadSprite("/art/emblems.svg"), ...styles.map(loadStyle)]));
  return {
    follow,
    post: ({ room, token }, body) => post(`/${room}/act`, body, token),
    standings: ({ room, token }) => ({
      read: (query) => get(`/${room}/standings`, query, token),
      amend: (fields) => send("amend", fields),
    }),
  };
}
