// Records: this browser's finished games and any file, told in words or reviewed.

import { h, redraw, valueOf } from "../core/dom.js";
import { pictureOf } from "../core/picture.js";
import { button, icon, iconButton, note } from "../core/widgets.js";
import { t } from "../core/words.js";
import { row, section, tabs } from "../room/controls.js";
import { openSheet, toast } from "../room/sheets.js";
import { call, openShelf } from "./client.js";
import { chosenFile, download } from "./files.js";
import { framed, pager, problem } from "./frame.js";
import { offerToPlayOn } from "./play_on.js";

const LATEST = 2 ** 31 - 1;

/** @param {string} story */
const storyView = (story) =>
  h(
    "ol.log",
    {},
    story
      .split("\n")
      .filter(Boolean)
      .map((line) => h("li", { states: { title: !line.startsWith(" ") } }, line.trim())),
  );

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes @param {"replay" | "review"} page */
async function openRecord(name, bytes, page) {
  const wanted = { page, game: 1, seat: 0 };
  /** @type {Answer} */
  let shown = {};
  /** @param {Partial<typeof wanted>} changes */
  async function turnTo(changes) {
    Object.assign(wanted, changes);
    if (wanted.page === "review" && !("seat" in changes))
      shown = { seats: shown.seats, isSlow: true };
    shown = await call(wanted.page, { ...wanted, bytes });
  }
  const viewers = () =>
    h(
      "select",
      {
        "aria-label": t("app.records.viewer"),
        value: `${wanted.seat}`,
        onchange: (/** @type {Event} */ event) => turnTo({ seat: Number(valueOf(event)) }),
      },
      Array.from({ length: shown.seats + 1 }, (_, seat) =>
        h(
          "option",
          { value: `${seat}` },
          t(seat ? "app.records.as_seat" : "app.records.whole", { seat }),
        ),
      ),
    );
  const saveRecord = () => download(name, bytes);
  async function savePicture() {
    const review = new DOMParser().parseFromString(shown.html, "text/html");
    const picture = await pictureOf(
      /** @type {SVGSVGElement} */ (review.querySelector("svg.picture")),
    );
    picture.toBlob((png) => png && download(name.replace(/(\.ww)?$/, ".png"), png));
  }
  function playOn() {
    const review = document.querySelector("iframe")?.contentDocument;
    const point = /** @type {HTMLElement | null} */ (review?.querySelector("details.point[open]"));
    const offer = point
      ? { after: Number(point.dataset.after), seat: Number(point.dataset.seat) }
      : shown.offer;
    offerToPlayOn({ ...shown, offer }, { bytes, game: wanted.game });
  }
  const pages = ["replay", "review"].map((key) => ({ key, name: t(`app.records.${key}`) }));
  const view = () => ({
    title: name,
    body: h(
      "div.stack.tall.record",
      { key: `${wanted.page} ${wanted.game}` },
      shown.games > 1 && [
        pager(t("app.records.game"), wanted.game, shown.games, (game) => turnTo({ game })),
        note(t("app.records.agree", { agree: shown.agree, games: shown.games })),
      ],
      shown.isSlow && h("p.note", { role: "status" }, t("app.records.reviewing")),
      shown.fault && problem(shown.fault),
      shown.story && storyView(shown.story),
      shown.starts &&
        h(
          "div.links",
          {},
          button(t("play_on"), playOn, "link"),
          button(t("picture"), savePicture, "link"),
          iconButton("download", t("end.record"), saveRecord),
        ),
      shown.html &&
        h("iframe", { sandbox: "allow-same-origin", srcdoc: shown.html, title: t("end.review") }),
    ),
    foot: [
      shown.seats > 0 && viewers(),
      wanted.page === "replay" && button([icon("download"), t("end.record")], saveRecord),
      tabs(pages, wanted.page, (key) => turnTo({ page: key === "review" ? key : "replay" })),
    ],
  });
  const turning = turnTo({});
  if (!shown.isSlow) await turning;
  if (shown.error) return toast(shown.message);
  openSheet(view, { lasting: true });
  redraw();
  await turning;
  return redraw();
}

/** @param {object} which @param {(name: string, bytes: Uint8Array<ArrayBuffer>) => unknown} use */
async function withOwnGame(which, use) {
  const { id, text, error, message } = await call("record", which);
  return error ? toast(message) : use(`gavel-${id}.ww`, new TextEncoder().encode(text));
}

/** @param {object} which a room's game, or an id */
export const saveOwnGame = (which) => withOwnGame(which, download);

/** @param {object} which */
export const reviewOwnGame = (which) =>
  withOwnGame(which, (name, bytes) => openRecord(name, bytes, "review"));

/** @param {Event} event */
async function openFile(event) {
  const file = await chosenFile(event);
  if (file) await openRecord(file.name, file.bytes, "replay");
}

/** @type {{games: {id: number, date: string, title: string, deck: string, result: string}[], next: number}} */
let list = { games: [], next: 0 };

/** @param {number} before */
async function listMore(before) {
  const { games, next } = await call("games", { before });
  list = { games: [...list.games, ...games], next };
  redraw();
}

export async function enterRecords() {
  list = { games: [], next: 0 };
  await openShelf(false);
  await listMore(LATEST);
}

/** @param {(typeof list.games)[0]} game */
const gameRow = ({ id, date, title, deck, result }) =>
  row("log", `${t(`end.${result}`)} · ${date}`, title || deck, () => reviewOwnGame({ id }));

export const recordsPage = () =>
  framed(t("app.records"), [
    h(
      "label.button.gold",
      {},
      h("input.unseen", { type: "file", onchange: openFile }),
      t("app.records.open"),
    ),
    note(t("app.records.open.about")),
    h(
      "div.panel",
      {},
      section(
        t("app.records.own"),
        list.games.length ? list.games.map(gameRow) : note(t("app.records.none")),
        list.next > 0 && button(t("app.records.earlier"), () => listMore(list.next), "link"),
      ),
    ),
    note(t("app.storage")),
  ]);
