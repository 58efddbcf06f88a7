// The standings: a ranked list that opens on each person, and for a host the games behind it.

import { h, redraw } from "../core/dom.js";
import { button, icon, note } from "../core/widgets.js";
import { isolate, roleOf, t } from "../core/words.js";
import { section, tabs, titled } from "./controls.js";
import { scorecard } from "./scorecard.js";
import { toast } from "./sheets.js";

const GAMES_AT_A_TIME = 20;
const ORDERS = ["points", "wins", "rating"];

/** @param {{games: number, wins: number}} count */
const winsOf = ({ games, wins }) => t("scores.line", { games, wins });

/** @param {[Child, Child][]} pairs */
const facts = (pairs) =>
  h(
    "dl.facts",
    {},
    pairs.map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]),
  );

/** @param {Standing["roles"]} roles @returns {[Child, Child][]} */
const byRole = (roles) =>
  Object.entries(roles).map(([key, count]) => [roleOf(key).name, winsOf(count)]);

/** @param {Standing} player @returns {[Child, Child][]} */
function playerFacts(player) {
  const { good, wolf, ballots, right_ballots: right, rating, rating_margin: margin } = player;
  /** @type {[Child, Child][]} */
  const all = [
    [t("standings.by.points"), `${player.points}`],
    [t("standings.by.rating"), `${rating} ± ${margin}`],
    [t("standings.good"), good.games > 0 && winsOf(good)],
    [t("standings.wolf"), wolf.games > 0 && winsOf(wolf)],
    [t("standings.votes"), ballots > 0 && `${right} / ${ballots}`],
  ];
  for (const [award, count] of Object.entries(player.awards))
    all.push([t(`standings.award.${award}`), count > 0 && `× ${count}`]);
  return [...all.filter(([, value]) => value), ...byRole(player.roles)];
}

/** @param {Standing} player @param {string} by @param {Child} tools */
function playerRow(player, by, tools) {
  const figure = by === "rating" ? player.rating : by === "wins" ? player.wins : player.points;
  return h(
    "details.standing",
    { key: player.name },
    h(
      "summary.row",
      {},
      h("span.rank", {}, player.rank),
      titled(h("bdi", {}, player.name), winsOf(player)),
      h("b.figure", {}, figure, by === "rating" && h("small", {}, ` ± ${player.rating_margin}`)),
      icon("next"),
    ),
    h("div.stack", {}, facts(playerFacts(player)), tools),
  );
}

/** @param {Standings} shown */
const totals = ({ roles, boards }) => [
  section(t("standings.roles"), facts(byRole(roles))),
  section(
    t("standings.boards"),
    facts(
      boards.map(({ title, games, wins }) => [
        title,
        t("standings.board", { games, village: wins.village, wolves: wins.wolves }),
      ]),
    ),
  ),
];

/** @param {StandingsSource} source */
export function standingsOf(source) {
  let latest = 0;
  const desk = {
    query: /** @type {Record<string, any>} */ ({ by: "points", most: GAMES_AT_A_TIME }),
    shown: /** @type {Standings | null} */ (null),
    failure: "",

    /** A refused change is forgotten. @param {object} changes */
    async load(changes = {}) {
      const [asked, query] = [++latest, { ...desk.query, ...changes }];
      const answer = await source.read(query);
      if (asked !== latest) return;
      if (!answer.error) Object.assign(desk, { query, shown: answer });
      else if (desk.shown) toast(answer.message);
      else desk.failure = answer.message;
      redraw();
    },

    /** @param {object} amendment */
    async amend(amendment) {
      const { error, message } = await source.amend(amendment);
      if (error) toast(message);
      await desk.load();
      return !error;
    },

    /** @param {StandingsTools} tools what only some hosts may do */
    view(tools = {}) {
      const { shown } = desk;
      if (!shown) return note(desk.failure || t("standings.counting"));
      const orders = ORDERS.map((key) => ({ key, name: t(`standings.by.${key}`) }));
      return h(
        "div.stack.standings",
        {},
        h("div.stack.passing", {}, shown.doubts?.map(doubtBanner)),
        note(shown.summary),
        h("div.stack", {}, [
          shown.players.length > 0 && [
            tabs(orders, shown.by, (by) => desk.load({ by })),
            h(
              "div",
              {},
              shown.players.map((player) => playerRow(player, shown.by, tools.player?.(player))),
            ),
            note(t(`standings.about.${shown.by}`)),
          ],
        ]),
        gameList(shown, tools),
        shown.games > 0 && totals(shown),
      );
    },
  };

  /** @param {NamePair} pair */
  const doubtBanner = (pair) =>
    h(
      "div.banner",
      { key: pair.name },
      h("span", {}, t("standings.doubt", { name: isolate(pair.name), other: isolate(pair.other) })),
      button(t("standings.apart"), () => desk.amend({ amend: "apart", ...pair }), "small"),
      button(t("standings.same"), () => desk.amend({ amend: "merge", ...pair }), "gold"),
    );

  /** @param {Standings} shown @param {StandingsTools} tools */
  function gameList({ latest: games = [], has_earlier: hasEarlier }, tools) {
    const earlier = () => desk.load({ most: desk.query.most + GAMES_AT_A_TIME });
    return (
      games.length > 0 &&
      section(
        t("standings.games"),
        games.map((game) => scorecard(game, desk.amend, tools.game?.(game))),
        hasEarlier && button(t("app.records.earlier"), earlier, "link"),
      )
    );
  }
  return desk;
}
