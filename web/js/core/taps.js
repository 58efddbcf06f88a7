// A tap does what was meant, once. Two things see to that on every screen: a shield takes the
// second half of a double tap, and buttons that have only just appeared cannot yet be hit.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 22;
const REACTION_MS = 600;
// Repeating these is meant, or harmless.
const UNSHIELDED = ".stepper, .peek, input, textarea, select";

/** @param {MouseEvent} click */
function shield({ target, detail, clientX: x, clientY: y }) {
  if (!detail || !(target instanceof Element) || target.closest(UNSHIELDED)) return;
  const box = target.closest("button, a")?.getBoundingClientRect() ?? new DOMRect(x, y);
  const left = Math.min(box.left, x - FINGER_PX);
  const top = Math.min(box.top, y - FINGER_PX);
  const cover = Object.assign(document.createElement("div"), { className: "shield" });
  Object.assign(cover.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${Math.max(box.right, x + FINGER_PX) - left}px`,
    height: `${Math.max(box.bottom, y + FINGER_PX) - top}px`,
  });
  // Phones move a tap to the nearest thing that listens, so the shield must be one.
  cover.onclick = cover.onmousedown = (event) => event.preventDefault();
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

export function shieldTaps() {
  document.getElementById("app")?.addEventListener("click", shield, { capture: true });
}

/** @type {WeakSet<HTMLElement>} */
const seen = new WeakSet();

/** @param {HTMLElement} element */
function holdOff(element) {
  if (seen.has(element)) return;
  seen.add(element);
  element.dataset.fresh = "";
  setTimeout(() => delete element.dataset.fresh, REACTION_MS);
}

/**
 * The props of a group of buttons that the game can change under a finger.
 * @param {unknown[]} meaning when this changes, the group takes no tap for a moment
 */
export const wary = (...meaning) => ({ key: meaning.join(), after: holdOff });
