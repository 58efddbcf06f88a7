// An evening's first game, from the front door to "play again".

import assert from "node:assert/strict";
import { test } from "node:test";
import { Party } from "./support/party.js";
import { NO_WAITS, play } from "./support/phone.js";

const textOf = (phone, selector) => phone.page.locator(selector).allTextContents();

const signUp = ({ page }) => page.getByRole("button", { name: /^(Run for sheriff|上警)$/ });

/** All that a player has in front of them, bar the clock. */
const situation = async (phone) => [
  await phone.peek(),
  await phone.title(),
  await phone.prompt(),
  await textOf(phone, ".seat:enabled"),
];

test("a game with a sheriff is played by taps in two languages, through a reload and a kill", () =>
  Party.run(async (party) => {
    const ann = await party.host("en", "Ann");
    const ming = await party.guest("zh", "小明", 2);
    const screen = await party.screen("zh");
    const phones = [ann, ming];
    assert.equal(await ann.page.evaluate(() => isSecureContext), false);

    await ann.tap("lobby.change");
    await ann.page.locator('[data-board="std10"]').tap();
    await ming.seat(10).waitFor();
    await ann.act({ do: "setup", clocks: NO_WAITS });
    await ann.tap("lobby.fill");
    await ann.tap("lobby.start");
    for (const phone of phones) await phone.learnCard();

    // Everyone is asked to sign up, even a player who died in the night.
    await play(phones, (phone) => signUp(phone).isVisible());
    for (const phone of phones) await signUp(phone).waitFor();
    const before = await Promise.all(phones.map(situation));

    await ming.page.reload();
    await ming.page.locator(".asking").waitFor();
    assert.deepEqual(await situation(ming), before[1]);

    await party.server.kill();
    for (const phone of phones) await phone.sees(phone.word("offline"));
    await party.server.start();
    for (const phone of phones) await phone.page.locator(".banner").waitFor({ state: "detached" });
    assert.deepEqual(await Promise.all(phones.map(situation)), before);

    await play(phones);
    const record = await ann.record();
    assert.match(record, new RegExp(`^seat 1 ${ann.role} Ann$`, "m"));
    assert.match(record, new RegExp(`^seat 2 ${ming.role} 小明$`, "m"));
    assert.match(record, /^1 run$/m);
    assert.match(record, /^2 run$/m);
    const [, result] = /^winner (village|wolves|draw)$/m.exec(record);
    for (const device of [ann, ming, screen]) {
      await device.sees(device.word(`end.${result}`));
      assert.equal((await textOf(device, ".seat .tag")).length, 10);
    }

    const spoken = await screen.page.evaluate(() => window.noises.join(" "));
    assert.match(spoken, /闭眼/);
    assert.match(spoken, /警长/);

    const opening = ann.page.waitForEvent("popup");
    await ann.page.getByRole("link", { name: ann.word("end.review") }).tap();
    const review = await opening;
    await review.getByText("小明").filter({ visible: true }).first().waitFor();
    await review.locator("img.picture[src^='data:image/png']").waitFor();
    await review.getByRole("button", { name: ann.word("play_on.go") }).tap();
    await review.locator("main.game, main.end").waitFor();
    assert.notEqual(new URL(review.url()).search, new URL(ann.page.url()).search);
    await review.close();

    assert.deepEqual((await textOf(ming, ".scores bdi")).sort(), ["Ann", "小明"]);
    await ann.tap("end.again");
    await ming.page.locator(".card.back").waitFor();
  }));
