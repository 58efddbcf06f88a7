// Talk by taps or typing, so that bots and friends who are not in the room can follow.

import { h } from "../core/dom.js";
import { button, emblem, field, form, icon, note } from "../core/widgets.js";
import { t } from "../core/words.js";
import { rolesOf } from "../room/book.js";
import { chip, seatChips, tabs } from "../room/controls.js";
import { desk, live } from "../room/live.js";
import { act } from "../room/outbox.js";
import { closeSheet, openSheet, toast } from "../room/sheets.js";

/** In the pack's call every living phone may seem to talk. Pointing is done on the ring. */
export function talkKinds() {
  const { game, decision, you } = live;
  if (game?.night) return game.form?.shared && game.form.for.includes(you.seat) ? ["say"] : [];
  return decision?.talk ?? [];
}

/** A draft belongs to its audience: this game's table, or tonight's pack. */
const audience = ({ game } = live) => [game?.number, game?.night && game.day].join();

/** Kept when the sheet closes, so that neither a clock nor a reload loses any typing. */
const draft = {
  /** @returns {string} */
  get: () => desk.get("drafts")?.[audience()] ?? "",
  /** @param {string} text */
  set: (text, to = audience()) =>
    desk.set("drafts", { ...desk.get("drafts"), [to]: text || undefined }),
};

/** @param {string} kind @param {object} fields */
async function tell(kind, fields) {
  closeSheet();
  const { decision, game } = live;
  if (game?.night && !decision?.talk.includes(kind)) return true;
  const answer = await act("talk", { id: decision?.id, kind, ...fields });
  if (answer?.understood?.length && !game?.night) {
    toast(t("talk.understood", { text: answer.understood.join(" ") }));
  }
  return answer;
}

async function sendDraft() {
  const [text, to] = [draft.get(), audience()];
  draft.set("");
  if (!(await tell("say", { text }))) draft.set(text, to);
}

/** @returns {Omit<Sheet, "title">} */
function typing() {
  const box = { value: draft.get(), required: true, enterkeyhint: "send" };
  const about = t(live.game?.night ? "talk.pack.about" : "talk.say.about");
  return {
    body: form(sendDraft, field(about, draft.set, box)),
    foot: button(t("talk.send"), sendDraft, "primary", { disabled: !draft.get().trim() }),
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
  function view() {
    const title = t(live.game?.night ? "talk.pack" : "talk");
    const { body, foot } = kind === "say" ? typing() : tapping(kind, said);
    return {
      title,
      body,
      foot: [h("div.stack", {}, foot), kinds.length > 1 && tabs(kinds, kind, choose)],
    };
  }
  openSheet(view, { lapsed: () => talkKinds().length === 0 && t("talk.over") });
}
