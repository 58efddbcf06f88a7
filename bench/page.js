// How soon gavel.html takes a tap, and how long its bots keep a table waiting, in a Chromium all of
// whose processes are stopped for three quarters of the time.
//
//     node bench/page.js [RUNS]

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { findChromium, PHONE } from "../tests/web/support/party.js";
import { ONE_FILE } from "../tests/web/support/site.js";

const SLOWDOWN = 4;
const SLICE_MS = 2;

/** DevTools slows only a page's own thread, and the bots are in a worker. */
function throttle({ group, stop }) {
  const until = new Int32Array(stop);
  while (Atomics.wait(until, 0, 0, SLICE_MS) === "timed-out") {
    process.kill(-group, "SIGSTOP");
    Atomics.wait(until, 0, 0, SLICE_MS * (SLOWDOWN - 1));
    process.kill(-group, "SIGCONT");
  }
}

/** Runs in the page. It taps the first way in as soon as there is one. */
function timeFirstTap() {
  new MutationObserver((_, observer) => {
    const way = document.querySelector(".front .row");
    if (!way) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.takesTapAt = performance.now())));
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page. With a wait after each thing said, a tick is all that one bot keeps people waiting for. */
async function timeBots(bot) {
  const source = document.getElementById("worker").textContent;
  const clock = `let skipped = 0; const now = performance.now.bind(performance);
    performance.now = () => now() + skipped; setTimeout = () => {};
    addEventListener("message", ({ data }) => (skipped += data.skip ?? 0));`;
  const worker = new window.Worker(URL.createObjectURL(new Blob([clock, source])));
  worker.postMessage({ packed: document.getElementById("engine").textContent });
  const call = (request, skip) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage({ id: 1, request, skip });
    });
  await call({ call: "open", seed: "1" });
  const { answer: pass } = await call({ call: "create", body: {} });
  const act = (body) => call({ call: "act", ...pass, body });
  await act({ do: "setup", board: "std12", bot });
  await act({ do: "bots", on: true });
  await call({ call: "listen", ...pass });
  let [slowest, isOver] = [0, false];
  for (let next = () => act({ do: "start" }); !isOver;) {
    const start = performance.now();
    const { due, messages } = await next();
    slowest = Math.max(slowest, performance.now() - start);
    isOver = messages.some(({ game }) => game?.end);
    next = () => call({ call: "tick" }, due);
  }
  worker.terminate();
  return slowest;
}

async function measure() {
  const server = await chromium.launchServer({ executablePath: findChromium(), host: "127.0.0.1" });
  const browser = await chromium.connect(server.wsEndpoint());
  const page = await browser.newPage(PHONE);
  await page.addInitScript(timeFirstTap);
  await sleep(2000); // the browser's own start is not the page's
  const stop = new SharedArrayBuffer(4);
  const brake = new Worker(import.meta.filename, {
    workerData: { group: server.process().pid, stop },
  });
  await new Promise((resolve) => brake.on("online", resolve));
  try {
    await page.goto(ONE_FILE);
    const firstTap = await (await page.waitForFunction(() => window.takesTapAt)).jsonValue();
    return [
      firstTap,
      await page.evaluate(timeBots, "club"),
      await page.evaluate(timeBots, "expert"),
    ];
  } finally {
    Atomics.store(new Int32Array(stop), 0, 1);
    await new Promise((resolve) => brake.on("exit", resolve));
    await server.close();
  }
}

async function main() {
  const runs = [];
  for (let run = 0; run < Number(process.argv[2] ?? 5); run++) runs.push(await measure());
  const file = readFileSync(new URL(ONE_FILE));
  console.log(`gavel.html: ${file.length} bytes, ${gzipSync(file).length} compressed`);
  for (const [index, name] of [
    "first tap",
    "slowest wait, club",
    "slowest wait, expert",
  ].entries()) {
    const sorted = runs.map((run) => Math.round(run[index])).sort((a, b) => a - b);
    console.log(`${name}: median ${sorted[sorted.length >> 1]} ms, of ${sorted.join(", ")}`);
  }
}

if (isMainThread) await main();
else throttle(workerData);
