// Moves made out of turn. Having one is a secret, so every player has the same button for them.

import { h } from "../core/dom.js";
import { button, note } from "../core/widgets.js";
import { t } from "../core/words.js";
import { row, seatChips } from "../room/controls.js";
import { live, ownDecision, ownSeat } from "../room/live.js";
import { act } from "../room/outbox.js";
import { closeSheet, openSheet, toast } from "../room/sheets.js";
import { roomForOne } from "./question.js";
import { openTalk, talkKinds } from "./talk.js";

export function interruptions() {
  const decision = ownDecision();
  return decision?.options.slice(decision.awaited ? 1 : 0) ?? [];
}

/** A judge is offered everyone's. @param {number} mover */
const offeredTo = (mover) =>
  live.scene?.notebook?.cut_ins.filter(({ seat }) => seat === mover).map(({ option }) => option) ??
  interruptions();

/** @param {MoveOption} opened */
export function openInterruption({ verb, label, prompt, seats }, mover = ownSeat()) {
  /** @type {number[]} */
  let picked = [];
  /** @param {number} seat */
  function choose(seat) {
    picked = [
      ...roomForOne(
        picked.filter((other) => other !== seat),
        seats,
      ),
      seat,
    ];
  }
  async function send() {
    closeSheet();
    const choice = seats > 1 ? picked : (picked[0] ?? true);
    if (!live.scene) {
      const played = await act("move", { id: live.decision?.id, verb, choice });
      return played && verb === "concede" && toast(t("act.noted")); // nothing else would show
    }
    const wasLooking = live.scene.kind === "look";
    const played = await act("enter", { id: live.game?.turn, seat: mover, verb, choice });
    return played && wasLooking && act("look", { seat: 0 });
  }
  const offered = () => offeredTo(mover).find((each) => each.verb === verb);
  function view() {
    const targets = seats > 0 && offered()?.choices.map(Number);
    return {
      title: label,
      body: [h("p", {}, prompt), targets && seatChips(targets, picked, choose)],
      foot: [
        button(t("cancel"), closeSheet),
        button(t("confirm"), send, "primary", { disabled: picked.length < seats }),
      ],
    };
  }
  openSheet(view, { lapsed: () => !offered() && t("act.gone") });
}

function choices() {
  const talk = t(live.game?.night ? "talk.pack" : "talk");
  return [
    ...interruptions().map((option) =>
      row("bolt", option.label, "", () => openInterruption(option)),
    ),
    ...(talkKinds().length ? [row("talk", talk, "", openTalk)] : []),
  ];
}

export const openActions = () =>
  openSheet(() => ({
    title: t("act"),
    body: [
      note(t("act.about")),
      h("div.actions", {}, choices().length ? choices() : t("act.none")),
    ],
  }));
