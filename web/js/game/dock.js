// The foot of the game's screen: what is asked or going on, the buttons, and the tools.

import { h } from "../core/dom.js";
import { wary } from "../core/taps.js";
import { button, icon } from "../core/widgets.js";
import { t } from "../core/words.js";
import { start } from "../room/deal.js";
import { confirmed, moveOn, openHostTools } from "../room/host.js";
import { can, device, live, runsRoom, seatLabel, seesOpenly } from "../room/live.js";
import { act, isSending } from "../room/outbox.js";
import { ask } from "../room/sheets.js";
import { callNews, heldSecrets, isSecretCall } from "./card.js";
import { hasLooked, holdButton } from "./hold.js";
import { interruptions, openActions, openInterruption } from "./interrupt.js";
import { openLog } from "./log.js";
import { hasReceipt, isOnItsWay, pick, pickedSeats, picks, seatsWanted } from "./question.js";
import { talkButton, talkKinds } from "./talk.js";

/** What to tell someone who has nothing to answer. @param {Game} game */
export function status(game) {
  const { seat, judge } = live.you;
  if (game.paused) return t("status.paused");
  if (game.outcome) return game.outcome.join(" ");
  if (game.free_discussion) return t("status.free");
  if (game.open_pause) return t(live.scene ? "status.pause.shared" : "status.pause");
  if (game.speaker) return t("status.speaking", { who: seatLabel(game.speaker) });
  if (game.form && !game.night) return t("status.shot", { who: seatLabel(game.form.for[0]) });
  if (judge && game.waiting.length) return waitingText(game);
  if (game.night) return t("status.night");
  return t(seat ? "status.waiting" : "status.watching");
}

/** @param {Game} game */
const waitingText = ({ waiting }) =>
  t("deal.waiting", { count: waiting.length, seats: waiting.join(t("comma")) });

/** A sealed answer is shown to its giver until it is made public. @param {Game} game */
function ownAnswer(game) {
  const since = live.log.slice(live.log.map(({ kind }) => kind).lastIndexOf("step"));
  const hidden = game.night || game.step === "shot" || game.speaker || game.outcome;
  return !hidden && since.find(({ kind, seat }) => kind === "move" && seat === live.you.seat)?.text;
}

/** @param {Question} asked */
const isComplete = ({ fewest }) =>
  pickedSeats().length ? pickedSeats().length >= fewest : picks().length > 0;

/** The small line above the question. @param {Game} game @param {Question | null} asked */
function hint(game, asked) {
  const { seat, judge, name } = live.you;
  if (judge) return live.script && t("status.script", { text: live.script });
  if (!seat) return name && t("late.watching");
  if (asked && game.form && seesOpenly(game)) return callNews().join("\n");
  if (asked && hasReceipt()) return t("form.sent");
  if (asked && isComplete(asked) && !asked.instant && !isOnItsWay()) return t("pick.unconfirmed");
  if (asked && game.form)
    return t(game.overdue ? "form.overdue" : game.night ? "form.night" : "form.shot");
  if (!asked && !game.outcome && !game.seats[seat - 1].alive)
    return t(game.lone ? "status.dead.lone" : "status.dead");
  return game.overdue ? t("status.overdue") : !asked && ownAnswer(game);
}

/** What is about to be done, or is still to be picked. @param {Question} asked */
function confirmLabel(asked) {
  const seats = pickedSeats();
  if (isOnItsWay()) return t("sending");
  if (!isComplete(asked) && asked.seats > 0) return seatsWanted(asked);
  if (seats.length === 0) return t("confirm");
  return `${asked.label} · ${seats.length === 1 ? seatLabel(seats[0]) : seats.join(" + ")}`;
}

/** @param {Question} asked */
function answerButtons(asked) {
  const look = !asked.instant ? "plain" : asked.words.length > 1 ? "gold" : "primary";
  const buttons = asked.words.map(([choice, label]) =>
    button(label, () => pick(asked, choice), look, {
      "aria-pressed": asked.instant ? null : picks().includes(choice),
      disabled: asked.instant && isOnItsWay(),
    }),
  );
  if (asked.instant) return [talkKinds().length > 0 && talkButton(), buttons];
  // Among people, only a button that every phone has may lead to the pack's talk.
  if (live.game?.lone && talkKinds().length > 0) buttons.unshift(talkButton());
  const confirm = button(h("span", {}, confirmLabel(asked)), asked.send, "primary.confirm", {
    disabled: isOnItsWay() || !isComplete(asked),
  });
  return [buttons, (asked.seats > 0 || buttons.length > 0) && confirm];
}

/** @param {Game} game */
export function idleButtons(game) {
  // Everyone knows who is standing for sheriff, so withdrawing need not hide with the secret moves.
  const withdraw = interruptions().find(({ verb }) => verb === "withdraw");
  const redeal = async () => (await act("lobby", { game: game.number })) && start();
  const maySkip = can("skip") && game.left_to_bots;
  const judging =
    live.you.judge &&
    !live.scene &&
    can("advance") &&
    !game.free_discussion &&
    !game.open_pause &&
    !game.night;
  return [
    game.is_ruling &&
      can("undo") &&
      button(t("host.take_back"), () => act("undo", { id: game.turn }), "gold"),
    withdraw && button(withdraw.label, () => openInterruption(withdraw)),
    game.free_discussion && talkKinds().length > 0 && talkButton(),
    game.free_discussion &&
      can("advance") &&
      button(t("host.vote_now"), () => moveOn("vote_now"), "gold"),
    game.open_pause && !live.scene && live.you.seat > 0 && button(t("act"), openActions, "gold"),
    game.open_pause &&
      can("advance") &&
      button(t("host.stand"), () => act("advance", { id: game.turn })),
    judging && button(t("host.advance"), () => moveOn()),
    resumeButton(),
    maySkip &&
      game.lone &&
      live.you.seat > 0 &&
      button(t("lone.redeal"), () => ask(t("lone.redeal"), t("host.lobby.ask"), redeal)),
    maySkip && button(t("host.skip"), () => confirmed("skip"), "gold"),
  ];
}

const resumeButton = () => can("resume") && button(t("host.resume"), () => act("resume"), "gold");

/** @param {string} name @param {string} label @param {() => unknown} onclick */
export const tool = (name, label, onclick, named = false) =>
  h("button", { type: "button", states: { named }, onclick }, icon(name), label);

/** @param {Game} game */
function toolBar(game) {
  const playing = live.room.phase === "play";
  const seated = playing && live.you.seat > 0;
  const look = isSecretCall(game) ? (hasReceipt() ? "wide.lit" : "wide") : "tool";
  return h(
    "nav.tools",
    {},
    playing && (runsRoom() || !device.screen) && tool("log", t("log"), openLog),
    seated && holdButton(look, [icon("eye"), t("card.hold")]),
    seated && tool("bolt", t("act"), openActions),
    runsRoom() && tool("gavel", t(live.you.host ? "host" : "host.judging"), openHostTools),
  );
}

/** @param {Game} game @param {Question | null} asked */
export function playDock(game, asked) {
  const buttons = asked ? answerButtons(asked) : idleButtons(game);
  const meaning = asked ? game.turn : buttons.map(Boolean);
  return h(
    "footer.dock",
    { states: { asking: asked, outcome: game.outcome && !game.paused } },
    h(
      "div.question",
      { "aria-live": "polite" },
      h("p.hints", {}, hint(game, asked)),
      h("p.prompt", {}, asked?.prompt ?? status(game)),
    ),
    h("div.buttons", wary("play", meaning), buttons),
    toolBar(game),
    heldSecrets(game),
  );
}

/** @param {Game} game */
export function dealDock(game) {
  const mustLook = game.waiting.includes(live.you.seat);
  const waiting = game.waiting.length ? waitingText(game) : t("deal.done");
  const others = game.paused ? t("status.paused") : waiting;
  const ready = { disabled: !hasLooked() || isSending() };
  const mayBegin = can("advance") && game.waiting.length > 0;
  return h(
    "footer.dock",
    {},
    !live.you.seat && !live.you.judge && live.you.name && h("p.hints", {}, t("late.watching")),
    h("p.prompt", { "aria-live": "polite" }, mustLook ? t("deal.remember") : others),
    h(
      "div.buttons",
      wary("deal", mustLook, game.paused),
      mustLook
        ? button(t("deal.ready"), () => act("ready"), "primary", ready)
        : mayBegin && button(t("host.begin"), () => moveOn("begin")),
      resumeButton(),
    ),
    runsRoom() && toolBar(game),
  );
}
