// Who is in the room but not where they want to be: latecomers, new phones and a missing host.

import { h } from "../core/dom.js";
import { wary } from "../core/taps.js";
import { button, icon } from "../core/widgets.js";
import { isolate, t } from "../core/words.js";
import { titled } from "./controls.js";
import { can, device, live, memberOf, runsRoom, sharesScreen } from "./live.js";
import { act } from "./outbox.js";
import { ask } from "./sheets.js";

/** People who are here and have no seat. A host who is a table screen has no name. */
export const standing = () =>
  live.room.members.filter(
    ({ name, seat, judge, connected }) =>
      name && !seat && !judge && connected !== false && !sharesScreen(),
  );

/** @param {Member} member */
export const admit = ({ id }) => act("admit", { member: id });

/** Those who are waiting for a seat, with the host's way to give them one. */
export function waitingList() {
  const rows = standing().map((member) =>
    h(
      "div.row",
      {},
      titled(h("bdi", {}, member.name), t("late.waiting")),
      can("admit") && button(t("late.admit"), () => admit(member), "small"),
    ),
  );
  return rows.length > 0 && h("div.panel.late", wary(standing().map(({ id }) => id)), rows);
}

/** @param {string} text @param {Child[]} buttons */
const banner = (text, ...buttons) => h("div.banner", wary(text), h("span", {}, text), buttons);

/** @param {Member} phone a device that says that it is someone in the room */
function claimBanner({ id, claims }) {
  const original = memberOf(claims);
  if (!original || live.room.handover?.member === id) return null;
  const name = isolate(original.name);
  if (id === live.you.id)
    return banner(t(original.host ? "claim.own.host" : "claim.own", { name }));
  if (!can("vouch") || !(runsRoom() || original.host)) return null;
  const vouch = () => act("vouch", { member: id });
  return banner(
    t("claim", { name }),
    can("remove") && button(t("claim.no"), () => act("remove", { member: id }), "small"),
    button(t("claim.yes"), () => ask(t("claim.yes"), t("claim.ask", { name }), vouch), "gold"),
  );
}

export function peopleBanners() {
  const { handover, members } = live.room;
  const takeHost = () => ask(t("take_host"), t("take_host.ask"), () => act("take_host"));
  return [
    !device.online && h("p.banner", {}, icon("away"), t("offline")),
    handover &&
      banner(handover.text, can("veto") && button(t("veto"), () => act("veto"), "primary")),
    members.map(claimBanner),
    can("take_host") && banner(t("take_host.about"), button(t("take_host"), takeHost, "gold")),
  ];
}
