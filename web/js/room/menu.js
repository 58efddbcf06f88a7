// Everyone's menu: language, voice, the way back in, and the way out.

import { h } from "../core/dom.js";
import { remember } from "../core/memory.js";
import { button, field, form, note } from "../core/widgets.js";
import { catalog, switchLanguage, t } from "../core/words.js";
import { row } from "./controls.js";
import { openHostTools } from "./host.js";
import { openInvite } from "./invite.js";
import { can, device, isServed, live, runsRoom } from "./live.js";
import { act } from "./outbox.js";
import { ask, closeSheet, openSheet, toast } from "./sheets.js";
import { voiceControls } from "./voice.js";

export const inWeChat = /MicroMessenger/i.test(navigator.userAgent);

export const openRejoin = () =>
  openSheet(() => ({
    title: t("rejoin.code"),
    body: [
      h("p.code", {}, device.pass.rejoin.replace(/.{4}(?!$)/g, "$& ")),
      note(t("rejoin.about", { code: live.room.code })),
    ],
  }));

function openRename() {
  let { name } = live.you;
  async function save() {
    if (!(await act("sit", { seat: live.you.seat, name }))) return;
    remember("name", name);
    closeSheet();
  }
  openSheet(() => ({
    title: t("menu.rename"),
    body: form(
      save,
      field(t("home.name"), (text) => (name = text), { value: name, required: true }),
      button(t("confirm"), () => {}, "primary", { type: "submit" }),
    ),
  }));
}

async function changeLanguage() {
  try {
    await switchLanguage();
    device.reconnect();
  } catch {
    toast(t("unreachable"));
  }
}

function leave() {
  const playing = live.you.seat && live.game && !live.game.end;
  const text = t(playing ? "menu.leave.playing" : "menu.leave.text");
  ask(t("menu.leave"), text, async () => (await act("leave")) && device.exit(""));
}

const servedRows = () => [
  !device.screen && row("key", t("rejoin.code"), t("menu.rejoin.about"), openRejoin),
  !device.screen &&
    row("swap", t("menu.lend"), t("menu.lend.about"), () => device.exit("home.lent")),
  catalog.app &&
    row("download", t("take_home"), t("take_home.about"), () => window.open(catalog.app)),
  row("leave", t("menu.leave"), "", leave),
];

export const openMenu = () =>
  openSheet(
    () => ({
      title: isServed() ? t("invite.room", { code: live.room.code }) : t("menu"),
      body: [
        h(
          "div",
          {},
          runsRoom() &&
            (isServed() || can("lobby")) &&
            row("gavel", t("host.tools"), "", openHostTools),
          isServed() && row("qr", t("invite"), "", openInvite),
          row("globe", t("other_language"), "", changeLanguage),
          can("sit") && !device.screen && row("phone", t("menu.rename"), "", openRename),
          isServed()
            ? servedRows()
            : row("home", t("app.home"), t("app.home.about"), () => device.exit("")),
        ),
        live.room.seating !== "notebook" && voiceControls(),
      ],
    }),
    { lasting: true },
  );
