// A show of hands: who raised one, or who pointed at whom.

import { button } from "../core/widgets.js";
import { t } from "../core/words.js";
import { live, seatLabel } from "../room/live.js";
import { confirmButton, enter, jot, jottings, listed, toggled } from "./asking.js";

const MOST_TIED = 3;

/** @param {(seat: number) => number} choiceOf 0 for none */
const sendHands = (choiceOf) =>
  enter("hands", { choices: live.room.seats.map(({ seat }) => choiceOf(seat)) });

/** @param {number[]} asked @param {MoveOption} ballot @returns {Asking} */
function askRaised(asked, { verb, label }) {
  const { picks } = jottings();
  const summary = picks.length ? `${label} · ${listed(picks)}` : t("hands.nobody");
  return {
    prompt: t(`hands.${verb}`),
    choices: asked,
    picked: picks,
    tap: (seat) => jot({ picks: toggled(picks, seat) }),
    buttons: confirmButton(summary, () => sendHands((seat) => Number(picks.includes(seat)))),
  };
}

/** @param {MoveOption} ballot @returns {Asking} */
function askResult({ choices }) {
  const { picks } = jottings();
  const summary =
    picks.length > 1
      ? t("hands.tie", { seats: listed(picks) })
      : picks.length
        ? seatLabel(picks[0])
        : t("hands.nobody");
  return {
    prompt: t("hands.result.ask"),
    choices: choices.map(Number),
    picked: picks,
    tap: (seat) => jot({ picks: toggled(picks, seat, MOST_TIED) }),
    buttons: [
      button(t("back"), () => jot({ resultOnly: false, picks: [] })),
      confirmButton(summary, () => enter("result", { seats: picks })),
    ],
  };
}

/** @param {number[]} voters @param {Jottings["ballots"]} ballots */
function tallyText(voters, ballots) {
  const targets = [...new Set(Object.values(ballots).filter(Boolean))];
  /** @param {number} target */
  const votersFor = (target) => listed(voters.filter((seat) => (ballots[seat] ?? 0) === target));
  return [
    ...targets.map((target) => t("hands.tally", { target, seats: votersFor(target) })),
    votersFor(0) && t("hands.abstain", { seats: votersFor(0) }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A target, then those who point at it, and so on. @param {number[]} voters @param {MoveOption} ballot @returns {Asking} */
function askBallots(voters, ballot) {
  const { ballots, target } = jottings();
  const rest = voters.filter((seat) => !ballots[seat]);
  const hasBegun = rest.length < voters.length;
  const tags = Object.fromEntries(
    voters.map((seat) => [seat, ballots[seat] ? `→ ${ballots[seat]}` : ""]),
  );
  const hint = hasBegun && tallyText(voters, ballots);
  const count = confirmButton(t(hasBegun ? "hands.count" : "hands.all_abstain"), () =>
    sendHands((seat) => ballots[seat] ?? 0),
  );
  /** @param {number[]} seats @param {number} choice */
  const cast = (seats, choice) =>
    jot({ ballots: { ...ballots, ...Object.fromEntries(seats.map((seat) => [seat, choice])) } });
  if (!target) {
    const noted = live.scene?.notebook && !hasBegun;
    return {
      prompt: t(hasBegun ? "hands.target.next" : "hands.target"),
      hint,
      tags,
      choices: ballot.choices.map(Number),
      tap: (seat) => jot({ target: seat }),
      buttons: [
        noted && button(t("hands.result"), () => jot({ resultOnly: true }), "gold"),
        hasBegun ? count : button(t("hands.all_abstain"), () => sendHands(() => 0)),
      ],
    };
  }
  return {
    prompt: t("hands.voters", { who: seatLabel(target) }),
    hint,
    tags,
    choices: voters,
    picked: voters.filter((seat) => ballots[seat] === target),
    tap: (seat) => cast([seat], ballots[seat] === target ? 0 : target),
    buttons: [
      button(t("hands.other"), () => jot({ target: 0 })),
      button(t("hands.rest"), () => cast(rest, target), "plain", { disabled: !rest.length }),
      count,
    ],
  };
}

/** @param {number[]} asked @param {MoveOption} ballot */
export function askHands(asked, ballot) {
  if (ballot.seats === 0) return askRaised(asked, ballot);
  return jottings().resultOnly ? askResult(ballot) : askBallots(asked, ballot);
}
