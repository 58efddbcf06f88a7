// WebKit, the engine of every browser on an iPhone: WebKitGTK on a screen of its own, by WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60000;
const POLL_MS = 50;
const ESCAPE = "\uE00C";

/** Those of the programs needed that are not on PATH. */
export const missingPrograms = ["WebKitWebDriver", "Xvfb"].filter(
  (name) => !process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, name))),
);

/** Asks until the answer is truthy. */
export async function until(what, ask) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await ask())) {
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${what}`);
    await sleep(POLL_MS);
  }
}

/** The driver cannot pick a port and say which. */
async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export class WebKit {
  #home = mkdtempSync(join(tmpdir(), "gavel-webkit-"));
  #children = [];
  #driver = "";
  #session = "";

  /** With a port, every request of the browser goes to the HTTP proxy there, on loopback. */
  async start(proxyPort) {
    const screen = this.#spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]);
    let display = "";
    screen.stdout.on("data", (chunk) => (display += chunk));
    await until("Xvfb", () => display.endsWith("\n"));

    const port = await freePort();
    this.#driver = `http://127.0.0.1:${port}`;
    this.#spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
      HOME: this.#home,
      DISPLAY: `:${display.trim()}`,
      GDK_BACKEND: "x11",
      NO_AT_BRIDGE: "1",
      // With no graphics card, compositing would take both cores of a small machine.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    }).stdout.resume();
    await until("WebKitWebDriver", () => this.#send("GET", "/status").catch(() => false));

    const proxy = proxyPort
      ? { proxyType: "manual", httpProxy: `127.0.0.1:${proxyPort}` }
      : { proxyType: "direct" };
    const { sessionId } = await this.#send("POST", "/session", {
      capabilities: { alwaysMatch: { proxy } },
    });
    this.#session = `/session/${sessionId}`;
    await this.#send("POST", "/window/rect", { width: 390, height: 800 });
  }

  async stop() {
    if (this.#session) await this.#send("DELETE", "").catch(() => {});
    for (const child of this.#children.reverse()) {
      if (child.kill()) await once(child, "exit");
    }
    rmSync(this.#home, { recursive: true, maxRetries: 5 });
  }

  #spawn(program, options, env = {}) {
    const child = spawn(program, options, {
      env: { PATH: process.env.PATH, LANG: "C.UTF-8", ...env },
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.#children.push(child);
    return child;
  }

  async #send(method, path, body) {
    const response = await fetch(this.#driver + this.#session + path, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error} ${value.message}`);
    return value;
  }

  goto(url) {
    return this.#send("POST", "/url", { url });
  }

  reload() {
    return this.#send("POST", "/refresh", {});
  }

  /** Calls a function in the page. Its arguments and result travel as JSON. */
  run(action, ...args) {
    return this.#send("POST", "/execute/sync", {
      script: `return (${action})(...arguments)`,
      args,
    });
  }

  /** The middle of each match, in the page's order. Like a finger, a point never goes stale. */
  find(selector) {
    return this.run(
      (wanted) =>
        [...document.querySelectorAll(wanted)]
          .map((element) => element.getBoundingClientRect())
          .map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }))
          .filter(({ x, y }) => x > 0 && x < innerWidth - 1 && y > 0 && y < innerHeight - 1),
      selector,
    );
  }

  press({ x, y }, duration = 0) {
    const actions = [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
      { type: "pointerDown", button: 0 },
      { type: "pause", duration },
      { type: "pointerUp", button: 0 },
    ];
    return this.#send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  escape() {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: ESCAPE }));
    return this.#send("POST", "/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }
}
