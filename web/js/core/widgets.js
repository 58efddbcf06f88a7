// Small pieces that every screen uses.

import { h, valueOf } from "./dom.js";
import { switchLanguage, t } from "./words.js";

/** Adds an SVG file's drawings to the page, for icon() and emblem(). @param {string} url */
export async function loadSprite(url) {
  const text = await (await fetch(url)).text();
  document.body.append(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
}

/** @param {string} href */
export const loadStyle = (href) =>
  new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });

/** @param {string} kind @param {number} size @param {string} id */
const drawing = (kind, size, id) =>
  h(
    `svg.${kind}`,
    { viewBox: `0 0 ${size} ${size}`, "aria-hidden": true },
    h("use", { href: `#${id}` }),
  );

/** @param {string} name */
export const icon = (name) => drawing("icon", 24, `icon-${name}`);

/** A role with no drawing of its own gets the plain seal. @param {string} role */
export const emblem = (role) =>
  drawing("emblem", 48, document.getElementById(`emblem-${role}`)?.id ?? "emblem");

/** @param {Child} label @param {() => unknown} onclick @param {string} look @param {object} props */
export const button = (label, onclick, look = "plain", props = {}) =>
  h(`button.button.${look}`, { type: "button", onclick, ...props }, label);

/** @param {string} name @param {string} label @param {() => unknown} onclick */
export const iconButton = (name, label, onclick, disabled = false) =>
  h("button.round", { type: "button", "aria-label": label, disabled, onclick }, icon(name));

/** A text box under its label. @param {string} label @param {(text: string) => void} change */
export const field = (label, change, props = {}) =>
  h(
    "label.field",
    {},
    h("span", {}, label),
    h("input", {
      autocomplete: "off",
      oninput: (/** @type {Event} */ event) => change(valueOf(event)),
      ...props,
    }),
  );

/** @param {() => unknown} submit @param {Child[]} children */
export const form = (submit, ...children) =>
  h(
    "form.stack",
    {
      onsubmit: (/** @type {Event} */ event) => {
        event.preventDefault();
        return submit();
      },
    },
    children,
  );

/** @param {Child} text */
export const note = (text) => h("p.note", {}, text);

/** The top of a first screen. */
export const masthead = () => [
  h(
    "header",
    {},
    button([icon("globe"), t("other_language")], switchLanguage, "link"),
    h("h1", {}, h("i.logo"), "Gavel"),
    h("p", {}, t("home.tagline")),
  ),
  h("div.skyline"),
];

/** @param {"dusk" | "night" | "day"} theme */
export function setTheme(theme) {
  const root = document.documentElement;
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  const colour = getComputedStyle(root).getPropertyValue("--ground");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}
