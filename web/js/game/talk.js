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

const typing = () =>
  form(
    () => tell("say", { text }),
    field(t("talk.say.about"), (typed) => (text = typed), {
      value: text,
      required: true,
      enterkeyhint: "send",
    }),
    h("button.button.primary", {}, t("talk.send")),
  );

/** @param {string} kind @param {{role?: string, target?: number, side?: string}} said */
function tapping(kind, said) {
  const seats = (live.game?.seats ?? [])
    .filter(({ seat, alive }) => seat !== live.you.seat && (alive || kind === "report"))
    .map(({ seat }) => seat);
  const roles = rolesOf(live.setup.deck).map(({ key, name }) =>
    chip([emblem(key), name], said.role === key, () => (said.role = key)),
  );
  const sides = ["good", "wolf"].map((key) => ({ key, name: t(`talk.side.${key}`) }));
  const ready = said.role || (said.target && (said.side || kind !== "report"));
  return [
    note(t(`talk.${kind}.about`)),
    kind === "claim"
      ? h("div.grid", {}, roles)
      : seatChips(seats, said.target ?? null, (seat) => (said.target = seat)),
    kind === "report" && tabs(sides, said.side ?? "", (side) => (said.side = side)),
    button(t("talk.send"), () => tell(kind, said), "primary", { disabled: !ready }),
  ];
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
  openSheet(() => ({
    title: t(live.game?.night ? "talk.pack" : "talk"),
    body: !talkKinds().length
      ? note(t("talk.over"))
      : h("div.stack", { key: kind }, kind === "say" ? typing() : tapping(kind, said)),
    foot: tabs(kinds, kind, choose),
  }));
}
