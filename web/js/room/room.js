// Life in a room: takes in the stream and shows the screen that the room's phase calls for.

import { h, redraw, show } from "../core/dom.js";
import { usePass } from "../core/passes.js";
import { button, icon, iconButton, loadSprite, setTheme } from "../core/widgets.js";
import { t } from "../core/words.js";
import { heldCard } from "../game/card.js";
import { setClock } from "../game/clock.js";
import { endScreen } from "../game/end.js";
import { gameScreen } from "../game/game.js";
import { letGo } from "../game/hold.js";
import { followQuestion } from "../game/question.js";
import { openBook } from "./book.js";
import { openInvite } from "./invite.js";
import { can, device, live, namesOf, runsRoom } from "./live.js";
import { lobbyScreen } from "./lobby.js";
import { openMenu } from "./menu.js";
import { resumeSending } from "./outbox.js";
import { peopleBanners, standing } from "./people.js";
import {
  closeLapsedSheet,
  closeSecretSheet,
  closeSheet,
  overlays,
  sheetIsOpen,
  toast,
} from "./sheets.js";
import { follow } from "./stream.js";
import { hush, resumeQuery, speaks, voiceBanner, voiceHears } from "./voice.js";

const BUZZ_MS = 120;

/** @type {Promise<unknown> | undefined} */
let looks;

/** @param {string} href */
const loadStyle = (href) =>
  new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });

/** What a message may change that calls for more than a redraw. */
const snapshot = () => ({
  // No sheet may hide a deal or a veto.
  scene: live.room && [live.room.phase, live.game?.number, can("veto")].join(),
  // And none that may hold a secret stays open into the night, or into the next call.
  call: live.game?.night && live.game.turn,
  notice: live.notices && (live.notices.at(-1)?.id ?? 0),
  members: live.room?.members.map(({ id }) => id),
  speaker: live.game?.speaker,
});

/** @param {ReturnType<typeof snapshot>} before */
function announce(before) {
  // A handover has a banner of its own, whose veto nothing may cover.
  const fresh = live.notices.filter(({ id }) => id > (before.notice ?? Infinity));
  if (fresh.length && !live.room.handover) toast(fresh.map(({ text }) => text).join(" "));
  const late = standing().filter(({ id }) => before.members && !before.members.includes(id));
  if (late.length && live.game && runsRoom()) toast(t("late.arrived", { names: namesOf(late) }));
  // The only buzz is for getting the floor, which the whole table knows.
  const { speaker } = live.game ?? {};
  if (speaker && speaker === live.you.seat && speaker !== before.speaker) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }
}

/** @param {Message} message */
function hear({ log, speak = [], cue, ...sections }) {
  const before = snapshot();
  if (sections.game) sections.game = { ...live.game, ...sections.game }; // it may be a patch
  Object.assign(live, sections);
  device.online = true;
  if (log) live.log = [...live.log.slice(0, log.from), ...log.lines];
  if (speak.length) live.script = speak.join(" ");
  if (sections.clock !== undefined) setClock(sections.clock);
  if (live.you.name !== device.pass.name) {
    usePass(Object.assign(device.pass, { name: live.you.name }), device.screen);
  }
  const now = snapshot();
  if (now.scene !== before.scene) {
    closeSheet();
    letGo();
  } else if (now.call !== before.call) {
    closeSecretSheet();
  }
  closeLapsedSheet();
  followQuestion();
  announce(before);
  voiceHears(speak, cue);
  redraw();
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
      {
        key: room.phase, // so that each screen starts at its top
        "data-phase": room.phase,
        inert: sheetIsOpen(),
        states: { screen: device.screen, judge: live.you.judge },
      },
      topBar(),
      h("div.banners", { role: "alert" }, peopleBanners(), voiceBanner()),
      !game ? lobbyScreen() : game.end ? endScreen(game, game.end) : gameScreen(game),
    ),
    h("p.unseen", { "aria-live": "polite" }, !speaks() && live.script),
    heldCard(),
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
  Object.assign(live, { room: undefined, notices: undefined, game: null, log: [], script: "" });
  Object.assign(device, { pass, screen });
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
  const stream = follow(pass, { hear, lost, gone, listensHidden: speaks, query: resumeQuery });
  Object.assign(device, { reconnect: stream.reopen, exit: gone });
  resumeSending();
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
  show(page);
}
