// What lies over the page: one sheet at a time, and passing messages.

import { h, redraw } from "../core/dom.js";
import { button, iconButton } from "../core/widgets.js";
import { t } from "../core/words.js";

const TOAST_MS = 5000;
const MAX_TOASTS = 3;
const INPUT_METHOD_CODE = 229;

/** @type {({view: () => Sheet} & SheetOptions) | null} */
let sheet = null;
/** @type {Element | null} */
let opener = null;
/** @type {{text: string}[]} */
let toasts = [];

export const sheetIsOpen = () => sheet !== null;

/**
 * @param {() => Sheet} view called at every redraw, so the sheet stays current
 * @param {SheetOptions} options
 */
export function openSheet(view, options = {}) {
  if (!sheet) opener = document.activeElement;
  sheet = { view, ...options };
  // This gives the Back button something to undo.
  if (!history.state?.sheet) history.pushState({ sheet: true }, "");
}

export function closeSheet() {
  const closed = sheet;
  sheet = null;
  redraw();
  if (closed) queueMicrotask(() => !sheet && opener instanceof HTMLElement && opener.focus());
  closed?.onclose?.();
}

export const closeSecretSheet = () => sheet?.lasting || closeSheet();

/** A sheet with nothing left to offer must not cover the next question. */
export function closeLapsedSheet() {
  const why = sheet?.lapsed?.();
  if (!why) return;
  closeSheet();
  toast(why);
}

/**
 * An input method's Enter only picks a word, and its Escape drops one. Safari has stopped composing
 * by then, and tells only by the code.
 * @param {KeyboardEvent} event @param {string} key
 */
export const isKey = (event, key) =>
  event.key === key && !event.isComposing && event.keyCode !== INPUT_METHOD_CODE;

addEventListener("popstate", closeSheet);
addEventListener("keydown", (event) => isKey(event, "Escape") && closeSheet());

// An iPhone lays its keyboard over the page, so the sheet is told how much is covered.
for (const type of ["resize", "scroll"]) {
  visualViewport?.addEventListener(type, () => {
    const { height, offsetTop, scale } = /** @type {VisualViewport} */ (visualViewport);
    const covered = scale > 1 ? 0 : Math.max(0, innerHeight - height - offsetTop);
    document.documentElement.style.setProperty("--keyboard", `${covered}px`);
  });
}

/** A handler that closes the sheet first. @param {() => unknown} go */
export const closing = (go) => () => {
  closeSheet();
  return go();
};

/** Asks before what cannot be taken back. @param {string} title @param {string} text @param {() => unknown} go */
export function ask(title, text, go) {
  const view = () => ({
    title,
    body: h("p", {}, text),
    foot: [button(t("cancel"), closeSheet), button(t("confirm"), closing(go), "primary")],
  });
  openSheet(view, { lasting: true });
}

/** @param {string} text */
export function toast(text) {
  const message = { text };
  toasts = [...toasts.filter((other) => other.text !== text), message].slice(-MAX_TOASTS);
  setTimeout(() => {
    toasts = toasts.filter((other) => other !== message);
    redraw();
  }, TOAST_MS);
  redraw();
}

/** @param {HTMLElement} element */
function takeFocus(element) {
  if (!element.contains(document.activeElement)) element.querySelector("h2")?.focus();
}

/** It is not a modal dialog, which would lie above the shield against double taps. @param {Sheet} content */
const dialog = ({ title, body, foot }) =>
  h(
    "div.scrim",
    {
      onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && closeSheet(),
    },
    h(
      "dialog.sheet",
      { key: sheet, open: true, "aria-modal": true, "aria-label": title, after: takeFocus },
      h(
        "header",
        {},
        h("h2", { tabindex: -1 }, title),
        iconButton("close", t("close"), closeSheet),
      ),
      h("div.body.stack", {}, body),
      foot && h("footer.buttons", {}, foot),
    ),
  );

export const overlays = () => [
  sheet && dialog(sheet.view()),
  h(
    "div.toast",
    { role: "status" },
    toasts.map(({ text }) => h("p", { key: text }, text)),
  ),
];
