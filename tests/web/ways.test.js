// A whole game in each way into the page with no server: offline, through a reload, in each browser.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Chromium } from "./support/chromium.js";
import { needsPage, ONE_FILE, Site } from "./support/site.js";
import { Thumb } from "./support/thumb.js";
import { missingPrograms, until, WebKit } from "./support/webkit.js";

const QUESTION = '[data-phase="play"] .seat[aria-pressed]:enabled';

/** What is tapped, from the lobby, to begin. */
const WAYS = {
  alone: ["Alone against bots", "Deal the cards", "Seer", "I know my card"],
  called: ["One phone for the table", "Deal the cards"],
  round: ["One phone for the table", "Pass it round", "Deal the cards"],
  notebook: ["A judge's notebook", "Begin the night"],
};

async function playThroughReload(thumb, [way, ...taps]) {
  await thumb.setUp(way, 4);
  for (const words of taps) await thumb.tap(words);
  await thumb.playUntil(QUESTION);
  const asked = () => Promise.all(["h1", ".dock .prompt"].map(thumb.text));
  const before = await asked();

  await thumb.browser.reload();
  await thumb.reads("Your game is where you left it");
  assert.equal(await thumb.has(".ring"), false);
  await thumb.tap("Go on");
  await thumb.sees("main.game");
  assert.equal(await thumb.has(".cover"), way === WAYS.called[0]);
  await thumb.playUntil(QUESTION);
  assert.deepEqual(await asked(), before);

  await thumb.playUntil("main.end");
  await thumb.tap("Review");
  await thumb.sees("dialog iframe");
  await thumb.tap("What happened");
  await until("the story", async () => /wins?!/.test(await thumb.text("dialog .log")));
  assert.equal(await thumb.has("dialog .problem"), false); // the referee agrees with its record
}

async function withBrowser(context, Browser) {
  const browser = new Browser();
  context.after(() => browser.stop());
  await browser.start();
  return browser;
}

const hasNoWebKit = !process.env.CI && missingPrograms.length > 0 && "WebKit is not installed";

describe("the page with no server", { ...needsPage, concurrency: 2 }, () => {
  for (const [name, way] of Object.entries(WAYS)) {
    for (const Browser of [Chromium, WebKit]) {
      const options = { skip: Browser === WebKit && hasNoWebKit };
      test(`${name} is played offline in ${Browser.name}`, options, async (context) => {
        const site = await new Site().start();
        context.after(() => site.stop());
        const browser = await withBrowser(context, Browser);
        await browser.goto(`${site.url}?seed=1`);
        await browser.run(
          () => void navigator.serviceWorker.ready.then(() => (window.isKept = true)),
        );
        await until("the site to be kept", () => browser.run(() => window.isKept));
        site.stop();
        await browser.reload();
        await playThroughReload(new Thumb(browser), way);
        assert.deepEqual(browser.faults ?? [], []);
      });
    }
  }

  for (const Browser of [Chromium, WebKit]) {
    const options = { skip: Browser === WebKit && hasNoWebKit };
    test(`gavel.html is played from disk in ${Browser.name}`, options, async (context) => {
      const browser = await withBrowser(context, Browser);
      await browser.goto(`${ONE_FILE}?seed=2`);
      await playThroughReload(new Thumb(browser), WAYS.notebook);
      assert.deepEqual(browser.faults ?? [], []);
    });
  }
});
