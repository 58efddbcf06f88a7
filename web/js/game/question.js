// The question in front of a player, and what they have picked for it.
//
// A secret question is drawn from the table's public form and this phone's own taps, and never from
// `decision`. So a phone that is really asked looks like any other, and the server decides whose
// answer counts.

import { redraw } from "../core/dom.js";
import { t } from "../core/words.js";
import { desk, live, seesOpenly } from "../room/live.js";
import { act, isSending, reporter, send } from "../room/outbox.js";
import { toast } from "../room/sheets.js";

const RECEIPT_MS = 4000;
const EXTRA = "extra";

const point = reporter("point");

/** @type {{id: string, secret: boolean, picks: Choice[], sent: boolean, refusal?: string}} */
let answer = { id: "", secret: false, picks: [], sent: false };
let receiptUntil = 0;

/** @param {Partial<typeof answer>} changes */
const update = (changes) => desk.set("answer", Object.assign(answer, changes));

export const picks = () => answer.picks;
export const pickedSeats = () => answer.picks.filter((choice) => typeof choice === "number");
export const isOnItsWay = () => answer.sent && isSending();
export const secretRefusal = () => answer.refusal ?? "";

/** Whether a secret answer has only just been confirmed, really or not. */
export const hasReceipt = () => answer.sent && performance.now() < receiptUntil;

/** @param {Game} game @param {Form} form */
async function sendForm(game, form) {
  const card = answer.picks.find((choice) => typeof choice === "string" && choice !== EXTRA);
  const fields = { seats: pickedSeats(), extra: answer.picks.includes(EXTRA) };
  const sent = answer;
  update({ picks: [], sent: true, refusal: "" });
  receiptUntil = performance.now() + RECEIPT_MS;
  setTimeout(redraw, RECEIPT_MS + 1);
  const reply = await send("answer", { id: game.turn, ...fields, card: card && Number(card) });
  if (reply.error && (reply.error !== "refused" || seesOpenly(game))) toast(reply.message);
  else if (reply.error && sent === answer) update({ refusal: reply.message });
  // A refused pick is no longer what this packmate proposes.
  if (form.shared) point({ id: game.turn });
}

/** @param {Game} game @param {Form} form @returns {Question} */
function formQuestion(game, form) {
  /** @type {Question["words"]} */
  const words = Array.from({ length: form.cards }, (_, index) => [
    `${index + 1}`,
    t("form.card", { card: index + 1 }),
  ]);
  if (form.extra) words.unshift([EXTRA, form.extra]);
  if (form.decline) words.unshift([null, form.decline]);
  const living = game.seats.filter(({ alive }) => alive).map(({ seat }) => seat);
  return {
    prompt: form.prompt ?? t("form.told"),
    label: form.label ?? "",
    seats: form.seats,
    fewest: form.fewest,
    choices: form.seats ? living : [],
    words,
    send: () => sendForm(game, form),
  };
}

/** @param {Decision} decision @returns {Question} */
function moveQuestion({ id, options: [option] }) {
  const { verb, shape, seats, fewest, label, choices, labels, decline } = option;
  /** @type {Question["words"]} */
  const words = seats ? [] : choices.map((choice, index) => [choice, labels[index]]);
  if (shape === "nothing") words.splice(0, words.length, [true, label]);
  if (decline && option.confirm) words.unshift([null, decline]);
  async function sendMove() {
    const sent = answer;
    const choice = sent.picks.length > 1 ? sent.picks : sent.picks[0];
    update({ sent: true });
    if (!(await act("move", { id, verb, choice })) && sent === answer) update({ sent: false });
  }
  const shown = seats ? choices.map(Number) : [];
  return {
    prompt: option.prompt,
    label,
    seats,
    fewest,
    choices: shown,
    words,
    instant: !option.confirm,
    send: sendMove,
  };
}

/** Whoever hides from nobody is spared a button whose question is over. @param {Game} game @param {Form} form */
function formLeft(game, form) {
  const option = live.decision?.options[0];
  if (!seesOpenly(game) || !form.extra || option?.label !== form.label) return form;
  return { ...form, extra: null, prompt: option.prompt, decline: option.decline };
}

/** @param {Game} game @returns {Question | null} */
export function question(game) {
  const { decision, you } = live;
  if (!game.form) return decision?.awaited && !game.night ? moveQuestion(decision) : null;
  const shown = seesOpenly(game) ? decision?.awaited : game.form.for.includes(you.seat);
  return shown ? formQuestion(game, formLeft(game, game.form)) : null;
}

/** A new question forgets what was picked for the last, and says so if that never counted. */
export function followQuestion() {
  const { game, decision } = live;
  const id = [game?.number, game?.turn, !game?.form && decision?.awaited].join();
  if (!answer.id) answer = desk.get("answer") ?? answer;
  if (answer.id === id) return;
  if (answer.picks.length && !answer.sent && !answer.secret) toast(t("pick.lapsed"));
  answer = { id, secret: Boolean(game?.form), picks: [], sent: false };
  update({});
}

/** @param {{seats: number, fewest: number}} asked */
export const seatsWanted = ({ seats, fewest }) =>
  t(fewest < seats ? "pick.up_to" : seats > 1 ? "pick.several" : "pick.seat", { count: seats });

/** The latest picks that leave room for another. @param {number[]} seats @param {number} most */
export const roomForOne = (seats, most) => seats.slice(Math.max(seats.length - most + 1, 0));

/** What may stay picked beside a new choice. @param {Question} asked @param {Choice} choice */
function companions(asked, choice) {
  const both = live.game?.form?.extra_excludes === false;
  if (choice === EXTRA) return both ? pickedSeats() : [];
  if (typeof choice !== "number") return [];
  const extra = both ? answer.picks.filter((other) => other === EXTRA) : [];
  return [...extra, ...roomForOne(pickedSeats(), asked.seats)];
}

/** @param {Question} asked @param {Choice} choice */
export function pick(asked, choice) {
  if (isOnItsWay() && !answer.secret) return;
  const unpicks = answer.picks.includes(choice) && !asked.instant;
  const others = answer.picks.filter((other) => other !== choice);
  update({ picks: unpicks ? others : [...companions(asked, choice), choice], sent: false });
  const { game } = live;
  if (game?.form?.shared)
    point({ id: game.turn, seats: answer.picks.length ? pickedSeats() : undefined });
  return asked.instant && asked.send();
}
