// A speech that is being typed, and what the bots would make of it.

import { redraw } from "../core/dom.js";
import { desk, live, ownSeat } from "../room/live.js";
import { postAction } from "../room/outbox.js";
import { toast } from "../room/sheets.js";

const TYPING_PAUSE_MS = 350;
export const MAX_MEANINGS = 12;

/** A draft belongs to its audience: this game's table, or tonight's pack. */
export const audience = ({ game } = live) =>
  [game?.number, game?.night && game.day, ownSeat()].join();

/** Kept when the sheet closes, so that neither a clock nor a reload loses any typing. @returns {Draft} */
export const draft = () => ({
  text: "",
  dropped: [],
  added: [],
  ...desk.get("talk")?.[audience()],
});

/** @param {Draft | undefined} kept */
export const keepDraft = (kept, to = audience()) =>
  desk.set("talk", { ...desk.get("talk"), [to]: kept });

/** The server's latest reading, and of what. @type {{of: string, meanings: Meaning[]}} */
let heard = { of: "", meanings: [] };
let timer = 0;

const reading = () => `${audience()} ${draft().text.trim()}`;

export const hasListeners = () => live.room.seats.some(({ bot }) => bot);

/** Whether the meanings on show are those of the text as it stands. */
export const isHeard = () => !hasListeners() || heard.of === reading();

export async function hear() {
  clearTimeout(timer);
  const [of, text] = [reading(), draft().text.trim()];
  if (isHeard()) return;
  const answer = text ? await postAction({ do: "hear", seat: ownSeat(), text }) : { meanings: [] };
  if (of !== reading()) return;
  if (answer.meanings) heard = { of, meanings: answer.meanings };
  else if (answer.message) toast(answer.message);
  redraw();
}

/** @param {string} text */
export function type(text) {
  keepDraft(text ? { ...draft(), text } : undefined);
  clearTimeout(timer);
  timer = setTimeout(hear, TYPING_PAUSE_MS);
}

/** @param {Meaning} meaning */
const keyOf = ({ kind, target, role, side }) => [kind, target, role, side].join();

/** What was heard, as the speaker has corrected it. @returns {Meaning[]} */
export function meanings() {
  const { text, dropped, added } = draft();
  const overruled = [...dropped, ...added.map(keyOf)];
  const isOfDraft = text.trim() && heard.of.startsWith(`${audience()} `);
  const kept = isOfDraft ? heard.meanings.filter((each) => !overruled.includes(keyOf(each))) : [];
  return [...kept.slice(0, MAX_MEANINGS - added.length), ...added];
}

/** Either may be null. It lasts while the text changes. @param {Meaning | null} old @param {Meaning | null} correct */
export function replaceMeaning(old, correct) {
  const { text, dropped, added } = draft();
  const gone = [old, correct].flatMap((each) => (each ? [keyOf(each)] : []));
  const others = added.filter((each) => !gone.includes(keyOf(each)));
  keepDraft({
    text,
    dropped: [...dropped, ...gone],
    added: correct ? [...others, correct] : others,
  });
}
