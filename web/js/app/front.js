// The first screen, with its four ways in, and the cover over a game that has been reloaded.

import { h } from "../core/dom.js";
import { button, icon, masthead, note, setTheme } from "../core/widgets.js";
import { t } from "../core/words.js";
import { row } from "../room/controls.js";
import { goHome } from "./frame.js";
import { isPlaying } from "./rooms.js";

const WAYS = { alone: "bot", table: "phone", judge: "gavel", puzzles: "bolt" };
const MORE = { book: "book", records: "log", season: "star", deck: "chart" };

/** @param {string} way */
const goTo = (way) => () => (location.hash = way);

/** @param {Child[]} children */
function door(...children) {
  setTheme("dusk");
  return h("main.home.front", {}, masthead(), h("section", {}, children));
}

/** @param {string} problem */
export const front = (problem) =>
  door(
    problem && h("p.problem", { role: "alert" }, problem),
    h(
      "div",
      {},
      Object.entries(WAYS).map(([way, picture]) => {
        const about = isPlaying(way) ? h("mark", {}, t("app.under_way")) : t(`app.${way}.about`);
        return row(picture, t(`app.${way}`), about, goTo(way));
      }),
    ),
    h(
      "div.buttons.after",
      {},
      Object.entries(MORE).map(([way, picture]) =>
        button([icon(picture), t(`app.${way}`)], goTo(way)),
      ),
    ),
    location.protocol !== "file:" &&
      h("a.button.link", { href: "gavel.html", download: "" }, icon("download"), t("app.file")),
    note(t("app.storage")),
  );

/** @param {string} way @param {() => unknown} enter */
export const resumeCover = (way, enter) =>
  door(
    h("h2", {}, t(`app.${way}`)),
    note(t(way === "table" ? "app.resume.shared" : "app.resume.own")),
    button(t("app.resume"), enter, "primary"),
    button(t("app.home"), goHome, "link"),
  );
