// A whole game in WebKit, which once held each call back until the next one came.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { NO_WAITS } from "./support/phone.js";
import { Relay } from "./support/relay.js";
import { HOST, Server } from "./support/server.js";
import { missingPrograms, until, WebKit } from "./support/webkit.js";

// Slow enough that the page does not take two taps for a double tap.
const TAP_MS = 700;
const STUCK_TAPS = 100;

/** Someone who knows no rules, and tries one thing after another until the game moves on. */
class Player {
  browser = new WebKit();
  #picks = 0;
  #confirms = 0;
  #stopped = false;

  constructor(server) {
    this.relay = new Relay(server);
  }

  async enter(pass, lang) {
    const { browser, relay } = this;
    await browser.start(await relay.start());
    const origin = `http://${HOST}:${relay.server.port}`;
    await browser.goto(origin);
    await browser.run((entries) => Object.assign(localStorage, entries), {
      [`gavel.room.${pass.room}`]: JSON.stringify(pass),
      "gavel.lang": JSON.stringify(lang),
    });
    await browser.goto(`${origin}/?room=${pass.room}`);
    await until("the lobby", () => this.#has(".seat[data-seat]"));
    await browser.run(() => {
      window.faults = [];
      addEventListener("error", ({ message }) => window.faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.faults.push(`${reason}`));
      addEventListener("securitypolicyviolation", (e) => window.faults.push(e.violatedDirective));
    });
  }

  async leave() {
    this.#stopped = true;
    await this.browser.stop();
    this.relay.stop();
  }

  async play() {
    const { relay } = this;
    for (let taps = 0; !this.#stopped && !(await this.#has("main.end")); taps++) {
      assert.ok(taps < STUCK_TAPS, `stuck at "${await this.#title()}"`);
      while (relay.held) {
        await until(`"${relay.held}" to show with nothing sent after it`, async () =>
          (await this.#title()).includes(relay.held),
        );
        relay.release();
        taps = 0;
      }
      await this.#tap();
      await sleep(TAP_MS);
    }
  }

  #title() {
    return this.browser.run(() => document.querySelector("h1")?.textContent ?? "");
  }

  #has(selector) {
    return this.browser.run((wanted) => Boolean(document.querySelector(wanted)), selector);
  }

  async #tap() {
    const { browser } = this;
    if (await this.#has("dialog[open]")) return browser.escape();
    const [card] = await browser.find(".card.back");
    if (card) {
      await browser.press(card, TAP_MS);
      await sleep(TAP_MS);
    }
    // A confirmation may be ignored once. If it is twice, the pick was probably not allowed.
    const [confirm] = await browser.find(".dock .confirm:enabled");
    if (confirm && this.#confirms++ < 2) return browser.press(confirm);
    this.#confirms = 0;

    const picking = await this.#has(".dock .confirm");
    const seats = picking ? await browser.find(".seat[data-seat]:enabled") : [];
    const buttons = await browser.find(".dock .button:enabled:not(.confirm)");
    const turn = this.#picks++;
    // Every third pick declines, which ends a question that no seat answers.
    const seat = seats[turn % seats.length];
    const choice = turn % 3 === 2 ? (buttons.at(-1) ?? seat) : (seat ?? buttons.at(-1));
    if (choice) await browser.press(choice);
  }
}

const absence = missingPrograms.length > 0 && `${missingPrograms.join(" and ")} not on PATH`;

test(
  "a game is played by clicks in WebKit, and each call shows before anything else is sent",
  { skip: !process.env.CI && absence },
  async (t) => {
    assert.ok(!absence, absence);
    const server = new Server();
    const players = [new Player(server), new Player(server)];
    t.after(async () => {
      await Promise.allSettled(players.map((player) => player.leave()));
      await server.stop();
    });
    await server.start();
    const post = async (path, body, token) =>
      JSON.parse(await server.request(`/api/rooms${path}`, body, token));

    // With no clocks, and a host who has no page, only the players' clicks can move the game on.
    const { room, token } = await post("", { name: "Host" });
    const host = (body) => post(`/${room}/act`, body, token);
    await host({ do: "setup", board: "open6", clocks: { ...NO_WAITS, discussion: 0 } });
    for (const [seat, name, lang] of [
      [1, "Ann", "en"],
      [2, "小明", "zh"],
    ]) {
      const pass = await post(`/${room}/join`, { name });
      await post(`/${room}/act`, { do: "sit", seat }, pass.token);
      await players[seat - 1].enter(pass, lang);
    }
    await host({ do: "bots", on: true });
    await host({ do: "start" });
    await Promise.all(players.map((player) => player.play()));

    const record = await server.request(`/api/rooms/${room}/games/1/record`);
    assert.match(record, /^winner (village|wolves|draw)$/m);
    assert.match(record, /^[12] (vote|done)\b/m);
    for (const { browser, relay } of players) {
      assert.ok(relay.calls.length >= 3, `only these calls were checked: ${relay.calls}`);
      assert.equal(await browser.run(() => isSecureContext), false);
      assert.deepEqual(await browser.run(() => window.faults), []);
    }
  },
);
