// What one person, or the pack, sees at the one screen: always behind a cover that looks the same
// whatever lies under it.

import { h, redraw } from "../core/dom.js";
import { button, emblem, note } from "../core/widgets.js";
import { roleOf, t } from "../core/words.js";
import { cardFace } from "../game/card.js";
import { interruptions, openInterruption } from "../game/interrupt.js";
import { talkButton, talkKinds } from "../game/talk.js";
import { live, seatLabel } from "../room/live.js";
import { act } from "../room/outbox.js";
import { closeSecretSheet } from "../room/sheets.js";
import { askDecision, askOption, jot, jottings } from "./asking.js";
import { cover, leaflet, passingTo, stage } from "./stage.js";

/** The visit whose cover has been lifted. A reload or a locked screen puts it back. */
let lifted = "";
/** The visit in which the card has been read. */
let cardRead = "";

document.addEventListener("visibilitychange", () => {
  if (!lifted) return;
  lifted = "";
  closeSecretSheet();
  redraw();
});

/** A look lasts while the bots talk on. @param {Game} game @param {Scene} scene */
const visitOf = (game, { kind, for: seats }) => [kind, seats, kind !== "look" && game.turn].join();

/** @param {Scene} scene */
function leave({ kind, for: [seat] }) {
  lifted = "";
  return kind === "look" ? act("look", { seat: 0 }) : act("go_on", { id: live.game?.turn, seat });
}

/** @param {Scene} scene */
function hideButton(scene) {
  const isLastCard = live.room.phase === "deal" && live.game?.waiting.length === 1;
  return button(
    t(`private.hide.${isLastCard ? "last" : scene.kind}`),
    () => leave(scene),
    "primary",
  );
}

/** @param {Game} game @param {Scene} scene @param {Child} tools */
function coverOf(game, scene, tools) {
  const lift = () => (lifted = visitOf(game, scene));
  if (scene.kind === "call") {
    const words = { title: game.title, about: t("cover.call.about"), label: t("cover.call") };
    return cover(game.turn, words, lift, null, tools);
  }
  const words = passingTo(scene.for[0], scene.turn?.about ?? t("cover.look.about"));
  const back = scene.kind === "look" && button(t("cancel"), () => leave(scene));
  return cover(visitOf(game, scene), words, lift, back, !back && tools);
}

/** @param {Secrets} secrets @param {Decision | null} decision */
const news = ({ news: lines }, decision) =>
  h(
    "div.scroll",
    {},
    h(
      "ol.log",
      {},
      lines.map(({ text, night, tonight }) =>
        h("li", { states: { tonight } }, tonight ? text : t("private.earlier", { night, text })),
      ),
      decision?.notes.map((text) => h("li.tonight", {}, text)),
    ),
  );

/** @param {Secrets} secrets */
function heading({ card }) {
  const role = card && roleOf(card.role);
  return role && h("h2.own", {}, emblem(role.key), `${seatLabel(card.seat)} · ${role.name}`);
}

/** It takes the same taps as a real one. @param {Game} game @param {string} why */
function askDummy(game, why) {
  const choices = game.seats.filter(({ alive }) => alive).map(({ seat }) => seat);
  const words = { prompt: `${why} ${t("private.dummy")}`, label: t("confirm"), labels: [] };
  const option = {
    ...words,
    verb: "",
    seats: 1,
    fewest: 1,
    choices,
    decline: t("hands.nobody"),
    confirm: true,
  };
  return askOption(
    { ...option, shape: "seat" },
    () => jot({ stage: "answered", picks: [] }),
    false,
  );
}

/** @param {Game} game @param {Scene} scene @returns {Asking} */
function taskOf(game, scene) {
  const { decision, turn } = scene;
  const talk = talkKinds().length > 0 && talkButton();
  if (decision?.awaited) {
    const asking = askDecision(decision, false);
    return { ...asking, buttons: [talk, asking.buttons] };
  }
  if (turn?.dummy && jottings().stage !== "answered") return askDummy(game, turn.dummy);
  return { prompt: t("private.done"), buttons: hideButton(scene) };
}

/** @param {Scene} scene @param {Secrets} secrets */
function lookPage(scene, secrets) {
  const moves = interruptions().map((option) =>
    button(option.label, () => openInterruption(option)),
  );
  return leaflet(
    "look",
    [secrets.card && cardFace(secrets.seats, secrets.card), news(secrets, null)],
    [moves, talkKinds().length > 0 && talkButton(), hideButton(scene)],
  );
}

/** @param {Game} game @param {Scene} scene @param {Child} tools */
export function privateScene(game, scene, tools) {
  const { secrets, turn, decision } = scene;
  const visit = visitOf(game, scene);
  if (lifted !== visit) {
    lifted = "";
    return coverOf(game, scene, tools);
  }
  if (!secrets) {
    const back = button(t("private.hide.call"), () => (lifted = ""), "primary");
    return leaflet(visit, note(t("private.nothing")), back);
  }
  if (scene.kind === "look") return lookPage(scene, secrets);
  if (turn?.shows_card && secrets.card && cardRead !== visit) {
    const goOn = button(t("deal.ready"), () => (cardRead = visit), "primary");
    const face = cardFace(secrets.seats, secrets.card);
    return leaflet([visit, "card"], face, live.room.phase === "deal" ? hideButton(scene) : goOn);
  }
  if (turn && !turn.ends_with_news && !decision?.awaited) {
    leave(scene); // its two answers took as many taps as one answer and its news
    return coverOf(game, scene, tools);
  }
  const parts = { seats: secrets.seats, side: news(secrets, decision), above: heading(secrets) };
  return stage(game, taskOf(game, scene), parts);
}
