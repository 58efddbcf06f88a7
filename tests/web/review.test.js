// A review in the page with no server: a judge's note reaches it, and it can be played on and kept.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Chromium } from "./support/chromium.js";
import { needsPage, ONE_FILE } from "./support/site.js";
import { Thumb } from "./support/thumb.js";

test("a judge's note is reviewed, and the game is played on", needsPage, async (context) => {
  const browser = new Chromium();
  context.after(() => browser.stop());
  await browser.start();
  await browser.goto(`${ONE_FILE}?seed=2`);
  const { page } = browser;
  const thumb = new Thumb(browser);
  await thumb.setUp("A judge", 6);
  await thumb.playUntil(".tools [href$=talk]");

  async function note(seat) {
    await thumb.tap("Note");
    await thumb.tap("Report");
    await thumb.tap("Wolf");
    await page.locator("dialog select").selectOption(`${seat}`);
    await page.locator("dialog .part .chip").first().tap();
    await thumb.tap("Note it");
    await thumb.reads("I checked");
  }
  await note(2);
  await thumb.tap("Undo");
  await page.getByText("I checked").waitFor({ state: "detached" });
  await note(3);
  await thumb.playUntil("main.end");

  await thumb.tap("Review");
  const review = await page.frameLocator("dialog iframe").locator("main").innerText();
  assert.match(review, /Seat 3: I checked seat 1: a wolf/);
  assert.doesNotMatch(review, /Seat 2: I checked|little to go on/);

  const saving = page.waitForEvent("download");
  await thumb.tap("Save the picture");
  const png = readFileSync(await (await saving).path());
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  assert.ok(png.length > 20_000); // a blank one takes a few thousand

  const point = page.frameLocator("dialog iframe").locator("details.point").last();
  const after = await point.getAttribute("data-after");
  await point.locator("summary").tap();
  await thumb.tap("Play on from here");
  const from = page.locator("dialog select").first();
  assert.equal(await from.inputValue(), after);
  await from.selectOption({ index: 0 });
  await thumb.tap("Play on");
  await thumb.sees("main.game:not(.shared)");
  await thumb.playUntil("main.end");
  assert.equal(await thumb.has(".scores bdi"), false);
  assert.deepEqual(browser.faults, []);
});
