// The judge's voice. It reads only what the server marks as public, on devices that ask for it,
// and reports how far it has come, so that the table goes at its pace.

import { redraw } from "../core/dom.js";
import { recall, remember } from "../core/memory.js";
import { passKey } from "../core/passes.js";
import { button, icon, note } from "../core/widgets.js";
import { catalog, t } from "../core/words.js";
import { toggle } from "./controls.js";
import { desk, device, live, sharesScreen } from "./live.js";
import { act, reporter } from "./outbox.js";

// Until the page is tapped, an iPhone ignores a request to speak and says nothing of it.
const START_MS = 1500;
// Some browsers never report the end of a sentence.
const END_MS = 5000;
const END_MS_PER_CHARACTER = 400;

const engine = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
const tellTable = reporter("spoken");
/** Sentences, and the cues to report between them. @type {{text?: string, cue?: string}[]} */
let queue = [];
/** Held until it ends, since some browsers collect one in mid-sentence. @type {SpeechSynthesisUtterance | null} */
let saying = null;
let watchdog = 0;
let queuedCue = "";
let screenSpeaks = false;
/** @type {"" | "blocked" | "missing"} */
let trouble = navigator.userActivation?.hasBeenActive === false ? "blocked" : "";

const setting = () => `voice.${passKey(device.pass.room, device.screen)}`;

/** Unless someone says otherwise: the table screen, or without one the host of several people. */
function speaksByDefault() {
  if (live.room && sharesScreen()) return live.you.host && !live.you.judge;
  if (device.screen || !live.room || !live.you.host) return device.screen;
  const { members } = live.room;
  const screens = members.filter(({ name, claims }) => !name && !claims);
  // Who is connected is hidden at night, so the evening's answer stands.
  if (screens.every(({ connected }) => connected !== null)) {
    screenSpeaks = screens.some(({ connected }) => connected);
  }
  return members.length > 1 && !screenSpeaks && !members.some(({ judge }) => judge);
}

/** @returns {boolean} */
export const speaks = () => recall(setting()) ?? speaksByDefault();

/** A new stream is asked for just the sentences that follow it. @returns {string | undefined} */
export const lastCue = () => queuedCue || desk.get("said");

export function hush() {
  if (engine?.speaking) engine.cancel(); // on an iPhone a needless one swallows the next sentence
  if (queuedCue) tellTable({});
  clearTimeout(watchdog);
  [queue, saying, queuedCue] = [[], null, ""];
  desk.set("said", null);
}

/** @param {typeof trouble} found */
function report(found) {
  if (found) hush();
  trouble = found;
  redraw();
}

/** @param {string} text */
function say(text) {
  if (!engine) return report("missing");
  const utterance = (saying = new SpeechSynthesisUtterance(text));
  /** @param {() => void} next */
  const whileCurrent = (next) => () => saying === utterance && next();
  const ended = whileCurrent(() => {
    clearTimeout(watchdog);
    saying = null;
    sayNext();
  });
  const started = whileCurrent(() => {
    clearTimeout(watchdog);
    watchdog = setTimeout(ended, END_MS + END_MS_PER_CHARACTER * text.length);
    report("");
  });
  utterance.lang = catalog.lang === "zh" ? "zh-CN" : "en-US";
  utterance.onstart = started;
  utterance.onend = ended;
  utterance.onerror = ({ error }) => {
    if (error === "canceled" || error === "interrupted") ended();
    else if (saying === utterance) report(error === "not-allowed" ? "blocked" : "missing");
  };
  watchdog = setTimeout(() => (engine.speaking ? started() : report("blocked")), START_MS);
  engine.speak(utterance);
}

function sayNext() {
  for (let next; !saying && (next = queue.shift());) {
    if (next.text) {
      say(next.text);
    } else {
      desk.set("said", next.cue);
      tellTable(trouble ? {} : { id: next.cue });
    }
  }
}

/** Takes in a message's part for the voice. @param {string[]} sentences @param {string} [cue] */
export function voiceHears(sentences, cue) {
  if (!speaks()) return queuedCue && hush();
  queue.push(...sentences.map((text) => ({ text })), ...(cue ? [{ cue }] : []));
  queuedCue = cue ?? queuedCue;
  sayNext();
}

// Safari speaks later only if it has once been asked to during a tap.
let unlocked = false;
addEventListener("click", () => {
  if (unlocked && trouble !== "blocked") return;
  unlocked = true;
  if (trouble === "blocked" && live.room) hush();
  if (!saying) engine?.speak(new SpeechSynthesisUtterance(""));
  if (trouble !== "blocked") return;
  report("");
  if (live.game && speaks()) device.reconnect(); // to hear the present call again
});

function test() {
  trouble = "";
  voiceHears([t("voice.sample")]);
}

function switchVoice() {
  remember(setting(), !speaks());
  if (speaks()) test();
  else hush();
}

export const voiceControls = () => [
  toggle(t("voice"), t("voice.about"), speaks(), switchVoice),
  speaks() && button([icon("voice"), t("voice.test")], test, "small"),
  speaks() && trouble === "missing" && note(t("voice.missing")),
];

export function voiceBanner() {
  if (live.room.seating === "called" && live.scene && (trouble === "missing" || !speaks())) {
    return button(
      [icon("mute"), t("voice.go_round")],
      () => act("seating", { seating: "round" }),
      "gold",
    );
  }
  // Any tap will do; this one asks for it.
  return (
    speaks() &&
    trouble === "blocked" &&
    button([icon("mute"), t("voice.blocked")], () => {}, "gold")
  );
}
