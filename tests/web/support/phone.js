// A person with a phone, who finds things by their words and taps them.

import { setTimeout as sleep } from "node:timers/promises";
import { errors } from "playwright-core";

/** No clocks and no pauses: the game moves as fast as its people. */
export const NO_WAITS = { speech: 0, last_words: 0, choice: 0, night: 0, call: 0, reading: 0 };

const QUICK_TAP = { timeout: 3000 };
const STUCK_MS = 60000;

export class Phone {
  constructor(page, catalog, server) {
    Object.assign(this, { page, catalog, server });
  }

  get code() {
    return new URL(this.page.url()).searchParams.get("room");
  }

  word(key) {
    return this.catalog.words[`web.${key}`];
  }

  /** The button whose name starts with these words, in the open sheet if there is one. */
  button(words) {
    const name = new RegExp(`^${words.replace(/[$()*+.?[\]^|]/g, "\\$&").replace(/{.*/, "")}`);
    return this.page
      .locator("dialog, body:not(:has(dialog))")
      .getByRole("button", { name })
      .first();
  }

  tap(key) {
    return this.button(this.word(key)).tap();
  }

  fill(key, text) {
    return this.page.getByLabel(this.word(key)).fill(text);
  }

  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  seat(number) {
    return this.page.locator(`.seat[data-seat="${number}"]`);
  }

  async sit(number) {
    await this.seat(number).tap();
    await this.page.locator(`.seat.mine[data-seat="${number}"]`).waitFor();
  }

  pass() {
    return this.page.evaluate((key) => JSON.parse(localStorage[key]), `gavel.room.${this.code}`);
  }

  /** Sets the scene through the API, as this phone's member. */
  async act(body) {
    const { room, token } = await this.pass();
    return this.server.request(`/api/rooms/${room}/act`, body, token);
  }

  /** Holds the card while `look` runs. By default it gives the key of the role shown. */
  async peek(look = () => this.#shownRole()) {
    await this.page.locator(".peek").hover(QUICK_TAP);
    await this.page.mouse.down();
    const seen = await look();
    await this.page.mouse.up();
    await this.page.locator(".veil .card, .secrets").waitFor({ state: "detached" });
    return seen;
  }

  async #shownRole() {
    const shown = await this.page.locator(".veil h2, .secrets h2").textContent();
    return this.catalog.roles.find(({ name }) => name === shown).key;
  }

  async learnCard() {
    await this.page.locator(".card.back").waitFor();
    this.role = await this.peek();
    await this.tap("deal.ready");
  }

  prompt(options) {
    return this.page.locator(".dock .prompt").textContent(options);
  }

  title() {
    return this.page.locator("h1").textContent();
  }

  /** What is really asked, found as a person finds it: `{seats}` that may be picked, or null. */
  async task() {
    const read = () =>
      this.page.evaluate(() => ({
        asking: Boolean(document.querySelector(".asking :is(.confirm, .button:enabled)")),
        sent: document.querySelector(".confirm")?.textContent,
        secret: Boolean(document.querySelector(".peek.wide")),
        task: document.querySelector(".task")?.textContent,
        seats: [...document.querySelectorAll(".seat:enabled")].map(({ dataset }) => +dataset.seat),
      }));
    const face = await read();
    if (!face.asking || face.sent === this.word("sending")) return null;
    if (!face.secret) return face;
    const held = await this.peek(read);
    const idle = [undefined, this.word("held.nothing"), this.word("held.done")];
    return idle.includes(held.task) ? null : held;
  }

  /** A refusal shows under a finger or, alone among bots, as a toast over the same question. */
  async #wasRefused(told) {
    const before = this.lastAsked;
    this.lastAsked = await this.title();
    if (told?.startsWith(this.word("held.refused").replace(/{.*/, ""))) return true;
    return before === this.lastAsked && (await this.page.locator(".toast p").count()) > 0;
  }

  /** Takes the last of the choices, or passes if there is no other, and confirms. */
  async answer(task) {
    const { page } = this;
    await page.locator(".asking").waitFor(QUICK_TAP);
    const confirm = page.locator(".dock .confirm");
    if (!(await confirm.count())) return page.locator(".dock .button").last().tap(QUICK_TAP);
    const { seats = [], task: told } = task ?? (await this.task()) ?? {};
    const words = page.locator('.dock .plain[aria-pressed="false"]');
    const refused = await this.#wasRefused(told);
    for (let picks = 0; picks < 3 && (await confirm.isDisabled(QUICK_TAP)); picks++) {
      const seat = !refused && seats.at(-1 - picks);
      await (seat ? this.seat(seat) : refused ? words.first() : words.last()).tap(QUICK_TAP);
    }
    await confirm.tap(QUICK_TAP);
  }

  async record() {
    const link = this.page.getByRole("link", { name: this.word("end.record") });
    const { pathname } = new URL(await link.getAttribute("href"));
    return this.server.request(pathname);
  }
}

/**
 * Everyone answers what they are asked, until `done` is true of a phone with a question or `goal`
 * appears. By default that is the end of the game.
 */
export async function play(phones, done = () => false, goal = phones[0].page.locator("main.end")) {
  let step = { title: "", since: 0 };
  while (!(await goal.isVisible())) {
    const title = await phones[0].title();
    if (title !== step.title) step = { title, since: Date.now() };
    if (Date.now() - step.since > STUCK_MS) throw new Error(`stuck at ${title}`);
    for (const phone of phones) {
      try {
        const task = await phone.task();
        if (task && (await done(phone))) return;
        if (task) await phone.answer(task);
      } catch (error) {
        // The question may go away under the finger, as it can at a table.
        if (!(error instanceof errors.TimeoutError)) throw error;
      }
    }
    await sleep(50);
  }
}
