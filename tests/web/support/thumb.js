// Someone at the page with no server who knows no rules, and taps whatever moves the game on.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./webkit.js";

const MOST_TAPS = 400;

/** Runs in the page. The middle of the first thing that matches and would take a tap now. */
function locate(selectors, words, turn) {
  if (document.querySelector(".shield, [data-fresh]")) return null;
  for (const selector of selectors) {
    const all = [...document.querySelectorAll(selector)].filter((element) =>
      (element.ariaLabel ?? element.textContent).startsWith(words),
    );
    const element = all[turn % all.length];
    if (!element) continue;
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    return element.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
  }
  return null;
}

const MOVES = [
  "dialog footer .primary",
  'dialog [aria-label="Close"]', // opened by a tap that landed after the screen had moved on
  'main:has(.seat[aria-pressed="true"]) .confirm:enabled',
  '.seat[aria-pressed="false"]:enabled',
  ".dock .confirm:enabled",
  ".dock .buttons > .button:enabled:last-of-type",
];

export class Thumb {
  #taps = 0;

  /** @param browser a WebKit or a Chromium */
  constructor(browser) {
    this.browser = browser;
  }

  has = (selector) =>
    this.browser.run((wanted) => Boolean(document.querySelector(wanted)), selector);
  text = (selector) =>
    this.browser.run((wanted) => document.querySelector(wanted)?.textContent ?? "", selector);
  sees = (selector) => until(selector, () => this.has(selector));
  reads = (words) => until(words, async () => (await this.text("#app")).includes(words));

  /** The button whose name starts so. */
  async tap(words) {
    const within = ["dialog button:enabled", "body:not(:has(dialog)) button:enabled"];
    let point;
    await until(
      `"${words}"`,
      async () => (point = await this.browser.run(locate, within, words, 0)),
    );
    await this.browser.press(point);
  }

  async tapSeat(seat) {
    let point;
    await until(
      `seat ${seat}`,
      async () =>
        (point = await this.browser.run(locate, [`.seat[data-seat="${seat}"]:enabled`], "", 0)),
    );
    await this.browser.press(point);
  }

  async playUntil(selector) {
    for (const last = this.#taps + MOST_TAPS; ; this.#taps++) {
      assert.ok(this.#taps < last, `stuck at: ${await this.text("#app")}`);
      let point = null;
      await until("something to tap", async () => {
        point = await this.browser.run(locate, MOVES, "", this.#taps);
        return point || (await this.has(selector));
      }).catch(async (error) => assert.fail(`${error.message} at: ${await this.text("#app")}`));
      if (await this.has(selector)) return;
      await this.browser.press(point);
      await sleep(100);
    }
  }

  /** From the first screen to a lobby with that many seats. */
  async setUp(way, players) {
    await this.tap(way);
    await this.sees("main.lobby");
    for (let seats; (seats = parseInt(await this.text(".stepper output"))) > players;) {
      await this.tap("Seats: less");
      await this.reads(`${seats - 1} players`);
    }
  }
}
