// The controls that sheets are made of.

import { h, valueOf } from "../core/dom.js";
import { button, icon, iconButton } from "../core/widgets.js";
import { catalog, t } from "../core/words.js";
import { device, nameOf, seatLabel } from "./live.js";

/** @param {Child} title @param {Child} [about] */
export const titled = (title, about) =>
  h("span.titled", {}, h("b", {}, title), about && h("small", {}, about));

/** A line of a menu. @param {string} name @param {Child} title @param {Child} about @param {() => unknown} onclick */
export const row = (name, title, about, onclick) =>
  h("button.row", { type: "button", onclick }, icon(name), titled(title, about), icon("next"));

/** @param {string} title @param {Child} about @param {boolean} on @param {() => unknown} onclick */
export const toggle = (title, about, on, onclick) =>
  h(
    "button.row",
    { type: "button", role: "switch", "aria-checked": on, onclick },
    titled(title, about),
    h("i.switch"),
  );

/** @param {Child} label @param {boolean} chosen @param {() => unknown} onclick */
export const chip = (label, chosen, onclick, props = {}) =>
  h("button.chip", { type: "button", "aria-pressed": chosen, onclick, ...props }, label);

/** One choice among a few. @param {Named[]} choices @param {string} chosen @param {(key: string) => unknown} choose */
export const tabs = (choices, chosen, choose) =>
  h(
    "div.tabs",
    {},
    choices.map(({ key, name }) => chip(name, key === chosen, () => choose(key))),
  );

/** @param {number[]} seats @param {Choice | number[]} chosen @param {(seat: number) => unknown} choose */
export const seatChips = (seats, chosen, choose) =>
  h(
    "div.grid",
    {},
    seats.map((seat) =>
      chip(
        [h("b", {}, seat), h("bdi", {}, nameOf(seat))],
        [chosen].flat().includes(seat),
        () => choose(seat),
        {
          "aria-label": seatLabel(seat),
        },
      ),
    ),
  );

/**
 * @param {string} name what is counted @param {Child} shown
 * @param {(() => unknown) | false | undefined} fewer @param {(() => unknown) | false | undefined} more
 */
export const stepper = (name, shown, fewer, more) =>
  h(
    "div.stepper",
    {},
    iconButton("minus", t("fewer", { name }), () => fewer && fewer(), !fewer),
    h("output", {}, shown),
    iconButton("plus", t("more", { name }), () => more && more(), !more),
  );

/** @param {string} title @param {Child[]} children */
export const section = (title, ...children) => h("section.part", {}, h("h3", {}, title), children);

/** A link to a page in this device's language. @param {string} name @param {string} label @param {string} url @param {object} props */
export function pageLink(name, label, url, props) {
  const { openPage } = device.line;
  if (openPage) return button([icon(name), label], () => openPage(url));
  const href = new URL(url, location.href);
  href.searchParams.set("lang", catalog.lang);
  return h("a.button.plain", { href: href.href, ...props }, icon(name), label);
}

/** One among many, under its title. @param {string} label @param {number} value @param {[number, string][]} options @param {(value: number) => unknown} choose */
export const dropDown = (label, value, options, choose) =>
  section(
    label,
    h(
      "select",
      {
        "aria-label": label,
        value: `${value}`,
        onchange: (/** @type {Event} */ event) => choose(Number(valueOf(event))),
      },
      options.map(([each, name]) =>
        h("option", { key: each, value: `${each}`, selected: each === value }, name),
      ),
    ),
  );
