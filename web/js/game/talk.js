// Talk by taps or typing, so that bots and friends who are not in the room can follow.

import { h } from "../core/dom.js";
import { button, emblem, field, form, icon, note } from "../core/widgets.js";
import { t } from "../core/words.js";
import { rolesOf } from "../room/book.js";
import { chip, seatChips, tabs } from "../room/controls.js";
import { act, live } from "../room/live.js";
import { closeSheet, openSheet, toast } from "../room/sheets.js";

/** Pointing is done on the ring. */
export const talkKinds = () => live.decision?.talk.filter((kind) => kind !== "point") ?? [];

/** Kept when the sheet closes, so that a clock running out loses no typing. */
let text = "";

/** @param {string} kind @param {object} fields */
async function tell(kind, fields) {
  const answer = await act("talk", { id: live.decision?.id, kind, ...fields });
  if (!answer) return;
  if (kind === "say") text = "";
  if (answer.understood?.length) toast(t("talk.understood", { text: answer.understood.join(" ") }));
  closeSheet();
}

/** @returns {Omit<Sheet, "title">} */
function typing() {
  const send = () => tell("say", { text });
  const box = { value: text, required: true, enterkeyhint: "send" };
  return {
    body: form(
      send,
      field(t("talk.say.about"), (typed) => (text = typed), box),
    ),
    foot: button(t("talk.send"), send, "primary", { disabled: !text.trim() }),
  };
}

/**
 * @param {string} kind @param {{role?: string, target?: number, side?: string}} said
 * @returns {Omit<Sheet, "title">}
 */
function tapping(kind, said) {
  const seats = (live.game?.seats ?? [])
    .filter(({ seat, alive }) => seat !== live.you.seat && (alive || kind === "report"))
    .map(({ seat }) => seat);
  const roles = rolesOf(live.setup.deck).map(({ key, name }) =>
    chip([emblem(key), name], said.role === key, () => (said.role = key)),
  );
  const sides = ["good", "wolf"].map((key) => ({ key, name: t(`talk.side.${key}`) }));
  const ready = said.role || (said.target && (said.side || kind !== "report"));
  return {
    body: [
      note(t(`talk.${kind}.about`)),
      kind === "claim"
        ? h("div.grid", {}, roles)
        : seatChips(seats, said.target ?? null, (seat) => (said.target = seat)),
    ],
    foot: [
      kind === "report" && tabs(sides, said.side ?? "", (side) => (said.side = side)),
      button(t("talk.send"), () => tell(kind, said), "primary", { disabled: !ready }),
    ],
  };
}

export const talkButton = () => button([icon("talk"), t("talk")], openTalk);

export function openTalk() {
  const kinds = talkKinds().map((key) => ({ key, name: t(`talk.${key}`) }));
  let kind = kinds[0].key;
  let said = {};
  /** @param {string} next */
  function choose(next) {
    kind = next;
    said = {};
  }
  openSheet(() => {
    const title = t(live.game?.night ? "talk.pack" : "talk");
    if (talkKinds().length === 0) return { title, body: note(t("talk.over")) };
    const { body, foot } = kind === "say" ? typing() : tapping(kind, said);
    return {
      title,
      body,
      foot: [h("div.stack", {}, foot), kinds.length > 1 && tabs(kinds, kind, choose)],
    };
  });
}
