// Life in a room: takes in the stream and shows the screen that the room's phase calls for.

import { h, redraw, show } from "../core/dom.js";
import { usePass } from "../core/passes.js";
import { button, icon, iconButton, setTheme } from "../core/widgets.js";
import { t } from "../core/words.js";
import { heldCard } from "../game/card.js";
import { setClock } from "../game/clock.js";
import { endScreen } from "../game/end.js";
import { gameScreen } from "../game/game.js";
import { letGo } from "../game/hold.js";
import { followQuestion } from "../game/question.js";
import { openBook } from "./book.js";
import { openInvite } from "./invite.js";
import { can, device, holdsTable, isServed, live, namesOf, runsRoom } from "./live.js";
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
import { hush, lastCue, speaks, voiceBanner, voiceHears } from "./voice.js";

const BUZZ_MS = 120;

/** @type {typeof import("../shared/screens.js") | undefined} */
let shared;

/** What a message may change that calls for more than a redraw. */
const snapshot = () => ({
  // No sheet may hide a deal or a veto.
  scene: live.room && [live.room.phase, live.game?.number, can("veto")].join(),
  // And none that may hold a secret stays open into the night, or into the next call.
  call: [live.game?.night && live.game.turn, live.scene?.secrets && live.scene.for].join(),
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

async function loadSharedScreens() {
  shared = await import("../shared/screens.js");
  redraw();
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
  if (holdsTable() && !shared) loadSharedScreens();
  if (isServed() && live.you.name !== device.pass.name) {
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
  const title = {
    lobby: t(isServed() ? "lobby" : `app.${device.line.way}`),
    deal: t("deal"),
    play: game?.title,
    over: t("over"),
  };
  const label = t("invite.room", { code: room.code });
  return h(
    "header.bar",
    {},
    h("h1", {}, title[room.phase]),
    isServed() && (room.phase === "lobby" || device.screen)
      ? button([icon("qr"), room.code], openInvite, "link", { "aria-label": label })
      : null,
    iconButton("book", t("book"), openBook),
    !isServed() && (!game || game.end) && iconButton("home", t("app.home"), () => device.exit("")),
    iconButton("menu", t("menu"), openMenu),
  );
}

function screenOfPhase() {
  const { game, scene } = live;
  if (game?.end) return endScreen(game, game.end);
  if (!holdsTable()) return game ? gameScreen(game) : lobbyScreen();
  return game ? scene && shared?.sceneScreen(game, scene) : shared?.sharedLobby();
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
      h("div.banners", { role: "alert" }, device.line.banner?.(), peopleBanners(), voiceBanner()),
      screenOfPhase(),
    ),
    h("p.unseen", { "aria-live": "polite" }, !speaks() && live.script),
    heldCard(),
    overlays(),
  ];
}

const forgetRoom = () =>
  Object.assign(live, {
    room: undefined,
    notices: undefined,
    game: null,
    scene: null,
    log: [],
    script: "",
  });

/** Only secure addresses, such as the host's own localhost, may keep a screen awake. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

/**
 * @param {Pass} pass @param {boolean} screen whether this is a table screen @param {Line} line
 * @param {(words: string, why: string) => void} left given a sentence and its key, or "" after
 *   leaving by choice
 */
export function openRoom(pass, screen, line, left) {
  forgetRoom();
  Object.assign(device, { pass, screen, line });
  /** @type {Listener["gone"]} */
  function gone(why, values) {
    stream.stop();
    setClock(null);
    closeSheet();
    hush();
    forgetRoom();
    left(why && t(why, values), why);
  }
  function lost() {
    device.online = false;
    redraw();
  }
  const stream = line.follow(pass, { hear, lost, gone, listensHidden: speaks, after: lastCue });
  Object.assign(device, { reconnect: stream.reopen, exit: gone });
  resumeSending();
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
  show(page);
}
