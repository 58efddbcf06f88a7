// What lies over the page: one sheet at a time, and a passing message.

import { h, redraw } from "../core/dom.js";
import { button, iconButton } from "../core/widgets.js";
import { t } from "../core/words.js";

const TOAST_MS = 5000;

/** @type {(() => Sheet) | null} */
let sheet = null;
let message = "";
let timer = 0;

/** @param {() => Sheet} view called at every redraw, so the sheet stays current */
export function openSheet(view) {
  sheet = view;
}

export function closeSheet() {
  // Closing, unlike removing, gives the focus back.
  document.querySelector("dialog")?.close();
  sheet = null;
}

/** Asks before what cannot be taken back. @param {string} title @param {string} text @param {() => unknown} go */
export function ask(title, text, go) {
  const agree = () => {
    closeSheet();
    return go();
  };
  openSheet(() => ({
    title,
    body: h("p", {}, text),
    foot: [button(t("cancel"), closeSheet), button(t("confirm"), agree, "primary")],
  }));
}

/** @param {string} text */
export function toast(text) {
  message = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => toast(""), TOAST_MS);
  redraw();
}

/** @param {Sheet} content @param {Child} inside */
function dialog({ title, body, foot }, inside) {
  const props = {
    "aria-label": title,
    after: (/** @type {HTMLDialogElement} */ element) => element.open || element.showModal(),
    oncancel: closeSheet,
    onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && closeSheet(),
  };
  return h(
    "dialog.sheet",
    { key: sheet, ...props },
    h(
      "header",
      {},
      h("h2", { tabindex: -1, autofocus: true }, title),
      iconButton("close", t("close"), closeSheet),
    ),
    h("div.body.stack", {}, body),
    foot && h("footer.buttons", {}, foot),
    inside,
  );
}

export function overlays() {
  const passing = h("div.toast", { role: "status" }, message && h("p", {}, message));
  return sheet ? dialog(sheet(), passing) : passing;
}
