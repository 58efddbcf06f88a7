// The season of this browser's games: which days count, who is who, and games in and out.

import { h, valueOf } from "../core/dom.js";
import { button, field, form, icon, note } from "../core/widgets.js";
import { isolate, t } from "../core/words.js";
import { titled } from "../room/controls.js";
import { ask, toast } from "../room/sheets.js";
import { standingsOf } from "../room/standings.js";
import { call, openShelf } from "./client.js";
import { chosenFile, download } from "./files.js";
import { framed, problem } from "./frame.js";
import { reviewOwnGame } from "./records.js";
import { unsavedBanner } from "./shelf.js";

/** @type {StandingsSource} */
export const ownStandings = {
  read: (query) => call("standings", { form: "screen", ...query }),
  amend: (body) => call("amend", { body }),
};

/** Outside a room, another tab may have the shelf. @param {string} name @param {object} fields */
async function change(name, fields) {
  await openShelf(true);
  return call(name, { ...fields });
}

const newDesk = () => standingsOf({ ...ownStandings, amend: (body) => change("amend", { body }) });

let desk = newDesk();
/** What came of the latest import. @type {Child} */
let news = null;
/** What is being typed: a season's name under "", and people's new names. @type {Map<string, string>} */
const typed = new Map();

export async function enterSeason() {
  [desk, news] = [newDesk(), null];
  typed.clear();
  await openShelf(false);
  await desk.load();
}

/** @param {Event} event */
async function importFile(event) {
  const file = await chosenFile(event);
  if (!file) return;
  const { error, message, faults, added, known, refused, declined } = await change("import", file);
  news = error
    ? problem({ message })
    : [
        note(t("season.imported", { added, known, refused })),
        declined > 0 && note(t("season.declined", { count: declined })),
        faults.map(problem),
      ];
  await desk.load();
}

/** @param {string} name @param {Promise<Answer>} asked */
async function save(name, asked) {
  const { error, message, text } = await asked;
  return error ? toast(message) : download(name, text);
}

/** @param {string} kind */
const saveAs = (kind) => () =>
  save(`standings.${kind}`, call("standings", { ...desk.query, form: kind }));

/** @param {string} key @param {string} label @param {string} verb @param {(text: string) => Promise<boolean>} use */
const oneLineForm = (key, label, verb, use, props = {}) =>
  form(
    async () => (await use(typed.get(key) ?? "")) && typed.delete(key),
    h(
      "div.heading.one-line",
      {},
      field(label, (text) => typed.set(key, text), {
        value: typed.get(key) ?? "",
        required: true,
        ...props,
      }),
      button(verb, () => {}, "small", { type: "submit" }),
    ),
  );

/** @param {Standing} player */
const nameTools = ({ name }) => [
  desk.shown?.aliases
    ?.filter(({ other }) => other === name)
    .map((alias) =>
      h(
        "div.heading",
        {},
        titled(h("bdi", {}, alias.name), t("season.alias")),
        button(t("season.split"), () => desk.amend({ amend: "split", name: alias.name }), "small"),
      ),
    ),
  oneLineForm(
    name,
    t("season.rename.label"),
    t("season.rename"),
    (other) => desk.amend({ amend: "merge", name, other }),
    { list: "people" },
  ),
];

/** @param {ScoredGame} game */
function gameTools({ id, date }) {
  async function remove() {
    const { error, message } = await change("delete", { id });
    if (error) toast(message);
    await desk.load();
  }
  const askFirst = () => ask(t("season.delete"), t("season.delete.ask", { date }), remove);
  return h(
    "div.buttons",
    {},
    button(t("end.review"), () => reviewOwnGame({ id })),
    button(t("season.delete"), askFirst),
  );
}

/** @param {Standings} shown */
function dayChoice({ seasons = [], season, from, to }) {
  /** @param {"from" | "to"} end @param {string} value */
  const day = (end, value) =>
    field(t(`season.${end}`), () => {}, {
      type: "date",
      value,
      onchange: (/** @type {Event} */ event) =>
        desk.load({ season: "", from, to, [end]: valueOf(event) }),
    });
  const choose = (/** @type {string} */ name) => desk.load({ season: name, from: "", to: "" });
  /** @param {string} name */
  async function keep(name) {
    const isKept = await desk.amend({ amend: "season", name, from, to });
    if (isKept) await choose(name);
    return isKept;
  }
  async function forget() {
    await choose("");
    await desk.amend({ amend: "forget_season", name: season });
  }
  return h(
    "details.standing",
    {},
    h(
      "summary.row",
      {},
      titled(season || t(from || to ? "season.days" : "season.all")),
      icon("next"),
    ),
    h(
      "div.stack",
      {},
      seasons.length > 0 &&
        h(
          "select",
          {
            "aria-label": t("season.choose"),
            value: season,
            onchange: (/** @type {Event} */ event) => choose(valueOf(event)),
          },
          h("option", { value: "" }, t(!season && (from || to) ? "season.days" : "season.all")),
          seasons.map(({ name }) => h("option", { value: name }, name)),
        ),
      h("div.heading", {}, day("from", from), day("to", to)),
      season
        ? button(t("season.forget", { name: isolate(season) }), forget)
        : (from || to) && oneLineForm("", t("season.keep.label"), t("season.keep"), keep),
    ),
  );
}

/** It lies open while there is nothing else to do. @param {Standings} shown */
const files = ({ latest }) =>
  h(
    "details.standing",
    { open: !latest?.length },
    h("summary.row", {}, titled(t("season.files")), icon("next")),
    h(
      "div.stack",
      {},
      h(
        "label.button.gold",
        {},
        h("input.unseen", { type: "file", onchange: importFile }),
        t("season.import"),
      ),
      note(t("season.import.about")),
      h(
        "div.buttons.after",
        {},
        button([icon("download"), t("season.export")], () => save("games.ww", call("export"))),
        button([icon("download"), t("season.html")], saveAs("html")),
        button([icon("download"), t("season.csv")], saveAs("csv")),
      ),
      note(t("season.export.about")),
    ),
  );

export const seasonPage = () =>
  framed(t("standings"), [
    unsavedBanner(),
    desk.shown && h("div", {}, dayChoice(desk.shown), files(desk.shown)),
    h("div.stack.passing", { role: "status" }, news),
    desk.view({ player: nameTools, game: gameTools }),
    h(
      "datalist",
      { id: "people" },
      desk.shown?.players.map(({ name }) => h("option", { value: name })),
    ),
    note(t("app.storage")),
  ]);
