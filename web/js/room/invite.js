// How friends get in: the QR code, the address, and what to try when they cannot.

import { h } from "../core/dom.js";
import { button, note } from "../core/widgets.js";
import { t } from "../core/words.js";
import { live } from "./live.js";
import { openSheet } from "./sheets.js";

let chosen = 0;

export function invitation() {
  const { links, room } = live;
  const link = chosen % links.length;
  return h(
    "div.invitation",
    {},
    h("img", { src: `/api/rooms/${room.code}/qr.svg?link=${link}`, alt: t("invite.qr") }),
    h(
      "div",
      {},
      note(t("invite.scan")),
      h("p.address", {}, new URL(links[link]).host),
      h("p.code", {}, room.code),
      links.length > 1 && button(t("invite.other"), () => chosen++, "link"),
    ),
  );
}

/** @param {boolean} open */
export const connectionHelp = (open) =>
  h(
    "details.help",
    { open },
    h("summary", {}, t("help")),
    h(
      "ul",
      {},
      [t("help.wifi"), t("help.firewall"), t("help.guest"), t("help.hotspot")].map((text) =>
        h("li", {}, text),
      ),
    ),
  );

export const openInvite = () =>
  openSheet(() => ({ title: t("invite"), body: [invitation(), connectionHelp(false)] }));
