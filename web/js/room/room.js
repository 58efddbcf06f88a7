// Life in a room: takes in the stream and shows the screen that the room's phase calls for.

import { h, redraw, show } from "../core/dom.js";
import { button, icon, iconButton, loadSprite, setTheme } from "../core/widgets.js";
import { t } from "../core/words.js";
import { hidePeek, peekCard } from "../game/card.js";
import { setClock } from "../game/clock.js";
import { endScreen } from "../game/end.js";
import { gameScreen } from "../game/game.js";
import { openBook } from "./book.js";
import { openInvite } from "./invite.js";
import { act, can, device, live } from "./live.js";
import { lobbyScreen } from "./lobby.js";
import { openMenu } from "./menu.js";
import { closeSheet, overlays, toast } from "./sheets.js";
import { follow } from "./stream.js";
import { hush, speak, speaks, voiceBanner } from "./voice.js";

const BUZZ_MS = 120;

/** @type {Promise<unknown> | undefined} */
let looks;
/** The newest public sentences, for a screen reader and the table screen's caption. */
let called = "";

/** @param {string} href */
const loadStyle = (href) =>
  new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });

/** When this changes, sheets close: none may stay lit into the night, or hide a deal or a veto. */
const scene = () =>
  live.room && [live.room.phase, live.game?.number, live.game?.night, can("veto")].join();

/** @param {Message} message */
function hear({ log, speak: sentences, ...sections }) {
  const before = { scene: scene(), notices: live.notices, speaker: live.game?.speaker };
  Object.assign(live, sections);
  device.online = true;
  if (log) live.log = [...live.log.slice(0, log.from), ...log.lines];
  if (sections.clock !== undefined) setClock(sections.clock);
  if (scene() !== before.scene) {
    closeSheet();
    hidePeek();
    scrollTo(0, 0);
  }
  const newest = before.notices?.at(-1)?.id ?? 0;
  const fresh = before.notices ? live.notices.filter(({ id }) => id > newest) : [];
  // A handover has a banner of its own, whose veto nothing may cover.
  if (fresh.length) toast(live.room.handover ? "" : fresh.map(({ text }) => text).join(" "));
  if (sentences?.length) {
    called = sentences.join(" ");
    if (speaks()) speak(sentences);
  }
  // The only buzz is for getting the floor, which the whole table knows.
  const { speaker } = live.game ?? {};
  if (speaker && speaker === live.you.seat && speaker !== before.speaker) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }
  redraw();
}

function banners() {
  const { handover } = live.room;
  return h(
    "div.banners",
    { role: "alert" },
    !device.online && h("p.banner", {}, icon("away"), t("offline")),
    handover &&
      h(
        "p.banner",
        {},
        handover.text,
        can("veto") && button(t("veto"), () => act("veto"), "primary"),
      ),
    voiceBanner(),
  );
}

function topBar() {
  const { game, room } = live;
  const title = { lobby: t("lobby"), deal: t("deal"), play: game?.title, over: t("over") };
  const label = t("invite.room", { code: room.code });
  return h(
    "header.bar",
    {},
    h("h1", {}, title[room.phase]),
    room.phase === "lobby" || device.screen
      ? button([icon("qr"), room.code], openInvite, "link", { "aria-label": label })
      : null,
    iconButton("book", t("book"), openBook),
    iconButton("menu", t("menu"), openMenu),
  );
}

function page() {
  if (!live.room) return h("p.waiting", { role: "status" }, t("connecting"));
  const { game, room } = live;
  const playing = room.phase === "play";
  setTheme(!playing ? "dusk" : game?.night ? "night" : "day");
  return [
    h(
      "div.room",
      { "data-phase": room.phase, states: { screen: device.screen, judge: live.you.judge } },
      topBar(),
      banners(),
      !game ? lobbyScreen() : game.end ? endScreen(game, game.end) : gameScreen(game),
    ),
    h("p.unseen", { "aria-live": "polite" }, !speaks() && called),
    peekCard(),
    overlays(),
  ];
}

/** Only secure addresses, such as the host's own localhost, may keep a screen awake. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

/**
 * @param {Pass} pass @param {boolean} screen whether this is a table screen
 * @param {(why: string) => void} left given the key of a sentence, or "" after leaving by choice
 */
export async function openRoom(pass, screen, left) {
  const styles = ["room", "ring", "game"].map((name) => `/css/${name}.css`);
  await (looks ??= Promise.all([loadSprite("/art/emblems.svg"), ...styles.map(loadStyle)]));
  Object.assign(live, { room: undefined, notices: undefined, game: null, log: [] });
  /** @param {string} why */
  function gone(why) {
    stream.stop();
    setClock(null);
    closeSheet();
    hush();
    left(why);
  }
  function lost() {
    device.online = false;
    redraw();
  }
  const stream = follow(pass, { hear, lost, gone, listensHidden: speaks });
  Object.assign(device, { pass, screen, reconnect: stream.reopen, exit: () => gone("") });
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
  show(page);
}
