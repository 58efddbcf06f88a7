// A person with unsteady fingers on bad Wi-Fi, who keeps a list of what they meant to do.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { errors } from "playwright-core";

const PATIENCE = { timeout: 5000 };
const SLOWEST_DOUBLE_TAP_MS = 320;

/** Mulberry32. */
function dice(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Runs in the page. A busy machine may deliver the second half of a double tap too late to be one. */
function dropLateSecondTap(slowest) {
  let first = 0;
  window.tapping?.abort();
  window.tapping = new AbortController();
  function judge(click) {
    first ||= performance.now();
    if (performance.now() - first <= slowest) return;
    click.stopPropagation();
    click.preventDefault();
  }
  addEventListener("click", judge, { capture: true, signal: window.tapping.signal });
}

export class Clumsy {
  /** The seats that it confirmed and the words that it sent, in order. */
  meant = [];
  mishaps = { "double taps": 0, reloads: 0, "lost replies": 0, "lost requests": 0, late: 0 };
  #speeches = 0;
  #usedPotion = false;

  constructor(phone, seat, seed) {
    Object.assign(this, { phone, page: phone.page, seat, roll: dice(seed), weather: dice(~seed) });
  }

  spoilNetwork() {
    return this.page.route(/\/api\/rooms(\/\w+\/(act|join))?\?/, async (route) => {
      const luck = this.weather();
      await sleep(this.weather() * 350);
      if (luck > 0.3) return route.continue().catch(() => {});
      const request = route.request();
      const token = request.headers().authorization?.replace("Bearer ", "");
      const { pathname } = new URL(request.url());
      if (luck > 0.1)
        await this.phone.server.request(pathname, request.postDataJSON(), token).catch(() => {});
      this.mishaps[luck > 0.1 ? "lost replies" : "lost requests"]++;
      return route.abort().catch(() => {});
    });
  }

  async tap(locator) {
    await locator.tap({ trial: true, ...PATIENCE });
    await this.page.evaluate(dropLateSecondTap, SLOWEST_DOUBLE_TAP_MS);
    const box = await locator.boundingBox(PATIENCE);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const first = this.page.touchscreen.tap(x, y);
    await sleep(150 + this.roll() * 150);
    await first;
    if (this.roll() < 0.3) return;
    this.mishaps["double taps"]++;
    await this.page.touchscreen.tap(x + this.roll() * 16 - 8, y + this.roll() * 16 - 8);
  }

  press(key) {
    return this.tap(this.phone.button(this.phone.word(key)));
  }

  async #mayReload() {
    if (this.roll() > 0.2) return false;
    this.mishaps.reloads++;
    await this.page.reload();
    await this.page.locator(".room").waitFor();
    return true;
  }

  /** Sends what has been prepared. It was meant unless the page says that the clock beat it. */
  async #commit(button, what) {
    await this.tap(button);
    const apology = this.page.locator(".toast p", { hasText: /too late|not confirmed/ });
    const pending = () => Object.keys(localStorage).some((key) => key.startsWith("gavel.outbox"));
    if (await this.page.evaluate(pending)) await this.#mayReload();
    while (await this.page.evaluate(pending)) await sleep(50);
    if (await apology.count()) this.mishaps.late++;
    else if (what) this.meant.push(what);
  }

  async #say() {
    const { page, phone } = this;
    const text = `Words ${++this.#speeches}`;
    await this.press("talk");
    await page.locator("dialog textarea").fill(text, PATIENCE);
    if (await this.#mayReload()) await this.press("talk");
    assert.equal(await page.locator("dialog textarea").inputValue(PATIENCE), text);
    await this.#commit(phone.button(phone.word("talk.send")), text);
  }

  async #speak() {
    const floor = this.page.locator(".seat.speaking.mine");
    const start = Date.now();
    await this.#say();
    // A speech's clock is far longer than this, so only a stray tap can have ended it.
    if (Date.now() - start < 10000) assert.ok(await floor.isVisible(), "Send ended the speech");
    await this.#commit(this.phone.button("Finish speaking"));
  }

  async #choose({ seats, task }) {
    const { page, phone } = this;
    const title = await phone.title();
    const witch = title.includes("Witch");
    const passes = task === phone.word("held.no_shot") || (witch && this.#usedPotion);
    const others = seats.filter((seat) => seat !== this.seat);
    const seat = !passes && others[Math.floor(this.roll() * others.length)];
    const choice = seat ? phone.seat(seat) : page.locator(".dock .plain").first();
    await this.tap(choice);
    await this.#mayReload();
    const pressed = await choice.getAttribute("aria-pressed", PATIENCE);
    if ((await phone.title()) !== title || !(await page.locator(".asking").count())) return;
    assert.equal(pressed, "true", `the pick at ${title} was lost`);
    await this.#commit(page.locator(".confirm"), seat && `${seat}`);
    this.#usedPotion ||= witch;
  }

  async playGame() {
    const { page, phone } = this;
    [this.meant, this.#usedPotion] = [[], false];
    await page.locator(".card.back").waitFor();
    await phone.peek();
    await this.press("deal.ready");
    while (!(await page.locator("main.end").count())) {
      try {
        const task = await phone.task();
        if (!task) await sleep(100);
        else if (await page.locator(".confirm").count()) await this.#choose(task);
        else await this.#speak();
      } catch (error) {
        // A clock may end the question under the finger. Nothing has been meant by then.
        if (!(error instanceof errors.TimeoutError)) throw error;
        this.mishaps.late++;
        await page.keyboard.press("Escape");
      }
    }
  }
}
