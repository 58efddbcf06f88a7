// Boards whose roles the pages have never heard of, each played as the role that it is named for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deal } from "./support/lone.js";
import { Party } from "./support/party.js";
import { NO_WAITS, play } from "./support/phone.js";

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
