import assert from "node:assert/strict";
import { NO_WAITS } from "./phone.js";

/** Starts a game of twelve in which one person, in seat 1, has this role among bots. */
export async function deal(party, lang, board, role, setup = {}) {
  const phone = await party.host(lang, "Ann");
  await phone.act({ do: "setup", board, clocks: NO_WAITS, ...setup });
  await phone.seat(12).waitFor();
  await phone.tap("lobby.fill");
  await phone.tap("lobby.start");
  await phone.button(phone.catalog.roles.find(({ key }) => key === role).name).tap();
  await phone.page.locator(".game").waitFor();
  assert.equal(await phone.peek(), role);
  return phone;
}
