// A reviewed game, taken up against bots in the room of a lone player.

import { h } from "../core/dom.js";
import { recall } from "../core/memory.js";
import { button, note } from "../core/widgets.js";
import { t } from "../core/words.js";
import { dropDown } from "../room/controls.js";
import { openSheet, toast } from "../room/sheets.js";
import { call } from "./client.js";

/** What that room is to start when it next opens. @type {Partial<EngineRequest> | null} */
let asked = null;

/** @param {Pass} pass */
export async function playOnIfAsked(pass) {
  if (!asked) return;
  const request = { ...pass, ...asked };
  asked = null;
  const { refusal, message = refusal?.message } = await call("play_on", request);
  if (message) toast(message);
}

/** @param {Partial<EngineRequest>} request */
function go(request) {
  asked = request;
  if (location.hash === "#alone") dispatchEvent(new Event("hashchange"));
  else location.replace("#alone"); // in place of the sheet, for the Back button
}

/** @param {Answer} review @param {{bytes: Uint8Array<ArrayBuffer>, game: number}} record */
export function offerToPlayOn({ starts, players, offer }, record) {
  const points = /** @type {{after: number, label: string, alive: number[]}[]} */ (starts);
  let { after, seat } = offer;
  function view() {
    const alive = points.find((point) => point.after === after)?.alive ?? [];
    if (!alive.includes(seat)) [seat] = alive;
    return {
      title: t("play_on"),
      body: [
        note(t("play_on.about")),
        dropDown(
          t("play_on.from"),
          after,
          points.map((point) => [point.after, point.label]),
          (value) => (after = value),
        ),
        dropDown(
          t("play_on.seat"),
          seat,
          alive.map((each) => [each, players[each - 1]]),
          (value) => (seat = value),
        ),
        recall("playing.alone") && h("p.problem", {}, t("play_on.leaves")),
      ],
      foot: button(t("play_on.go"), () => go({ ...record, after, seat }), "primary"),
    };
  }
  openSheet(view, { lasting: true });
}
