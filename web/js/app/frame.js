// The frame of the pages that are no room.

import { h } from "../core/dom.js";
import { iconButton, setTheme } from "../core/widgets.js";
import { t } from "../core/words.js";
import { stepper } from "../room/controls.js";
import { overlays, sheetIsOpen } from "../room/sheets.js";

export const goHome = () => (location.hash = "");

/** @param {string} title @param {Child} body @param {Child} [foot] */
export function framed(title, body, foot) {
  setTheme("dusk");
  return [
    h(
      "div.room.leaf",
      { inert: sheetIsOpen() },
      h("header.bar", {}, h("h1", {}, title), iconButton("home", t("app.home"), goHome)),
      h("main", {}, h("div.side.stack", {}, body), foot && h("footer.dock", {}, foot)),
    ),
    overlays(),
  ];
}

/** A refusal, with its line if it has one. @param {{line?: number, message?: string}} fault */
export const problem = ({ line, message = "" }) =>
  h("p.problem", { role: "alert" }, line ? t("app.at_line", { line, message }) : message);

/** @param {string} label @param {number} at from 1 @param {number} count @param {(to: number) => unknown} go */
export const pager = (label, at, count, go) =>
  h(
    "div.heading",
    {},
    h("b.titled", {}, label),
    stepper(
      label,
      `${at} / ${count}`,
      at > 1 && (() => go(at - 1)),
      at < count && (() => go(at + 1)),
    ),
  );
