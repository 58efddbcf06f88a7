// A game at the one screen that the whole table, or its judge, uses. The table says what is due.

import { h } from "../core/dom.js";
import { button } from "../core/widgets.js";
import { t } from "../core/words.js";
import { idleButtons, status, tool } from "../game/dock.js";
import { feed, openLog } from "../game/log.js";
import { talkButton, talkKinds } from "../game/talk.js";
import { seatChips } from "../room/controls.js";
import { openHostTools } from "../room/host.js";
import { seatLabel } from "../room/live.js";
import { act } from "../room/outbox.js";
import { closing, openSheet } from "../room/sheets.js";
import { askDecision, enter } from "./asking.js";
import { askHands } from "./hands.js";
import {
  askCards,
  askLot,
  askToGoOn,
  cardsSwitch,
  notebookTools,
  script,
  showsCards,
} from "./notebook.js";
import { privateScene } from "./private.js";
import { stage } from "./stage.js";

const PRIVATE = ["turn", "call", "look"];

/** @param {number[]} seats */
const openLook = (seats) =>
  openSheet(() => ({
    title: t("look"),
    body: [
      h("p", {}, t("look.about")),
      seatChips(seats, null, (seat) => closing(() => act("look", { seat }))()),
    ],
  }));

/** @param {Scene} scene */
const toolsOf = ({ notebook, may_look }) =>
  h(
    "nav.tools",
    {},
    notebook && notebookTools(notebook),
    tool("log", t("log"), openLog),
    may_look.length > 0 && tool("eye", t("look"), () => openLook(may_look)),
    tool("gavel", t("host.judging"), openHostTools),
  );

/** @param {Game} game @param {Scene} scene @returns {Asking} */
function askSpeaker(game, { notebook, decision }) {
  const finish = () => enter("enter", { verb: decision?.options[0].verb, choice: true });
  return {
    prompt: notebook ? "" : status(game),
    hint: game.overdue ? t("status.overdue") : talkKinds().length > 0 && t("scene.bots_hear"),
    buttons: [
      notebook && button(t("notebook.skip"), () => enter("skip_speeches")),
      talkKinds().length > 0 && talkButton(),
      button(notebook ? t("notebook.next") : decision?.options[0].label, finish, "primary"),
    ],
  };
}

/** @param {Game} game @param {Scene} scene @returns {Asking} */
function askOpenly(game, scene) {
  const { kind, notebook, decision, ballot, lot } = scene;
  if (game.paused) return { prompt: status(game), buttons: idleButtons(game) };
  if (kind === "speech") return askSpeaker(game, scene);
  if (kind === "hands" && ballot) return askHands(scene.for, ballot);
  if (kind === "cards" && notebook) return askCards(notebook);
  if (kind === "lot" && lot) return askLot(lot);
  if (kind === "go_on" && notebook) return askToGoOn(notebook);
  if (kind !== "question" || !decision) return { prompt: status(game), buttons: idleButtons(game) };
  const asking = askDecision(decision, Boolean(notebook));
  const who = scene.for.length === 1 && seatLabel(scene.for[0]);
  const prompt = who ? t("scene.asked", { who, question: asking.prompt }) : asking.prompt;
  return {
    ...asking,
    prompt,
    hint: (who && decision.options[0].verb !== "kill" && decision.notes[0]) || asking.hint,
  };
}

/** @param {Game} game @param {Scene} scene */
export function sceneScreen(game, scene) {
  const { notebook } = scene;
  const tools = toolsOf(scene);
  if (PRIVATE.includes(scene.kind) && !game.paused) return privateScene(game, scene, tools);
  const open = Boolean(notebook) && showsCards();
  return stage(game, askOpenly(game, scene), {
    seats: open ? game.seats : undefined,
    inner: notebook && cardsSwitch(),
    side: feed(game, open),
    above: notebook && script(notebook),
    tools,
  });
}
