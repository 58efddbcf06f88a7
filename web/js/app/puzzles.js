// The puzzles: step through a credibility deal, read Warcraft's output explained, or check one's own.

import { h, valueOf } from "../core/dom.js";
import { recall, remember } from "../core/memory.js";
import { button, note } from "../core/widgets.js";
import { t } from "../core/words.js";
import { tabs, toggle } from "../room/controls.js";
import { openSheet } from "../room/sheets.js";
import { call } from "./client.js";
import { framed, pager, problem } from "./frame.js";

const CREDIBILITY = 0;
const PARTS = [1, 2, 3, 4];
const LINES_PER_PAGE = 300;
// Both limits are the engine's. Longer texts are not even kept.
const MOST_CHARACTERS = { input: 100_000, output: 8_000_000 };

let part = recall("puzzle.part") ?? CREDIBILITY;
/** By part. @type {Record<number, {input: string, output: string}>} */
const texts = {};
/** @type {Answer | null} */
let refusal = null;

const pasted = () => (texts[part] ??= { input: recall(`puzzle.${part}`) ?? "", output: "" });

/** @param {"input" | "output"} field @param {string} text */
function paste(field, text) {
  const fits = text.length <= MOST_CHARACTERS[field];
  pasted()[field] = fits ? text : "";
  refusal = fits ? null : { message: t("app.puzzles.too_long", { most: MOST_CHARACTERS[field] }) };
  remember(`puzzle.${part}`, pasted().input);
}

/** @param {string} name @param {object} fields */
async function ask(name, fields) {
  const answer = await call(name, { part, input: pasted().input, ...fields });
  refusal = answer.error ? answer : null;
  return refusal ? null : answer;
}

/** @param {string[]} lines */
const listing = (lines) =>
  h(
    "pre.listing",
    { tabindex: 0, states: { columns: lines.some((line) => /^(=== | *\^$)/.test(line)) } },
    lines.map((line) => h("span", { states: { gloss: line.startsWith("#") } }, line || " ")),
  );

const OUTCOME_COLUMN = 32;

/** The problem's step log, but with only its table of seats left in columns. @param {string[]} lines */
const phaseView = ([title, ...lines]) => [
  h("h3", {}, title.replaceAll("=", "")),
  lines.map((line) =>
    /^ *\[/.test(line)
      ? h("pre.listing.columns.seats", {}, line)
      : h(
          "p.step",
          {},
          h("span", {}, line.slice(0, OUTCOME_COLUMN)),
          h("b", {}, line.slice(OUTCOME_COLUMN)),
        ),
  ),
];

/** A night or a day at a time, and then the verdict. @param {string} text */
function credibilityPages(text) {
  const lines = text.trimEnd().split("\n");
  const verdict = t(`app.puzzles.${lines.pop()}`);
  const pages = lines.join("\n").split("\n\n");
  return pages.map((page, index) => [
    phaseView(page.split("\n")),
    index === pages.length - 1 && h("p.prompt", {}, verdict),
  ]);
}

/** @param {string} text @param {boolean} explained */
function warcraftPages(text, explained) {
  const all = text.trimEnd().split("\n");
  const lines = explained ? all : all.filter((line) => !line.startsWith("#"));
  return Array.from({ length: Math.ceil(lines.length / LINES_PER_PAGE) }, (_, page) =>
    listing(lines.slice(page * LINES_PER_PAGE, (page + 1) * LINES_PER_PAGE)),
  );
}

async function solve() {
  const deals = part === CREDIBILITY;
  const shown = { case: 1, cases: 0, page: 1, explained: true, pages: /** @type {Child[]} */ ([]) };
  /** @param {Partial<typeof shown>} changes */
  async function turnTo(changes) {
    const answer = await ask("solve", { case: Object.assign(shown, changes).case });
    if (!answer) return false;
    const pages = deals
      ? credibilityPages(answer.text)
      : warcraftPages(answer.text, shown.explained);
    return Object.assign(shown, { cases: answer.cases, page: 1, pages });
  }
  const explain = () => turnTo({ explained: !shown.explained });
  const view = () => ({
    title: t(deals ? "app.puzzles.credibility" : "app.puzzles.output"),
    body: h("div.stack.tall", { key: `${shown.case} ${shown.page}` }, shown.pages[shown.page - 1]),
    foot: h(
      "div.stack",
      {},
      !deals && toggle(t("app.puzzles.explain"), "", shown.explained, explain),
      shown.cases > 1 &&
        pager(t("app.puzzles.case"), shown.case, shown.cases, (to) => turnTo({ case: to })),
      shown.pages.length > 1 &&
        pager(
          t(deals ? "app.puzzles.step" : "app.puzzles.page"),
          shown.page,
          shown.pages.length,
          (to) => (shown.page = to),
        ),
    ),
  });
  if (await turnTo({})) openSheet(view);
}

/** Sentences wrap; what is indented or laid out in columns does not. @param {string} paragraph */
function reportPart(paragraph) {
  const [first, ...rest] = paragraph.split("\n");
  return first.startsWith("===")
    ? listing([first, ...rest])
    : [h("p", {}, first), rest.length > 0 && listing(rest)];
}

async function compare() {
  const answer = await ask("compare", { output: pasted().output });
  if (!answer) return;
  const { wrong, cases, text } = answer;
  openSheet(() => ({
    title: wrong ? t("app.puzzles.wrong", { wrong }) : t("app.puzzles.right"),
    body: wrong
      ? text.trimEnd().split("\n\n").map(reportPart)
      : h("p", {}, t("app.puzzles.right.about", { cases })),
  }));
}

/** @param {"input" | "output"} field @param {string} label */
const box = (field, label) =>
  h(
    "label.field",
    {},
    h("span", {}, label),
    h("textarea.listing", {
      value: pasted()[field],
      rows: 5,
      spellcheck: "false",
      autocapitalize: "off",
      autocorrect: "off",
      oninput: (/** @type {Event} */ event) => paste(field, valueOf(event)),
    }),
  );

/** @param {string} key */
function choosePart(key) {
  remember("puzzle.part", (part = Number(key)));
  refusal = null;
}

export function puzzlesPage() {
  const deals = part === CREDIBILITY;
  const { input, output } = pasted();
  const puzzles = [
    { key: `${CREDIBILITY}`, name: t("app.puzzles.credibility") },
    { key: `${part || 1}`, name: t("app.puzzles.warcraft") },
  ];
  const parts = PARTS.map((each) => ({ key: `${each}`, name: t(`app.puzzles.part_${each}`) }));
  const example = async () => paste("input", (await call("example", { part })).input);
  return framed(
    t("app.puzzles"),
    [
      tabs(puzzles, `${part}`, choosePart),
      !deals && tabs(parts, `${part}`, choosePart),
      note(t(deals ? "app.puzzles.credibility.about" : "app.puzzles.warcraft.about")),
      box("input", t("app.puzzles.input")),
      button(t("app.puzzles.example"), example, "small"),
      box("output", t("app.puzzles.yours")),
    ],
    [
      refusal && problem(refusal),
      h(
        "div.buttons",
        {},
        button(t("app.puzzles.compare"), compare, "plain", { disabled: !input || !output }),
        button(t(deals ? "app.puzzles.trace" : "app.puzzles.solve"), solve, "primary", {
          disabled: !input,
        }),
      ),
    ],
  );
}
