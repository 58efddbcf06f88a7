// A judge's notebook: the line to say, the answer to give, and one tap for each action.

import { h } from "../core/dom.js";
import { button, emblem, icon, note } from "../core/widgets.js";
import { roleOf, t } from "../core/words.js";
import { tool } from "../game/dock.js";
import { openInterruption } from "../game/interrupt.js";
import { openNote } from "../game/note.js";
import { chip, row, seatChips } from "../room/controls.js";
import { desk, live, seatLabel } from "../room/live.js";
import { closeSheet, openSheet } from "../room/sheets.js";
import { askOption, enter, jot, jottings, toggled } from "./asking.js";

/** @param {Notebook["cards"]} wanted @returns {Asking} */
function askHolders({ role, count, seats }) {
  const { picks } = jottings();
  /** @param {number} seat */
  function tap(seat) {
    const chosen = toggled(picks, seat);
    jot({ picks: chosen.length === count ? [] : chosen });
    return chosen.length === count && enter("cards", { seats: chosen });
  }
  return {
    prompt: t("notebook.who", { role: roleOf(role ?? "").name, count }),
    hint: t(count > 1 ? "pick.several" : "pick.seat", { count }),
    choices: seats,
    picked: picks,
    tap,
  };
}

/** @param {Notebook["cards"]} wanted @returns {Asking} */
function askFaces({ count, seats: [seat], roles }) {
  const { faces = [] } = jottings();
  /** @param {string} key */
  function choose(key) {
    const chosen = [...faces, key];
    jot({ faces: chosen.length === count ? [] : chosen });
    return chosen.length === count && enter("cards", { roles: chosen });
  }
  /** @param {string} key */
  const choice = (key) =>
    chip([emblem(key), roleOf(key).name], faces.includes(key), () => choose(key));
  return {
    prompt: seat
      ? t("notebook.look_at", { who: seatLabel(seat) })
      : t("notebook.spares", { number: faces.length + 1, count }),
    buttons: h("div.grid", {}, roles.map(choice)),
  };
}

/** @param {Notebook} notebook */
export const askCards = ({ cards }) => (cards.role ? askHolders(cards) : askFaces(cards));

/** The order of the speeches. @param {MoveOption} lot @returns {Asking} */
export const askLot = (lot) =>
  askOption(
    { ...lot, prompt: t(`notebook.${lot.verb}`), decline: t("notebook.draw") },
    (choice) => enter("lot", { verb: lot.verb, choice }),
    true,
  );

/** @param {Notebook} notebook @returns {Asking} */
export const askToGoOn = ({ ends_with }) => ({
  prompt: ends_with ? t("notebook.ends", { result: t(`end.${ends_with}`) }) : "",
  buttons: button(t(ends_with ? "notebook.end" : "notebook.next"), () => enter("go_on"), "primary"),
});

/** @param {Notebook} notebook */
export const script = ({ say, show }) => [
  say.length > 0 && h("p.say", { key: say.join() }, icon("voice"), h("span", {}, say.join(" "))),
  show.map(({ text, thumb }) =>
    h(
      `p.sign.${thumb ?? "plain"}`,
      {},
      icon(thumb ? "thumb" : "eye"),
      h("span", {}, t("notebook.show", { text })),
    ),
  ),
];

/** A judge who walks among the players may rather not have their cards on his screen. */
export const showsCards = () => !desk.get("hides");

export const cardsSwitch = () =>
  button(
    t(showsCards() ? "notebook.hide_cards" : "notebook.show_cards"),
    () => desk.set("hides", showsCards()),
    "link",
  );

/** Who explodes, duels or withdraws. */
function openCutIns() {
  const view = () => {
    const all = live.scene?.notebook?.cut_ins ?? [];
    const rows = all.map(({ seat, option }) =>
      row("bolt", `${seatLabel(seat)} · ${option.label}`, "", () => openInterruption(option, seat)),
    );
    return {
      title: t("notebook.cut_in"),
      body: rows.length ? h("div", {}, rows) : note(t("notebook.cut_in.none")),
    };
  };
  openSheet(view);
}

function openCardSwap() {
  /** @type {number[]} */
  let picked = [];
  const swap = async () =>
    (await enter("swap_cards", { seat: picked[0], other: picked[1] })) && closeSheet();
  const seats = live.room.seats.map(({ seat }) => seat);
  openSheet(() => ({
    title: t("notebook.swap"),
    body: [
      note(t("notebook.swap.how")),
      seatChips(seats, picked, (seat) => (picked = toggled(picked, seat, 2))),
    ],
    foot: button(t("confirm"), swap, "primary", { disabled: picked.length < 2 }),
  }));
}

/** @param {Notebook} notebook */
export const notebookTools = ({ undo }) => [
  undo && tool("undo", t("notebook.undo", { what: undo.title }), () => enter("undo"), true),
  !live.game?.night && tool("bolt", t("notebook.cut_in"), openCutIns),
  !live.game?.night && tool("talk", t("notebook.note"), openNote),
  tool("swap", t("notebook.swap"), openCardSwap),
];
