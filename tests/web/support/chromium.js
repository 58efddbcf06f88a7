// Chromium behind the same few calls as WebKit, for tests that run in both.

import { chromium } from "playwright-core";
import { findChromium, PHONE, recordNoises } from "./party.js";

export class Chromium {
  /** Uncaught errors, and requests for anything that is not the page's own. */
  faults = [];

  async start() {
    this.browser = await chromium.launch({
      executablePath: findChromium(),
      args: ["--no-proxy-server", "--disable-partial-raster"],
    });
    this.context = await this.browser.newContext({
      ...PHONE,
      locale: "en",
      reducedMotion: "reduce",
    });
    await this.context.addInitScript(recordNoises);
    this.context.on("weberror", (error) => this.faults.push(error.error().stack));
    this.context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    this.context.on("request", (request) => {
      if (!/^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()))
        this.faults.push(request.url());
    });
    this.page = await this.context.newPage();
  }

  stop = () => this.browser.close();
  goto = (url) => this.page.goto(url);
  reload = () => this.page.reload();
  press = ({ x, y }) => this.page.touchscreen.tap(x, y);
  run = (action, ...args) => this.page.evaluate(`(${action})(...${JSON.stringify(args)})`);
}
