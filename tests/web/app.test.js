// What the page with no server promises beside its games: about storage, tabs, updates and secrets.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Chromium } from "./support/chromium.js";
import { Server } from "./support/server.js";
import { BUILT, needsPage, ONE_FILE, Site } from "./support/site.js";
import { Thumb } from "./support/thumb.js";
import { until } from "./support/webkit.js";

const MOST_COMPRESSED_BYTES = 1_200_000;

function pageTest(name, scene) {
  test(name, needsPage, async (context) => {
    const [browser, site] = [new Chromium(), await new Site().start()];
    context.after(() => browser.stop().finally(() => site.stop()));
    await browser.start();
    await scene({ browser, site, page: browser.page, thumb: new Thumb(browser) }, context);
    assert.deepEqual(browser.faults, []);
  });
}

/** As far as the wolf's having been named, in seat 2. */
async function beginNotebook(thumb) {
  await thumb.setUp("A judge's notebook", 4);
  await thumb.tap("Begin the night");
  await thumb.tapSeat(2);
  await thumb.reads("Whom does the pack attack");
}

test("the one file is small enough to send", needsPage, () => {
  assert.ok(gzipSync(readFileSync(new URL("gavel.html", BUILT))).length <= MOST_COMPRESSED_BYTES);
});

pageTest("a card is in hand within three taps", async ({ browser, thumb }) => {
  await browser.goto(ONE_FILE);
  for (const words of ["Alone against bots", "Deal the cards", "Witch"]) await thumb.tap(words);
  await until("the card", async () => (await thumb.text("dialog .card h2")) === "Witch");
});

pageTest("the second tab takes the game, and the first can change nothing", async (party) => {
  const { browser, site, thumb, page: first } = party;
  await browser.goto(site.url);
  await beginNotebook(thumb);
  const second = (browser.page = await browser.context.newPage());
  await browser.goto(`${site.url}#judge`);
  await thumb.tap("Go on");
  await thumb.reads("Whom does the pack attack");

  browser.page = first;
  await thumb.tapSeat(3);
  await thumb.reads("The game has gone on in another tab");
  browser.page = second;
  await browser.reload();
  await thumb.tap("Go on");
  await thumb.reads("Whom does the pack attack");
});

pageTest("a move is not shown before it is stored", async ({ browser, site, thumb }) => {
  await browser.goto(site.url);
  await beginNotebook(thumb);
  await browser.run(() => {
    indexedDB.open("gavel").onsuccess = ({ target }) => {
      const texts = target.result.transaction("texts", "readwrite").objectStore("texts");
      const hold = () => window.isFree || (texts.get("owner").onsuccess = hold);
      hold();
    };
  });
  await thumb.tapSeat(3);
  await browser.page.waitForTimeout(1000);
  assert.match(await thumb.text("h1"), /Wolves/);
  await browser.run(() => (window.isFree = true));
  await thumb.reads("Witch, open your eyes");
});

pageTest("with storage refused it says so, and plays on", async ({ browser, site, thumb }) => {
  await browser.context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"])
      Object.defineProperty(window, name, { get: refuse });
  });
  await browser.goto(site.url);
  await beginNotebook(thumb);
  await thumb.reads("refuses to store the game");
  for (const words of ["Menu", "First screen", "A judge's notebook"]) await thumb.tap(words);
  await thumb.reads("Whom does the pack attack");
});

pageTest("what a full store refused is stored once there is room", async (party) => {
  const { browser, site, thumb } = party;
  await browser.goto(site.url);
  await beginNotebook(thumb);
  await browser.run(() => {
    window.transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await thumb.tapSeat(3);
  await thumb.reads("storage is full");
  await browser.run(() => void (IDBDatabase.prototype.transaction = window.transaction));
  await thumb.tapSeat(1);
  await until("the banner to go", async () => !(await thumb.has(".banner")));
  await browser.reload();
  await thumb.tap("Go on");
  await thumb.reads("Do you use the antidote");
});

pageTest("what a newer version has stored is left as it is", async ({ browser, site, thumb }) => {
  await browser.goto(site.url);
  await browser.run(
    () => new Promise((done) => (indexedDB.open("gavel", 2).onsuccess = () => done())),
  );
  await beginNotebook(thumb);
  await thumb.reads("A newer Gavel has stored games here");
});

pageTest("a new version waits until the page has been closed", async ({ browser, site, thumb }) => {
  const open = async () => {
    browser.page = await browser.context.newPage();
    await browser.goto(site.url);
    await thumb.sees(".front");
    return browser.run(() => "isNew" in document.body.dataset);
  };
  await browser.goto(site.url);
  await browser.run(async () => void (await navigator.serviceWorker.ready));
  await browser.reload();
  site.edit = (name, bytes) =>
    name.endsWith(".png")
      ? bytes
      : `${bytes}`.replace("<body>", "<body data-is-new>").replace(/scope} \w+`/, "scope} next`");
  await browser.run(async () => void (await (await navigator.serviceWorker.ready).update()));
  await until("the update", () =>
    browser.run(async () => Boolean((await navigator.serviceWorker.ready).waiting)),
  );
  assert.equal(await open(), false);
  site.stop();
  await until("the new version", async () => {
    for (const page of browser.context.pages()) await page.close();
    await new Promise((wake) => setTimeout(wake, 500));
    return open();
  });
  assert.equal((await browser.run(() => caches.keys())).length, 1);
});

/** The covers of the first night's calls, and the voice's lines, with these cards. */
async function calledNight({ browser, thumb }, cards) {
  await thumb.tap("Use real cards");
  for (const [index, card] of cards.entries()) {
    for (const words of [`I am seat ${index + 1}`, card, "Hide"]) await thumb.tap(words);
  }
  const covers = [];
  for (const call of ["Wolves", "Witch", "Seer"]) {
    await until(call, async () => (await thumb.text("h1")).includes(call));
    await until(
      "the cover to settle",
      async () => !(await thumb.has("[data-fresh], .shield, .toast p")),
    );
    covers.push(await browser.page.screenshot());
    await thumb.playUntil(".dock:not(.asking) .question ~ .buttons > .primary:only-child");
    await thumb.tap("Hide");
    await thumb.sees(".cover");
    await until("the cover to settle", async () => !(await thumb.has("[data-fresh], .shield")));
    if ((await thumb.text("h1")).includes(call))
      assert.ok(covers.at(-1).equals(await browser.page.screenshot()));
  }
  await thumb.reads("Day 1");
  const said = await browser.run(() =>
    window.noises.splice(0).filter((line) => line.includes("eyes")),
  );
  for (const words of ["Judge", "Abandon", "Confirm"]) await thumb.tap(words);
  return { covers, said };
}

pageTest(
  "with eyes closed, neither the cover nor the voice depends on the cards",
  async (party) => {
    await party.browser.goto(party.site.url);
    await party.thumb.setUp("One phone for the table", 4);
    const first = await calledNight(party, ["Werewolf", "Seer", "Witch", "Villager"]);
    const second = await calledNight(party, ["Witch", "Villager", "Werewolf", "Seer"]);
    assert.ok(first.said.length >= 5);
    assert.deepEqual(second, first);
  },
);

pageTest("the puzzles explain, compare and refuse", async ({ browser, page, thumb }) => {
  await browser.goto(`${ONE_FILE}#puzzles`);
  for (const words of ["Use the published example", "Step through it", "Step: more"])
    await thumb.tap(words);
  await thumb.reads("Idiot will not be voted out");
  for (const words of ["Close", "Warcraft", "Part 2", "Use the published example"])
    await thumb.tap(words);
  await page.getByLabel("Your program's output").fill("Case:1\n<b>000</b> red iceman 1 born\n");
  await thumb.tap("Check mine");
  await thumb.reads("The first difference is in line 2");
  await thumb.reads("<b>000</b>");
  await thumb.tap("Close");
  await page.getByLabel("Input").fill("1\n20\n3 4 x 6 7\n");
  await thumb.tap("Show the output");
  await thumb.reads("Line 3: ");
  await page.getByLabel("Input").fill("1 ".repeat(50_001));
  await thumb.reads("at most 100000 characters");
});

pageTest("a finished game is listed, and saved as a record", async ({ browser, page, thumb }) => {
  await browser.goto(ONE_FILE);
  await beginNotebook(thumb);
  await thumb.playUntil("main.end");
  for (const words of ["First screen", "Records", "The "]) await thumb.tap(words);
  const [download] = await Promise.all([page.waitForEvent("download"), thumb.tap("Save record")]);
  assert.equal(download.suggestedFilename(), "gavel-1.ww");
  assert.match(readFileSync(await download.path(), "utf8"), /^seat 2 werewolf$[^]*^winner /m);
});

pageTest("a server offers the page, and a notebook in its own rooms", async (party, context) => {
  const { browser, page, thumb } = party;
  const server = new Server();
  context.after(() => server.stop());
  await server.start();
  await browser.goto(`http://127.0.0.1:${server.port}/`);
  await page.getByRole("link", { name: "Take Gavel home" }).tap();
  const link = page.getByRole("link", { name: "Save Gavel as one file" });
  const [download] = await Promise.all([page.waitForEvent("download"), link.tap()]);
  assert.ok(readFileSync(await download.path()).equals(readFileSync(new URL("gavel.html", BUILT))));

  await browser.goto(`http://127.0.0.1:${server.port}/`);
  await thumb.tap("Open a room");
  await page.getByLabel("Your name").fill("Ann");
  for (const words of ["Open a room", "Only a judge", "Begin the night"]) await thumb.tap(words);
  await thumb.reads("Who holds the Werewolf cards?");
});

/** Runs in the page. How many lines the button's words take, and how far they keep from its sides. */
function fitOf(button) {
  const words = document.createRange();
  words.selectNodeContents(button.lastChild);
  const room = button.getBoundingClientRect().width - words.getBoundingClientRect().width;
  return { lines: words.getClientRects().length, margin: room / 2 };
}

pageTest("labels fit a phone, and Undo names what was entered", async (stage) => {
  const { browser, site, page, thumb } = stage;
  await browser.goto(site.url);
  await thumb.sees(".front .after");
  for (const button of await page.locator(".front .after .button").all()) {
    const { lines, margin } = await button.evaluate(fitOf);
    assert.ok(lines === 1 && margin >= 4, await button.textContent());
  }
  await thumb.tap("A judge's notebook");
  await thumb.tap("Begin the night");
  await thumb.playUntil(".tools [href$=talk]");
  await thumb.tapSeat(1);
  await thumb.tapSeat(2);
  await thumb.tap("Run for sheriff");
  await thumb.reads("Which way");
  await thumb.playUntil(".seat.speaking");
  assert.equal(await thumb.text(".tools .named"), "Undo: Day 1 · Speaking order");
  assert.equal((await page.locator(".tools .named").evaluate(fitOf)).lines, 1);
});
