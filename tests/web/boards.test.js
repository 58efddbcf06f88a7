// Boards whose roles the pages have never heard of, each played as the role that it is named for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Party } from "./support/party.js";
import { NO_WAITS, play } from "./support/phone.js";

async function deal(party, lang, board, role, setup = {}) {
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

for (const [board, role, lang, move] of [
  ["king12", "wolf_king", "zh", /^1 kill \d+$/m],
  ["beauty12", "wolf_beauty", "en", /^1 charm \d+$/m],
  ["magic12", "magician", "zh", /^1 swap (11 12|12 11)$/m],
  ["thief12", "thief", "en", /^1 take \w+$/m],
]) {
  test(`${board} is played to the end as the ${role}`, () =>
    Party.run(async (party) => {
      const phone = await deal(party, lang, board, role);
      await play([phone]);
      assert.match(await phone.record(), move);
    }));
}

test("a move out of turn is behind the button that everyone has, and the dead may skip ahead", () =>
  Party.run(async (party) => {
    const phone = await deal(party, "en", "white12", "white_wolf_king", {
      clocks: { ...NO_WAITS, reading: 1 },
    });
    // He signs up, so his campaign speech comes even if he died in the night.
    await play([phone], () => phone.button("Finish speaking").isVisible());
    assert.doesNotMatch(await phone.page.locator("#app").innerText(), /explode and take/i);
    await phone.tap("act");
    await phone.button("Explode and take someone").tap();
    await phone.page.locator("dialog .chip").last().tap();
    await phone.tap("confirm");
    await phone.page.locator(".seat.mine.dead").waitFor();
    await phone.tap("host.skip");
    await phone.tap("confirm");
    assert.match(await phone.record(), /^1 explode \d+$/m);
  }));

test("what a speaker taps and types reaches the log as text", () =>
  Party.run(async (party) => {
    const phone = await deal(party, "en", "std12", "seer", { rules: { explode: "off" } });
    await play([phone], () => phone.button("Finish speaking").isVisible());
    await phone.tap("talk");
    await phone.fill("talk.say.about", "<b>hello</b> {seat}");
    await phone.tap("talk.send");
    await phone.page.locator(".feed").getByText("<b>hello</b> {seat}").waitFor();
    await phone.tap("talk");
    await phone.tap("talk.report");
    await phone.button("4 ").tap();
    await phone.tap("talk.side.wolf");
    await phone.tap("talk.send");
    await phone.page.locator("dialog").waitFor({ state: "detached" });
    await play([phone]);
    assert.match(await phone.record(), /^1 report 4 wolf$/m);
  }));
