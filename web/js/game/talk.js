// Talk by taps or typing, so that bots and friends who are not in the room can follow.

import { h, valueOf } from "../core/dom.js";
import { wary } from "../core/taps.js";
import { button, emblem, icon, iconButton, note } from "../core/widgets.js";
import { roleOf, t } from "../core/words.js";
import { rolesOf } from "../room/book.js";
import { chip, seatChips, tabs } from "../room/controls.js";
import { live, ownDecision, ownSeat } from "../room/live.js";
import { act } from "../room/outbox.js";
import { closeSheet, isKey, openSheet } from "../room/sheets.js";
import * as speech from "./draft.js";

// Pointing is done on the ring.
const PACK_TALK = ["say", "bluff", "charge", "hide"];
const OF_ANYONE = ["report", "saved", "side"];
const OF_ONESELF = ["saved", "endorse", ...PACK_TALK];

/** In the pack's call every living phone may seem to talk. */
export function talkKinds() {
  const { game, scene, you } = live;
  if (game?.night && !scene)
    return game.form?.shared && game.form.for.includes(you.seat) ? PACK_TALK : [];
  return ownDecision()?.talk ?? [];
}

/** The sheet shows the draft, or else builds `said`: to be sent, or to replace one of the draft's meanings. */
let editor = { said: /** @type {Meaning} */ ({ kind: "say" }), isCorrection: false };
/** @type {Meaning | null} */
let corrected = null;

/** @param {Meaning} said */
const edit = (said, isCorrection = false) => (editor = { said, isCorrection });

/** @param {Meaning & {text?: string, meanings?: Meaning[]}} said */
async function tell(said) {
  closeSheet();
  const decision = ownDecision();
  if (live.game?.night && !decision?.talk.includes(said.kind)) return true;
  return act("talk", { id: decision?.id, seat: ownSeat(), ...said });
}

/** Nothing is sent until its meanings have been on the screen. */
async function sendDraft() {
  if (!speech.isHeard()) return speech.hear();
  const [draft, to, meanings] = [speech.draft(), speech.audience(), speech.meanings()];
  speech.keepDraft(undefined);
  if (!(await tell({ kind: "say", text: draft.text, meanings }))) speech.keepDraft(draft, to);
}

/** @param {Meaning} meaning */
function labelOf({ kind, target = 0, role, side }) {
  const who = target === ownSeat() ? t("talk.me") : t("talk.seat", { seat: target });
  return t(`talk.${side ?? kind}.chip`, { who, role: role ? roleOf(role).name : "" });
}

/** @param {Meaning | null} meaning null for a new one */
function correct(meaning) {
  corrected = meaning;
  const isOffered = meaning && talkKinds().includes(meaning.kind);
  edit(isOffered ? { ...meaning } : { kind: talkKinds()[1], target: meaning?.target }, true);
}

/** @param {Meaning} meaning */
function meaningChip(meaning) {
  const label = labelOf(meaning);
  return h(
    "span.meaning",
    { key: label },
    h("button.chip", { type: "button", onclick: () => correct(meaning) }, label),
    iconButton("close", t("talk.drop", { label }), () => speech.replaceMeaning(meaning, null)),
  );
}

function preview() {
  const meanings = speech.meanings();
  const isEmpty = !speech.draft().text.trim();
  const state = meanings.length ? "some" : isEmpty || !speech.isHeard() ? "waiting" : "nothing";
  const mayAdd = !isEmpty && meanings.length < speech.MAX_MEANINGS;
  return h(
    "div.heard",
    { "aria-live": "polite", states: { nothing: state === "nothing" } },
    note(t(`talk.heard.${state}`)),
    meanings.map(meaningChip),
    mayAdd && iconButton("plus", t("talk.add"), () => correct(null)),
  );
}

/** @param {KeyboardEvent} event */
function sendOnEnter(event) {
  if (!isKey(event, "Enter")) return;
  event.preventDefault();
  if (speech.draft().text.trim()) return sendDraft();
}

/** @returns {Omit<Sheet, "title">} */
function typing() {
  const { text } = speech.draft();
  const box = h("textarea", {
    value: text,
    enterkeyhint: "send",
    oninput: (/** @type {Event} */ event) => speech.type(valueOf(event)),
    onkeydown: sendOnEnter,
  });
  const awaitsPreview = Boolean(text.trim()) && !speech.isHeard();
  const go = awaitsPreview
    ? button(t("talk.preview"), speech.hear, "plain")
    : button(t("talk.send"), sendDraft, "primary", { disabled: !text.trim() });
  const about = t(live.game?.night ? "talk.pack.about" : "talk.say.about");
  return {
    body: [speech.hasListeners() && preview(), h("label.field", {}, h("span", {}, about), box)],
    foot: h("div.stack", speech.hasListeners() ? wary(awaitsPreview) : {}, go),
  };
}

/** The fields that its kind takes, and no others. @param {Meaning} said @returns {Meaning} */
const trimmed = ({ kind, target, role, side }) => ({
  kind,
  ...(kind !== "claim" && { target }),
  ...(["claim", "bluff"].includes(kind) && { role }),
  ...(kind === "report" && { side }),
});

/** @param {Meaning} said */
function choices(said) {
  const fields = trimmed(said);
  const seats = (live.game?.seats ?? [])
    .filter(({ alive }) => alive || OF_ANYONE.includes(said.kind))
    .map(({ seat }) => seat)
    .filter((seat) => seat !== ownSeat() || OF_ONESELF.includes(said.kind));
  const roles = rolesOf(live.setup.deck).map(({ key, name }) =>
    chip([emblem(key), name], said.role === key, () => (said.role = key)),
  );
  return [
    note(t(`talk.${said.kind}.about`)),
    "target" in fields && seatChips(seats, said.target ?? null, (seat) => (said.target = seat)),
    "role" in fields && h("div.grid", {}, roles),
  ];
}

/** @returns {Omit<Sheet, "title">} */
function tapping() {
  const { said, isCorrection } = editor;
  const sides = ["good", "wolf"].map((key) => ({ key, name: t(`talk.${key}`) }));
  const props = { disabled: !Object.values(trimmed(said)).every(Boolean) };
  function keep() {
    speech.replaceMeaning(corrected, trimmed(said));
    edit({ kind: "say" });
  }
  return {
    body: choices(said),
    foot: [
      said.kind === "report" && tabs(sides, said.side ?? "", (side) => (said.side = side)),
      isCorrection
        ? button(t("talk.keep"), keep, "gold", props)
        : button(t("talk.send"), () => tell(trimmed(said)), "primary", props),
    ],
  };
}

/** A correction keeps its seat under another kind. @param {string} kind */
function chooseKind(kind) {
  if (editor.isCorrection && kind !== "say") editor.said.kind = kind;
  else edit({ kind });
}

export const talkButton = () => button([icon("talk"), t("talk")], openTalk);

export function openTalk() {
  const kinds = talkKinds().map((key) => ({ key, name: t(`talk.${key}`) }));
  edit({ kind: "say" });
  speech.hear();
  function view() {
    const { kind } = editor.said;
    const { body, foot } = kind === "say" ? typing() : tapping();
    return {
      title: t(editor.isCorrection ? "talk.correct" : live.game?.night ? "talk.pack" : "talk"),
      body,
      foot: [h("div.stack", {}, foot), h("div.kinds", {}, tabs(kinds, kind, chooseKind))],
    };
  }
  openSheet(view, { lapsed: () => talkKinds().length === 0 && t("talk.over") });
}
