// Before a game at the one screen: who sits where, how the nights go, and whose cards are used.

import { h, valueOf } from "../core/dom.js";
import { wary } from "../core/taps.js";
import { button, emblem, icon, note } from "../core/widgets.js";
import { t } from "../core/words.js";
import { rolesOf } from "../room/book.js";
import { chip, section, tabs } from "../room/controls.js";
import { can, desk, live } from "../room/live.js";
import { boardPanel, lastReview, scoreTable, seatingPanel, sizeStepper } from "../room/lobby.js";
import { act, send } from "../room/outbox.js";
import { ring } from "../room/ring.js";
import { closeSheet, isKey, openSheet } from "../room/sheets.js";
import { voiceControls } from "../room/voice.js";
import { cover, leaflet, passingTo } from "./stage.js";

function openNames() {
  const names = live.room.seats.map(({ name }) => name);
  /** Enter goes on to the next seat. @param {KeyboardEvent} event @param {number} seat */
  const onEnter = (event, seat) =>
    isKey(event, "Enter") && document.getElementById(`name-${seat + 1}`)?.focus();
  /** @param {RoomSeat} place */
  const nameRow = ({ seat, bot }) =>
    h(
      "div.heading.name-row",
      {},
      h("b", {}, seat),
      h("input", {
        id: `name-${seat}`,
        value: bot ? "" : names[seat - 1],
        disabled: bot,
        autocomplete: "off",
        enterkeyhint: "next",
        "aria-label": t("names.seat", { seat }),
        oninput: (/** @type {Event} */ event) => (names[seat - 1] = valueOf(event)),
        onkeydown: (/** @type {KeyboardEvent} */ event) => onEnter(event, seat),
      }),
      can("bots") &&
        chip([icon("bot"), t("seat.a_bot")], bot, () => act("bots", { on: !bot, seat })),
    );
  let isSaved = false;
  const save = async () => (isSaved ||= Boolean(await act("names", { names })));
  const view = () => ({
    title: t("names"),
    body: [note(t("names.about")), live.room.seats.map(nameRow)],
    foot: button(t("confirm"), async () => (await save()) && closeSheet(), "primary"),
  });
  openSheet(view, { onclose: save });
}

function nightsPanel() {
  const { seating } = live.room;
  const manners = ["called", "round"].map((key) => ({ key, name: t(`nights.${key}`) }));
  return h(
    "div.panel.stack",
    {},
    section(
      t("nights"),
      tabs(manners, seating, (key) => act("seating", { seating: key })),
    ),
    note(t(`nights.${seating}.about`)),
    // With eyes open, only the bots' speeches are read aloud.
    (seating === "called" || live.room.seats.some(({ bot }) => bot)) && voiceControls(),
  );
}

/** The cards that people have said that they hold, while the screen goes round. @returns {string[] | undefined} */
const realCards = () => desk.get("cards");

let liftedFor = 0;
let face = "";

/** @param {string[]} cards */
async function keepCards(cards) {
  [liftedFor, face] = [0, ""];
  const isWhole = cards.length === live.setup.players;
  desk.set("cards", isWhole ? null : cards);
  const { error, message } = isWhole ? await send("start", { cards }) : { error: "", message: "" };
  const foot = button(t("confirm"), closeSheet, "primary");
  if (error) openSheet(() => ({ title: t("real.again"), body: h("p", {}, message), foot }));
}

/** Every card is on offer to everyone, or the choice would tell what others hold. @param {string[]} cards */
function realCardsScreen(cards) {
  const seat = cards.length + 1;
  if (liftedFor !== seat) {
    const words = passingTo(seat, t("real.about"));
    return cover(
      seat,
      words,
      () => (liftedFor = seat),
      button(t("cancel"), () => desk.set("cards", null)),
    );
  }
  const choices = rolesOf(live.setup.deck).map(({ key, name }) =>
    chip([emblem(key), name], face === key, () => (face = key)),
  );
  return leaflet(
    seat,
    [h("h2", {}, t("real.which")), h("div.grid", {}, choices)],
    button(t("private.hide.turn"), () => keepCards([...cards, face]), "primary", {
      disabled: !face,
    }),
  );
}

/** @param {boolean} withRealCards which "Play again" then repeats */
function begin(withRealCards) {
  desk.set("real", withRealCards);
  return withRealCards ? desk.set("cards", []) : act("start");
}

function dock() {
  const noted = live.room.seating === "notebook";
  const hasBots = live.room.seats.some(({ bot }) => bot);
  return h(
    "footer.dock",
    {},
    h("p.prompt", {}, t(noted ? "notebook.before" : "names.hint")),
    h(
      "div.buttons",
      wary("shared lobby"),
      noted || hasBots ? button(t("names"), openNames) : button(t("real"), () => begin(true)),
      button(t(noted ? "notebook.start" : "lobby.start"), () => begin(false), "primary"),
    ),
  );
}

export function sharedLobby() {
  const cards = realCards();
  if (cards) return realCardsScreen(cards);
  const looks = live.room.seats.map(({ seat, bot }) => ({
    seat,
    badge: bot ? "bot" : "",
    tap: openNames,
  }));
  return h(
    "main.lobby",
    {},
    h("div.stage", {}, ring(looks, [emblem(""), sizeStepper()])),
    h(
      "div.side.stack",
      {},
      live.room.seating !== "notebook" && nightsPanel(),
      boardPanel(),
      seatingPanel(),
      scoreTable(),
      lastReview(),
    ),
    dock(),
  );
}
