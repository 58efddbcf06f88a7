// How friends get in: the QR code, the address, and what to try when they cannot.

import { h } from "../core/dom.js";
import { button, icon, note } from "../core/widgets.js";
import { t } from "../core/words.js";
import { device, live } from "./live.js";
import { openSheet, toast } from "./sheets.js";

let chosen = 0;

/** The clipboard's own API is not to be had over plain HTTP. @param {string} link */
function copy(link) {
  const box = Object.assign(document.createElement("input"), { value: link, readOnly: true });
  box.className = "unseen";
  document.body.append(box);
  box.select();
  box.setSelectionRange(0, link.length);
  toast(document.execCommand("copy") ? t("invite.copied") : link);
  box.remove();
}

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
      !device.screen && button([icon("log"), t("invite.copy")], () => copy(links[link]), "small"),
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
  openSheet(() => ({ title: t("invite"), body: [invitation(), connectionHelp(false)] }), {
    lasting: true,
  });
