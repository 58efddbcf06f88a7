// A season kept on a phone: in the page with no server, and in a served room.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Chromium } from "./support/chromium.js";
import { until } from "./support/member.js";
import { Party } from "./support/party.js";
import { NO_WAITS, play } from "./support/phone.js";
import { needsPage, ONE_FILE } from "./support/site.js";
import { Thumb } from "./support/thumb.js";

const SPRING = readFileSync(new URL("../season/fixtures/spring.ww", import.meta.url), "utf8");

/** Waits until the ranked list starts so. */
const ranks = (page, start) =>
  until(start, async () => {
    const cells = await page.locator("summary:has(.figure) :is(bdi, .figure)").allTextContents();
    return `${cells.join(" ")} `.startsWith(`${start} `);
  });

const rowOf = (page, words) =>
  page.locator("details", { has: page.locator("summary", { hasText: words }) });

/** Past the shield against double taps. */
async function tap(page, locator) {
  await page.waitForFunction(() => !document.querySelector(".shield"));
  await locator.tap();
}

test("an organiser keeps three evenings in the page", needsPage, async (context) => {
  const browser = new Chromium();
  context.after(() => browser.stop());
  await browser.start();
  const [{ page }, thumb] = [browser, new Thumb(browser)];
  const importText = (text) =>
    page
      .getByLabel("Import games")
      .setInputFiles({ name: "a.ww", mimeType: "text/plain", buffer: Buffer.from(text) });
  async function saved(words) {
    const files = rowOf(page, "Import and export");
    if ((await files.getAttribute("open")) === null) await tap(page, files.locator("summary"));
    const [download] = await Promise.all([page.waitForEvent("download"), thumb.tap(words)]);
    return readFileSync(await download.path(), "utf8");
  }
  await browser.goto(ONE_FILE);
  await thumb.tap("Season");
  await importText(SPRING.replaceAll(" Ann\n", " <i>Ann\n").replace("7 shoot 3", "7 shot 3"));
  await thumb.reads("2 added, 0 already here, 1 not accepted.");
  await thumb.reads('Did you mean "shoot"');
  await importText(SPRING.replaceAll(" Ann\n", " <i>Ann\n"));
  await thumb.reads("1 added, 2 already here");

  await thumb.tap("Yes");
  await ranks(page, "<i>Ann 16.5 Eve 16 老王 14");
  await thumb.tap("No");
  await until("no more questions", async () => !(await thumb.has(".passing .banner")));
  const jie = rowOf(page, "阿傑");
  await tap(page, jie.locator("summary"));
  await jie.getByLabel("New name").fill("阿杰");
  await tap(page, jie.getByRole("button", { name: "Change" }));
  await ranks(page, "<i>Ann 16.5 Eve 16 老王 14 Bo 7.5 Dana 7.5 阿杰 7.5");

  const second = rowOf(page, "2026-03-13");
  await tap(page, second.locator("summary"));
  await thumb.reads("Werewolf · won · 1 life");
  await second.getByLabel("MVP").selectOption("6");
  await tap(page, second.getByRole("button", { name: "老王: more" }));
  await ranks(page, "<i>Ann 16.5 老王 16.5 Eve 14");
  await tap(page, second.getByRole("switch"));
  await thumb.reads("2 finished games; 1 void.");

  await tap(page, rowOf(page, "All games").locator("summary"));
  await page.getByLabel("First day").fill("2026-03-20");
  await page.getByLabel("Name these days").fill("Late");
  await thumb.tap("Keep");
  await thumb.reads("Late. From 2026-03-20: 1 finished game.");
  assert.match(await saved("Spreadsheet"), /^1,Bo,7\.5,1,1,/m);
  assert.match(await saved("Web page"), /&lt;i&gt;Ann/);

  await browser.reload();
  await thumb.reads("2 finished games; 1 void.");
  const first = rowOf(page, "Opening night");
  await tap(page, first.locator("summary"));
  await tap(page, first.getByRole("button", { name: "Delete" }));
  await thumb.tap("Confirm");
  await thumb.reads("1 finished game; 1 void.");
  const records = await saved("Records");
  assert.deepEqual(records.match(/^date .*/gm), ["date 2026-03-13", "date 2026-03-20"]);
  await importText(records.replaceAll("date 2026", "date 2025"));
  await thumb.reads("2 finished games; 2 void.");
  await importText(records.replace('"void"', '"restore"'));
  await thumb.reads("In 1 game, not all of the host's decisions were taken");
  assert.deepEqual(browser.faults, []);
});

test("a guest has the standings only while the host shares them", () =>
  Party.run(async (party) => {
    const ann = await party.host("en", "Ann");
    const ming = await party.guest("zh", "小明", 2);
    await ann.act({ do: "setup", board: "mini5", clocks: { ...NO_WAITS, discussion: 0 } });
    await ann.tap("lobby.fill");
    await ann.tap("lobby.start");
    for (const phone of [ann, ming]) await phone.learnCard();
    await play([ann, ming], (phone) => phone.page.locator("main.end").isVisible());
    await ming.page.locator("main.end").waitFor();
    assert.equal(await ming.button(ming.word("standings")).count(), 0);

    await ann.tap("standings");
    await ann.sees("1 finished game.");
    const share = ann.page.getByRole("switch", { name: ann.word("standings.share") });
    await share.tap();
    await ming.tap("standings");
    await ming.sees("计入 1 局。");
    assert.equal(await ming.page.locator("dialog details").count(), 2);
    await share.tap();
    await ming.sees(ming.word("standings.unshared"));

    await ann.page.locator("dialog details summary").last().tap();
    await ann.page.getByRole("switch", { name: ann.word("standings.void") }).tap();
    await ann.sees("0 finished games; 1 void.");
  }));

test("a guest is told which standings he reads, and when the host shares others", () =>
  Party.run(
    async (party) => {
      const ann = await party.host("en", "Ann");
      const bo = await party.guest("en", "Bo", 2);
      await ann.act({ do: "share", standings: "club" });
      await bo.tap("standings");
      await bo.sees("Standings · The club");
      await ann.act({ do: "share", standings: "room" });
      await bo.sees(bo.word("standings.changed"));
    },
    undefined,
    ["--standings"],
  ));
