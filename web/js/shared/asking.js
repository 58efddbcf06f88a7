// A question at the one screen, and what has been picked for it.

import { h } from "../core/dom.js";
import { button } from "../core/widgets.js";
import { t } from "../core/words.js";
import { roomForOne, seatsWanted } from "../game/question.js";
import { desk, live, seatLabel } from "../room/live.js";
import { act, isSending } from "../room/outbox.js";

/** @type {Jottings | undefined} */
let jotted;

/** They belong to one question, and outlast a reload. @returns {Jottings} */
export function jottings() {
  const { game, scene } = live;
  const asked = scene?.decision?.options[0]?.verb;
  const id = [game?.number, game?.turn, scene?.kind, scene?.for, asked].join();
  jotted ??= desk.get("jottings");
  if (jotted?.id !== id) jotted = { id, picks: [], ballots: {}, target: 0 };
  return jotted;
}

/** @param {Partial<Jottings>} changes */
export const jot = (changes) => desk.set("jottings", Object.assign(jottings(), changes));

/** A second tap while the first is on its way means nothing new. @param {string} action */
export const enter = async (action, fields = {}) =>
  isSending() ? null : act(action, { id: live.game?.turn, ...fields });

/** @param {number[]} seats @param {number} seat @param {number} most */
export const toggled = (seats, seat, most = Infinity) =>
  seats.includes(seat) ? seats.filter((each) => each !== seat) : [...roomForOne(seats, most), seat];

/** @param {number[]} seats */
export const listed = (seats) => [...seats].sort((a, b) => a - b).join(t("comma"));

/** @param {Child} label @param {() => unknown} go @param {boolean} ready */
export const confirmButton = (label, go, ready = true) =>
  button(h("span", {}, label), go, "primary.confirm", { disabled: !ready });

/** One tap for each answer. @param {MoveOption} option @param {(choice: Choice) => unknown} send */
function wordButtons({ shape, seats, label, choices, labels, decline }, send) {
  /** @param {string | number} choice @param {number} index */
  const nameOfChoice = (choice, index) =>
    shape === "nothing" ? label : seats ? `${label} · ${seatLabel(+choice)}` : labels[index];
  return [
    decline && button(decline, () => send(null)),
    choices.map((choice, index) =>
      button(nameOfChoice(choice, index), () => send(choice), "primary"),
    ),
  ];
}

/**
 * @param {MoveOption} option @param {(choice: Choice | number[]) => unknown} send
 * @param {boolean} hasty whether the last tap on the ring sends, with no confirmation
 * @returns {Asking}
 */
export function askOption(option, send, hasty) {
  const { prompt, seats, fewest, label, decline } = option;
  if (seats === 0 || option.choices.length <= (seats > 1 ? 0 : 1))
    return { prompt, buttons: wordButtons(option, send) };
  const { picks, declines = false } = jottings();
  /** @param {number[]} chosen */
  const sendSeats = (chosen) => send(seats > 1 ? chosen : chosen[0]);
  /** @param {number} seat */
  function tap(seat) {
    const chosen = toggled(picks, seat, seats);
    const sends = hasty && chosen.length === seats;
    jot({ picks: sends ? [] : chosen, declines: false });
    return sends && sendSeats(chosen);
  }
  const isWhole = picks.length >= fewest;
  const wanted = seatsWanted(option);
  const named = `${label} · ${seats > 1 ? picks.join(" + ") : seatLabel(picks[0] ?? 1)}`;
  const pass = () => (hasty ? send(null) : jot({ picks: [], declines: true }));
  return {
    prompt,
    hint: hasty && wanted,
    choices: option.choices.map(Number),
    picked: picks,
    tap,
    buttons: [
      decline && button(decline, pass, "plain", { "aria-pressed": hasty ? null : declines }),
      (!hasty || fewest < seats) &&
        confirmButton(
          declines ? t("confirm") : isWhole ? named : wanted,
          () => (declines ? send(null) : sendSeats(picks)),
          declines || isWhole,
        ),
    ],
  };
}

/** What the scene's seats are really asked. @param {Decision} decision @param {boolean} hasty */
export const askDecision = ({ options: [option] }, hasty) =>
  askOption(option, (choice) => enter("enter", { verb: option.verb, choice }), hasty);
