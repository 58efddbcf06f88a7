// Boards whose roles the pages have never heard of, each played as the role that it is named for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deal } from "./support/lone.js";
import { until } from "./support/member.js";
import { Party } from "./support/party.js";
import { NO_WAITS, play } from "./support/phone.js";

for (const [board, role, lang, move] of [
  ["king12", "wolf_king", "zh", /^1 kill \d+$/m],
  ["beauty12", "wolf_beauty", "en", /^1 charm \d+$/m],
  ["magic12", "magician", "zh", /^1 swap (11 12|12 11)$/m],
  ["thief12", "thief", "en", /^1 take \w+$/m],
  ["piper12", "piper", "zh", /^1 pipe 12$/m],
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
    await play([phone], () => false, phone.button(phone.word("host.skip")));
    await phone.tap("host.skip");
    await phone.tap("confirm");
    assert.match(await phone.record(), /^1 explode \d+$/m);
  }));

test("a host finds a board by role or size, and takes the league's rules in one tap", () =>
  Party.run(async (party) => {
    const phone = await party.host("en", "Ann");
    const found = () =>
      phone.page
        .locator("[data-board]")
        .evaluateAll((rows) => rows.map(({ dataset }) => dataset.board));
    await phone.tap("lobby.change");
    await phone.fill("boards.search", "fox");
    await until("the search", async () => (await found()).join() === "fox12");
    await phone.fill("boards.search", "10");
    await phone.page.getByRole("switch", { name: phone.word("boards.beginners") }).tap();
    await until("the filter", async () => (await found()).join() === "std10");
    await phone.tap("setup.rules");
    const league = phone.page.getByRole("switch", { name: phone.word("setup.league") });
    const tie = phone.page.locator('select[name="wolf_tie"]');
    for (const value of ["unanimous", "none"]) {
      await league.tap();
      await until(value, async () => (await tie.inputValue()) === value);
    }
  }));

test("a lone witch whose antidote is spent is asked only about the poison", () =>
  Party.run(async (party) => {
    // She may not live to see such a night, so games are dealt until she does.
    for (let isAsked = false; !isAsked;) {
      const phone = await deal(party, "en", "std12", "witch");
      const heal = phone.page.getByRole("button", { name: "Heal", exact: true });
      await play([phone], async () => {
        isAsked = await phone.page.locator(".hints", { hasText: "has been used" }).isVisible();
        if (!isAsked && (await heal.isVisible())) {
          await heal.tap();
          await phone.tap("confirm");
        }
        return isAsked;
      });
      assert.equal(await heal.count(), 0);
    }
  }));

test("a board is found by the short form of its Chinese name", () =>
  Party.run(async (party) => {
    const phone = await party.host("zh", "Ann");
    await phone.tap("lobby.change");
    await phone.fill("boards.search", "狼美骑士");
    await phone.page.locator('[data-board="std9"]').waitFor({ state: "detached" });
    await phone.page.locator('[data-board="beauty12"]').waitFor();
  }));

test("a declared result can be taken back in one tap, before any card is shown", () =>
  Party.run(async (party) => {
    const phone = await deal(party, "en", "mason12", "mason");
    await play([phone], () => phone.button("Finish speaking").isVisible());
    await phone.tap("host");
    await phone.tap("host.declare");
    await phone.tap("end.wolves");
    await phone.tap("confirm");
    await phone.sees("The judge declares the game won by the wolves.");
    await phone.tap("host.take_back");
    await phone.button("Finish speaking").waitFor();
  }));
