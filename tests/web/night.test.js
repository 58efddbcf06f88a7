// At night no phone may give its owner away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Party } from "./support/party.js";
import { NO_WAITS, play } from "./support/phone.js";

// On a scale of 255. The day's paper is above 200.
const MAX_LIGHT = 25;
const MAX_LIGHT_GAP = 1.5;

/** The mean grey level of a phone's screen. */
async function lightOf({ page }) {
  const png = [...(await page.screenshot())];
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const sum = data.reduce((total, level, index) => (index % 4 < 3 ? total + level : total), 0);
    return sum / (image.width * image.height * 3);
  }, png);
}

const outlineOf = ({ page }) =>
  page
    .locator(".ring, .dock, .dock .button")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

async function seatEveryone(party, setup, count) {
  const phones = [await party.host("en", "Ann")];
  await phones[0].act({ do: "setup", ...setup, clocks: NO_WAITS });
  for (const name of ["Bo", "Cy", "Di"].slice(0, count - 1)) {
    phones.push(await party.guest("en", name, phones.length + 1));
  }
  await phones[0].tap("lobby.start");
  for (const phone of phones) await phone.learnCard();
  return phones;
}

test("the phone that is called has the outline, light and silence of the others", (context) =>
  Party.run(async (party) => {
    const phones = await seatEveryone(party, { board: "mini4" }, 4);
    const called = new Set();
    await play(phones, async (actor) => {
      called.add(actor.role);
      for (const phone of phones)
        await phone.page.locator("h1", { hasText: await actor.title() }).waitFor();
      const lights = await Promise.all(phones.map(lightOf));
      context.diagnostic(`${actor.role}: ${lights.map((light) => light.toFixed(1)).join(" ")}`);
      assert.ok(Math.max(...lights) < MAX_LIGHT);
      assert.ok(Math.max(...lights) - Math.min(...lights) < MAX_LIGHT_GAP);
      for (const phone of phones.filter((other) => other !== actor)) {
        assert.deepEqual(await outlineOf(phone), await outlineOf(actor));
      }
      return actor.role === "seer";
    });
    assert.deepEqual([...called], ["werewolf", "witch", "seer"]);

    const villager = phones.find(({ role }) => role === "villager");
    await villager.answer();
    await villager.sees(villager.word("cover.done"));
    const [hosts, ...guests] = await Promise.all(
      phones.map(({ page }) => page.evaluate(() => window.noises)),
    );
    assert.deepEqual(guests, [[], [], []]);
    assert.match(hosts.join(" "), /wolves.*witch.*seer/i);
    assert.ok(!hosts.includes("buzz"));
  }));

test("wolves see each other point, and nobody else does", () =>
  Party.run(async (party) => {
    const phones = await seatEveryone(party, { board: "demo4" }, 4);
    const [first, second] = phones.filter(({ role }) => role === "werewolf");
    await play(phones, () => true);
    await first.seat(3).tap();
    const mark = second.seat(3).locator(".marks i");
    assert.equal(await mark.textContent(), String(phones.indexOf(first) + 1));
    await first.page.locator(".confirm").tap();
    await second.seat(3).locator(".marks .final").waitFor();
    for (const { page } of phones.filter(({ role }) => role !== "werewolf")) {
      assert.equal(await page.locator(".marks").count(), 0);
    }
  }));
