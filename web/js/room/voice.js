// The judge's voice. It reads only what the server marks as public, on devices that ask for it.

import { redraw } from "../core/dom.js";
import { passKey, recall, remember } from "../core/memory.js";
import { button, icon, note } from "../core/widgets.js";
import { catalog, t } from "../core/words.js";
import { toggle } from "./controls.js";
import { device, live } from "./live.js";

// A voice further behind than this drops its backlog, or it would call a step that is over.
const MAX_BACKLOG = 6;

const engine = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** Held until they end, since some browsers collect an utterance in mid-sentence. */
const queue = new Set();
/** @type {"" | "blocked" | "missing"} */
let trouble = "";

const setting = () => `voice.${passKey(device.pass.room, device.screen)}`;

/** Unless someone says otherwise: the table screen, or without one the host of several people. */
function speaksByDefault() {
  if (device.screen || !live.room || !live.you.host) return device.screen;
  const { members } = live.room;
  return members.length > 1 && members.every(({ name }) => name);
}

/** @returns {boolean} */
export const speaks = () => recall(setting()) ?? speaksByDefault();

// Safari speaks later only if it has once been asked to during a tap.
addEventListener("click", () => engine?.speak(new SpeechSynthesisUtterance("")), { once: true });

/** @param {typeof trouble} found */
function report(found) {
  trouble = found;
  redraw();
}

/** @param {string[]} sentences */
export function speak(sentences) {
  if (!engine) return report("missing");
  if (queue.size > MAX_BACKLOG) hush();
  for (const sentence of sentences) {
    const utterance = new SpeechSynthesisUtterance(sentence);
    utterance.lang = catalog.lang === "zh" ? "zh-CN" : "en-US";
    utterance.onstart = () => report("");
    utterance.onend = () => queue.delete(utterance);
    utterance.onerror = ({ error }) => {
      queue.delete(utterance);
      if (error === "not-allowed") report("blocked");
      else if (error !== "canceled" && error !== "interrupted") report("missing");
    };
    queue.add(utterance);
    engine.speak(utterance);
  }
}

export function hush() {
  queue.clear();
  engine?.cancel();
}

function test() {
  hush();
  speak([t("voice.sample")]);
}

function switchVoice() {
  remember(setting(), !speaks());
  if (speaks()) test();
  else hush();
}

export const voiceControls = () => [
  toggle(t("voice"), t("voice.about"), speaks(), switchVoice),
  speaks() && button([icon("voice"), t("voice.test")], test),
  speaks() && trouble === "missing" && note(t("voice.missing")),
];

/** After a reload, browsers stay silent until the page has been touched. */
export const voiceBanner = () =>
  speaks() && trouble === "blocked" && button([icon("mute"), t("voice.blocked")], test, "gold");
