// The question in front of a player: pick, then confirm.
//
// At night every living phone has one. A player who is not being called gets a look-alike that is
// drawn by the same code and sends nothing.

import { h } from "../core/dom.js";
import { button } from "../core/widgets.js";
import { t } from "../core/words.js";
import { act, live, seatLabel } from "../room/live.js";
import { talkButton, talkKinds } from "./talk.js";

const DOUBLE_TAP_MS = 500;

/** @type {{question: string, picks: Choice[], sending: boolean}} */
let answer = { question: "", picks: [], sending: false };
/** The turn in which this phone last confirmed, really or not. */
let answeredTurn = "";
/** The newest line of the log at that moment. @type {LogLine | undefined} */
let answeredAfter;
let sentAt = -Infinity;

/** Whether it would say something about this player to have nothing to tap. @param {Game} game */
function needsCover(game) {
  const { seat } = live.you;
  if (!seat || game.lone) return false;
  return game.night
    ? game.seats[seat - 1].alive
    : game.step === "shot" && game.called.includes(seat);
}

/** @param {Game} game @returns {MoveOption} */
const lookAlike = (game) => ({
  verb: "",
  shape: "seat",
  prompt: t(answeredTurn === game.turn ? "cover.done" : game.night ? "cover.night" : "cover.shot"),
  label: "",
  choices: game.seats.filter(({ alive }) => alive).map(({ seat }) => seat),
  labels: [],
  decline: t("cover.pass"),
  confirm: true,
});

/** The open question, if any. A new one forgets what was picked for the last. @param {Game} game */
export function question(game) {
  const { decision } = live;
  const real = decision?.awaited ? decision.options[0] : null;
  const id = [game.number, game.turn, game.speaker, real?.verb].join();
  if (answer.question !== id) answer = { question: id, picks: [], sending: false };
  return real ?? (needsCover(game) ? lookAlike(game) : null);
}

/**
 * A late answer can end its call at once, so the reply stays until the next confirmation or dawn.
 * @param {Game} game
 */
export function privateHints(game) {
  if (live.decision) return live.decision.hints;
  if (!game.night || !answeredAfter?.night || answeredAfter.day !== game.day) return [];
  const since = live.log.indexOf(answeredAfter);
  return live.log
    .filter((line, index) => since >= 0 && index > since && line.private)
    .slice(-1)
    .map(({ text }) => text);
}

/** @param {MoveOption} option */
export const picksSeats = ({ shape }) => shape === "seat" || shape === "two_seats";

/** @param {Choice} choice */
export const isPicked = (choice) => answer.picks.includes(choice);

/** @param {MoveOption} option @param {Choice} choice */
export function pick(option, choice) {
  const others = answer.picks.filter((other) => other !== choice);
  const kept = option.shape === "two_seats" && choice ? others.filter(Boolean).slice(-1) : [];
  answer.picks = isPicked(choice) ? others : [...kept, choice];
  const { decision } = live;
  if (choice && isPicked(choice) && decision?.talk.includes("point")) {
    act("talk", { id: decision.id, kind: "point", target: choice });
  }
}

/** @param {Game} game @param {MoveOption} option @param {Choice[]} picks */
async function send(game, { verb, confirm }, picks) {
  const sent = answer;
  // The second half of a double tap must not answer the question that follows.
  if (sent.sending || (!confirm && performance.now() - sentAt < DOUBLE_TAP_MS)) return;
  sentAt = performance.now();
  sent.sending = true;
  answeredAfter = live.log.at(-1);
  const choice = picks.length > 1 ? picks : picks[0];
  if (!verb || (await act("move", { id: live.decision?.id, verb, choice }))) {
    answeredTurn = game.turn;
    sent.picks = [];
  }
  sent.sending = false;
}

/** The choices that are not seats. @param {MoveOption} option @returns {[Choice, string][]} */
function wordChoices(option) {
  if (picksSeats(option)) return [];
  if (option.shape === "nothing") return [[true, option.label]];
  return option.choices.map((choice, index) => [choice, option.labels[index]]);
}

/** What is still to be picked. @param {MoveOption} option */
function instruction({ shape, choices }) {
  if (shape === "two_seats") return t("pick.two");
  if (shape !== "seat") return t("confirm");
  if (choices.length === 0) return t("pick.pass");
  return choices.length === 1 ? t("pick.only", { seat: choices[0] }) : t("pick.seat");
}

/** What is about to be done; under cover, without its verb. @param {Game} game @param {MoveOption} option */
function summary(game, option) {
  const seats = answer.picks.filter((choice) => typeof choice === "number");
  if (seats.length === 0) return t("confirm");
  const verb = needsCover(game) ? t("confirm") : option.label;
  return `${verb} · ${seats.length === 1 ? seatLabel(seats[0]) : seats.join(" + ")}`;
}

/** @param {Game} game @param {MoveOption} option */
function confirmButton(game, option) {
  const { picks, sending } = answer;
  const complete = picks.length === (option.shape === "two_seats" && !isPicked(null) ? 2 : 1);
  return button(
    h("span", {}, complete ? summary(game, option) : instruction(option)),
    () => send(game, option, picks),
    "primary.confirm",
    { disabled: sending || !complete },
  );
}

/** @param {Game} game @param {MoveOption} option */
export function answerButtons(game, option) {
  const choices = wordChoices(option);
  if (!option.confirm) {
    const look = choices.length > 1 ? "gold" : "primary";
    return [
      talkKinds().length > 0 && talkButton(),
      choices.map(([choice, label]) => button(label, () => send(game, option, [choice]), look)),
    ];
  }
  // A compulsory choice keeps the pass button's place, so that its row looks like any other.
  if (option.decline || picksSeats(option))
    choices.unshift([null, option.decline ?? t("cover.pass")]);
  const buttons = choices.map(([choice, label]) =>
    button(label, () => pick(option, choice), "plain", {
      "aria-pressed": isPicked(choice),
      disabled: choice === null && !option.decline,
    }),
  );
  // At night several choices share that place, for the same reason.
  const shared = game.night && buttons.length > 1;
  return [shared ? h("div.button.plain.split", {}, buttons) : buttons, confirmButton(game, option)];
}
