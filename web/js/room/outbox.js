// What this phone does, on its way to the server: in order, once each, through lost replies and
// reloads. A refusal is never swallowed.

import { GIVE_UP_MS, newKey } from "../core/api.js";
import { redraw } from "../core/dom.js";
import { desk, device } from "./live.js";
import { toast } from "./sheets.js";

/** @typedef {{body: object, at: number}} Letter */

/** @type {Set<Letter>} */
const unanswered = new Set();
/** @type {Promise<unknown>} */
let lastSent = Promise.resolve();

export const isSending = () => unanswered.size > 0;

/** By itself, only for what changes nothing. @param {object} body */
export const postAction = (body, pass = device.pass) => device.line.post(pass, body);

/** @param {Letter} letter @param {() => object} [more] fields to work out when its turn comes */
function enqueue(letter, more) {
  const { pass } = device;
  desk.set("outbox", [...unanswered.add(letter)]);
  const sent = lastSent.then(async () => {
    const answer = await postAction({ ...letter.body, ...more?.() }, pass);
    unanswered.delete(letter);
    desk.set("outbox", isSending() ? [...unanswered] : null);
    redraw();
    return answer;
  });
  lastSent = sent;
  return sent;
}

/** For a caller that shows the refusal itself. @param {string} action @param {object} fields */
export const send = (action, fields) =>
  enqueue({ body: { do: action, once: newKey(), ...fields }, at: Date.now() });

/** @param {Answer} answer */
function shown(answer) {
  if (answer.error) toast(answer.message);
  return answer.error ? null : answer;
}

/**
 * @param {string} action @param {object} fields
 * @returns {Promise<Answer | null>} null once the refusal has been shown
 */
export const act = async (action, fields = {}) => shown(await send(action, fields));

/**
 * For an action that is harmless to repeat, and builds on those before it, as a stepper's does.
 * @param {string} action @param {() => object} fields
 */
export const actOnLatest = async (action, fields) =>
  shown(await enqueue({ body: { do: action }, at: 0 }, fields));

/** Sends what a reload cut short. */
export function resumeSending() {
  /** @type {Letter[]} */
  const letters = desk.get("outbox") ?? [];
  for (const letter of letters.filter(({ at }) => Date.now() - at < GIVE_UP_MS)) {
    // The refusal of a secret answer would give its sender away.
    const secret = "do" in letter.body && letter.body.do === "answer";
    enqueue(letter).then((answer) => (secret && answer.error === "refused") || shown(answer));
  }
}

/**
 * Keeps the server told of something of which only the latest value matters.
 * @param {string} action @returns {(fields: object) => void}
 */
export function reporter(action) {
  /** @type {object | null} */
  let latest = null;
  let busy = false;
  return async (fields) => {
    latest = fields;
    while (latest && !busy) {
      const body = { do: action, ...latest };
      [latest, busy] = [null, true];
      await postAction(body);
      busy = false;
    }
  };
}
