// The dial in the middle of the table: the sun or moon, and the time left.

import { h, redraw } from "../core/dom.js";
import { icon } from "../core/widgets.js";
import { t } from "../core/words.js";

const URGENT_SECONDS = 10;

/** @type {Clock | null} */
let clock = null;
let arrived = 0;
let ticker = 0;

/** @param {Clock | null} next */
export function setClock(next) {
  clock = next;
  arrived = performance.now();
  clearInterval(ticker);
  if (next?.running) ticker = setInterval(redraw, 500);
}

/** @param {Game} game */
export function dial({ night, paused }) {
  const sky = icon(paused ? "pause" : night ? "moon" : "sun");
  if (!clock) return h("div.dial", {}, sky);
  const left = Math.max(0, clock.left_ms - (clock.running ? performance.now() - arrived : 0));
  const seconds = Math.ceil(left / 1000);
  return h(
    "div.dial.timed",
    {
      role: "timer",
      "aria-label": t("seconds", { seconds }),
      states: { urgent: seconds <= URGENT_SECONDS },
      vars: { left: left / clock.total_ms },
    },
    h(
      "svg.arc",
      { viewBox: "0 0 40 40", "aria-hidden": true },
      h("circle", { cx: 20, cy: 20, r: 19, pathLength: 1 }),
    ),
    sky,
    h("b", {}, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`),
  );
}
