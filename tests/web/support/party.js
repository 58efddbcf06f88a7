// One server and one browser for a test, and the phones that join them.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { Phone } from "./phone.js";
import { HOST, Server } from "./server.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const TELEVISION = { viewport: { width: 1280, height: 720 }, isMobile: false };

export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const path = process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  assert.ok(path, `none of ${names.join(", ")} is on PATH`);
  return path;
}

export const deckOf = (roles) =>
  Object.fromEntries(roles.map((role) => [role, roles.filter((other) => other === role).length]));

export class Party {
  /** Uncaught errors and breaches of the content security policy, on any page. */
  faults = [];

  static async run(scene, stage, flags) {
    const party = new Party();
    party.server = new Server(stage, flags);
    await party.server.start();
    try {
      party.browser = await chromium.launch({
        executablePath: findChromium(),
        args: [
          `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
          "--no-proxy-server",
          "--disable-partial-raster", // or the same page can differ by a shade with its history
        ],
      });
      await scene(party);
      assert.deepEqual(party.faults, []);
    } finally {
      await party.browser?.close();
      await party.server.stop();
    }
  }

  async device(lang, path = "/", options = {}) {
    const context = await this.browser.newContext({
      ...PHONE,
      baseURL: `http://${HOST}:${this.server.port}`,
      locale: lang === "zh" ? "zh-CN" : "en-GB",
      reducedMotion: "reduce",
      ...options,
    });
    await context.addInitScript(recordNoises);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    // A person's next tap comes after the shield against a double tap has gone.
    const unshielded = () => page.waitForFunction(() => !document.querySelector(".shield"));
    await page.addLocatorHandler(
      page.locator(".shield").first(),
      () => unshielded().catch(() => {}),
      {
        noWaitAfter: true,
      },
    );
    await page.goto(path);
    const catalog = JSON.parse(await this.server.request(`/api/catalog?lang=${lang}`));
    return new Phone(page, catalog, this.server);
  }

  /** Opens a room and sits in seat 1. */
  async host(lang, name, options) {
    const phone = await this.device(lang, "/", options);
    await phone.tap("home.create");
    await phone.fill("home.name", name);
    await phone.tap("home.create");
    await phone.sit(1);
    this.code = phone.code;
    return phone;
  }

  /** Arrives as if by the QR code, and takes a seat unless it is 0. */
  async guest(lang, name, seat, options) {
    const phone = await this.device(lang, `/?room=${this.code}`, options);
    await phone.fill("home.name", name);
    await phone.tap("home.enter");
    await (seat ? phone.sit(seat) : phone.page.locator(".room").waitFor());
    return phone;
  }

  /** A phone that already holds a member's pass. */
  async phoneOf({ pass }, lang = "en") {
    const localStorage = [{ name: `gavel.room.${pass.room}`, value: JSON.stringify(pass) }];
    const origins = [{ origin: `http://${HOST}:${this.server.port}`, localStorage }];
    const storageState = { cookies: [], origins };
    const phone = await this.device(lang, `/?room=${pass.room}`, { storageState });
    await phone.page.locator(".room").waitFor();
    return phone;
  }

  async screen(lang) {
    const screen = await this.device(lang, `/?room=${this.code}`, TELEVISION);
    await screen.tap("home.screen");
    await screen.page.locator(".room.screen").waitFor();
    return screen;
  }
}

/**
 * Runs in each page. A headless browser has no voice or motor, so their use is written down. A
 * sentence is written once it has been said whole, which takes `window.msPerCharacter`.
 */
export function recordNoises() {
  window.noises = [];
  navigator.vibrate = () => window.noises.push("buzz");
  let timer = 0;
  speechSynthesis.cancel = () => clearTimeout(timer);
  speechSynthesis.speak = (utterance) => {
    if (!utterance.text || window.ignoresSpeech) return;
    utterance.dispatchEvent(new Event("start"));
    timer = setTimeout(
      () => {
        window.noises.push(utterance.text);
        window.onsaid?.(utterance.text);
        utterance.dispatchEvent(new Event("end"));
      },
      utterance.text.length * (window.msPerCharacter ?? 0),
    );
  };
}
