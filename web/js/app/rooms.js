// The page's own rooms, one for each way in. Each is the room that a server would have.

import { recall, remember } from "../core/memory.js";
import { t } from "../core/words.js";
import { device, live } from "../room/live.js";
import { openRoom } from "../room/room.js";
import { call, listener, openShelf } from "./client.js";
import { playOnIfAsked } from "./play_on.js";
import { reviewOwnGame, saveOwnGame } from "./records.js";
import { ownStandings } from "./season.js";
import { unsavedBanner, writeShelf } from "./shelf.js";

/** What makes a new room into each way in. @type {Record<string, object[]>} */
export const ROOMS = {
  alone: [
    { do: "sit", seat: 1 },
    { do: "bots", on: true },
  ],
  table: [{ do: "seating", seating: "called" }],
  judge: [
    { do: "seating", seating: "notebook" },
    { do: "setup", seats: 12 },
  ],
  deck: [],
};

/** @param {string} way */
export const isPlaying = (way) => Boolean(recall(`playing.${way}`));

/** @param {string} way @returns {Promise<Pass>} */
async function makeRoom(way) {
  const name = way === "alone" ? recall("name") || t("app.player") : "";
  const pass = /** @type {Pass} */ (await call("create", { body: { name } }));
  for (const body of ROOMS[way]) await call("act", { ...pass, body });
  await writeShelf(new Map([[`pass/${way}`, JSON.stringify(pass)]]));
  return pass;
}

/** @param {string} way @returns {Line} */
const lineTo = (way) => ({
  way,
  post: ({ room, token }, body) => call("act", { room, token, body }),
  follow({ room, token }, { hear, gone, after }) {
    listener.ousted = () => gone("app.ousted");
    listener.hear = (message) => {
      hear(message);
      remember(`playing.${way}`, Boolean(live.game && !live.game.end) || null);
    };
    async function reopen() {
      const { error, message } = await call("listen", { room, token, after: Number(after() ?? 0) });
      if (!error) return;
      // The damaged room stays on the shelf, and the next visit opens a new one.
      await writeShelf(new Map([[`pass/${way}`, ""]]));
      remember(`playing.${way}`, null);
      gone("app.damaged", { why: message });
    }
    reopen();
    return { reopen, stop: () => (listener.hear = () => {}) };
  },
  banner: unsavedBanner,
  standings: () => ownStandings,
  openPage(url) {
    const [, number, page] = /games\/(\d+)\/(\w+)/.exec(url) ?? [];
    const { room, token } = device.pass;
    return (page === "record" ? saveOwnGame : reviewOwnGame)({ room, token, number: +number });
  },
});

/** @param {string} way @param {(why: string) => void} left */
export async function enterRoom(way, left) {
  const kept = (await openShelf(true)).get(`pass/${way}`);
  const pass = kept ? JSON.parse(kept) : await makeRoom(way);
  if (way === "alone") await playOnIfAsked(pass);
  openRoom(pass, false, lineTo(way), left);
}
