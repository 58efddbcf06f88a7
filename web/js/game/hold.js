// A phone lies face up on the table, so its owner's secrets show only under a held finger.

import { h, redraw } from "../core/dom.js";
import { desk, live } from "../room/live.js";

const KEYBOARD = -1;

/** The pointer that is holding, so that another finger may tap meanwhile. @type {number | null} */
let holder = null;

export const isHeld = () => holder !== null;

export const hasLooked = () => desk.get("looked") === live.game?.number;

export function letGo() {
  holder = null;
  redraw();
}

/** @param {number} pointer */
function hold(pointer) {
  holder = pointer;
  desk.set("looked", live.game?.number);
}

// The button may be redrawn away from under the finger, so its release counts anywhere.
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, ({ pointerId }) => [pointerId, KEYBOARD].includes(holder ?? 0) && letGo());
}
addEventListener("blur", letGo);
document.addEventListener("visibilitychange", letGo);

/** A keyboard or screen reader cannot hold, so its click shows and hides. @param {string} look @param {Child} face */
export const holdButton = (look, face) =>
  h(
    `button.peek.${look}`,
    {
      type: "button",
      "aria-pressed": isHeld(),
      onpointerdown: (/** @type {PointerEvent} */ { pointerId }) => hold(pointerId),
      onclick: (/** @type {MouseEvent} */ { detail }) =>
        detail || (isHeld() ? letGo() : hold(KEYBOARD)),
      onblur: () => holder === KEYBOARD && letGo(),
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    },
    face,
  );
