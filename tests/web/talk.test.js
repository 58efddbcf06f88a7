// Talking to bots: what is understood is shown first, and only what the speaker lets stand is sent.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deal } from "./support/lone.js";
import { until } from "./support/member.js";
import { Party } from "./support/party.js";
import { play } from "./support/phone.js";

const chipsOf = (phone) => phone.page.locator(".meaning .chip").allTextContents();

const showsChips = (phone, labels) =>
  until(labels.join(), async () => (await chipsOf(phone)).join() === labels.join());

/** The speaker's talk in the record, once the game has been played out. */
async function talkOf(phone) {
  await phone.page.locator("dialog").waitFor({ state: "detached" });
  await play([phone]);
  return (await phone.record()).match(
    /^1 (say|claim|report|plan|suspect|trust|urge|bluff|hide) .*/gm,
  );
}

async function withTheFloor(party, lang) {
  const phone = await deal(party, lang, "std12", "seer", { rules: { explode: "off" } });
  await play([phone], () => phone.button(phone.word("talk")).isVisible());
  await phone.tap("talk");
  return phone;
}

test("the keys of an input method neither send a speech nor close it", () =>
  Party.run(async (party) => {
    const phone = await withTheFloor(party, "zh");
    await phone.fill("talk.say.about", "还没说完");
    await phone.sees(phone.word("talk.heard.nothing"));
    const box = phone.page.locator("textarea");
    const [chromium, safari] = [{ isComposing: true }, { keyCode: 229 }];
    for (const key of ["Enter", "Escape"]) {
      for (const mark of [chromium, safari]) {
        await box.dispatchEvent("keydown", { key, ...mark });
        assert.equal(await box.count(), 1);
      }
    }
    await box.press("Enter");
    await phone.page.locator(".feed").getByText("还没说完").waitFor();
  }));

test("what a speaker taps and types reaches the log as text", () =>
  Party.run(async (party) => {
    const phone = await withTheFloor(party, "en");
    await phone.fill("talk.say.about", "<b>hello</b> {seat}");
    await phone.sees(phone.word("talk.heard.nothing"));
    await phone.tap("talk.send");
    await phone.page.locator(".feed").getByText("<b>hello</b> {seat}").waitFor();
    await phone.tap("talk");
    await phone.tap("talk.report");
    await phone.button("4 ").tap();
    await phone.tap("talk.wolf");
    await phone.tap("talk.send");
    assert.deepEqual(await talkOf(phone), ["1 say <b>hello</b> {seat}", "1 report 4 wolf"]);
  }));

test("a meaning can be removed or corrected before it is sent", () =>
  Party.run(async (party) => {
    const phone = await withTheFloor(party, "en");
    const text = "I'm the seer. N1 4 good. I trust 6.";
    await phone.fill("talk.say.about", text);
    await showsChips(phone, ["I am: Seer", "Checked 4: good", "Trust 6"]);
    await phone.button("Remove “Checked 4").tap();
    await phone.button("Trust 6").first().tap();
    await phone.tap("talk.suspect");
    await phone.tap("talk.keep");
    await showsChips(phone, ["I am: Seer", "Suspect 6"]);
    await phone.page.reload();
    await phone.tap("talk");
    await showsChips(phone, ["I am: Seer", "Suspect 6"]);
    await phone.tap("talk.send");
    assert.deepEqual(await talkOf(phone), [`1 say ${text}`, "1 claim seer", "1 suspect 6"]);
  }));

test("a wolf tells the pack of his claim, and each bot answers", () =>
  Party.run(async (party) => {
    const phone = await deal(party, "zh", "std12", "werewolf");
    await phone.tap("talk");
    await phone.fill("talk.pack.about", "明天我悍跳预言家，你们帮我冲票");
    await until("a chip", async () => (await chipsOf(phone)).length === 1);
    await phone.tap("talk.send");
    assert.deepEqual(await talkOf(phone), [
      "1 say 明天我悍跳预言家，你们帮我冲票",
      "1 bluff 1 seer",
    ]);
    const [night] = (await phone.record()).split("1 bluff 1 seer")[1].split("day 1");
    assert.equal(night.match(/^(\d+) charge \1$/gm).length, 3);
  }));
