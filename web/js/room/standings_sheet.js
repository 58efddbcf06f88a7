// The standings in a room, and its host's choice of which to share.

import { button, icon } from "../core/widgets.js";
import { t } from "../core/words.js";
import { tabs, toggle } from "./controls.js";
import { device, isServed, live, runsRoom } from "./live.js";
import { act } from "./outbox.js";
import { openSheet } from "./sheets.js";
import { standingsOf } from "./standings.js";

const SCOPES = ["room", "club"];

/** @param {ReturnType<typeof standingsOf>} desk */
function sharing({ shown, load }) {
  if (!shown?.scope || !runsRoom()) return null;
  const { scope, offers_club: offersClub } = shown;
  const isShared = live.room.standings === scope;
  const scopes = SCOPES.map((key) => ({ key, name: t(`standings.scope.${key}`) }));
  const replaces = !isShared && live.room.standings !== "none";
  return [
    offersClub && tabs(scopes, scope, (key) => load({ scope: key })),
    toggle(
      t("standings.share"),
      t(`standings.share.${scope}`) + (replaces ? t("standings.share.instead") : ""),
      isShared,
      () => act("share", { standings: isShared ? "none" : scope }),
    ),
  ];
}

function openStandings() {
  const desk = standingsOf(device.line.standings(device.pass));
  const scope = live.room.standings;
  const title = t("standings") + (runsRoom() ? "" : ` · ${t(`standings.scope.${scope}`)}`);
  openSheet(() => ({ title, body: [sharing(desk), desk.view()] }), {
    lasting: true,
    lapsed: () =>
      !runsRoom() &&
      live.room.standings !== scope &&
      t(maySee() ? "standings.changed" : "standings.unshared"),
  });
  return desk.load({ scope });
}

const maySee = () => runsRoom() || live.room.standings !== "none";

export const standingsButton = () =>
  maySee() &&
  (isServed() || live.room.scores.length > 0) &&
  button([icon("star"), t("standings")], openStandings);
