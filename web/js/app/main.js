// Starts the page that needs no server. The address's fragment says which part of it is open.

import { h, show } from "../core/dom.js";
import { shieldTaps } from "../core/taps.js";
import { button } from "../core/widgets.js";
import { catalogSource, loadCatalog } from "../core/words.js";
import { device } from "../room/live.js";
import { closeSheet } from "../room/sheets.js";
import { call, listener, startWorker, stopRooms } from "./client.js";
import { goHome } from "./frame.js";
import { front, resumeCover } from "./front.js";
import { libraryPage } from "./library.js";
import { puzzlesPage } from "./puzzles.js";
import { enterRecords, recordsPage } from "./records.js";
import { enterRoom, isPlaying, ROOMS } from "./rooms.js";
import { enterSeason, seasonPage } from "./season.js";

/** @type {Record<string, () => Child>} */
const PAGES = { puzzles: puzzlesPage, book: libraryPage, records: recordsPage, season: seasonPage };

let problem = "";
let isInRoom = false;

const wayOfAddress = () => location.hash.slice(1);

/** @param {string} way */
async function enter(way) {
  await enterRoom(way, (why) => {
    [problem, isInRoom] = [why, false];
    stopRooms();
    if (wayOfAddress() === way) goHome();
  });
  isInRoom = true;
  if (wayOfAddress() !== way) await follow(); // Back was pressed meanwhile
}

async function follow(isReload = false) {
  const way = wayOfAddress();
  if (isInRoom) device.exit("");
  closeSheet();
  if (way) problem = "";
  if (way === "records") await enterRecords();
  if (way === "season") await enterSeason();
  if (!Object.hasOwn(ROOMS, way))
    show(Object.hasOwn(PAGES, way) ? PAGES[way] : () => front(problem));
  else if (isReload && isPlaying(way)) show(() => resumeCover(way, () => enter(way)));
  else await enter(way);
}

/** The catalogue is the engine's, so these words cannot come from it. @param {unknown} why */
function crashed(why) {
  show(() =>
    h(
      "div.waiting.stack",
      { role: "alert" },
      h(
        "p",
        {},
        "Gavel has stopped. Your games are saved. If it never starts, update the browser.",
      ),
      h("p", {}, "Gavel 出错停止了，对局已保存。如果一直打不开，请升级浏览器。"),
      h("small", {}, String(why)),
      button("Reload 重新载入", () => location.reload(), "link"),
    ),
  );
}

/** Only a site can be installed, and only at a secure address. */
function stayOffline() {
  if (location.protocol === "file:" || location.pathname.endsWith("gavel.html")) return;
  const manifest = { rel: "manifest", href: "manifest.webmanifest" };
  const icon = { rel: "apple-touch-icon", href: "icon-192.png" };
  document.head.append(
    ...[manifest, icon].map((link) => Object.assign(document.createElement("link"), link)),
  );
  // eslint-disable-next-line no-restricted-properties -- the page works without it
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

async function start() {
  listener.crashed = crashed;
  catalogSource.read = (lang) => call("catalog", { lang });
  shieldTaps();
  startWorker();
  await loadCatalog();
  addEventListener("hashchange", () => follow());
  await follow(true);
  stayOffline();
}

start().catch(crashed);
