// The page's end of the stream, against a server that sends exactly what each test says.

import assert from "node:assert/strict";
import { on, once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { Party } from "./support/party.js";
import { HOST } from "./support/server.js";

/** Runs in the page. */
async function listen() {
  const { follow } = await import("/js/room/stream.js");
  window.heard = [];
  window.now = 0;
  performance.now = () => window.now;
  follow(
    { room: "ROOM", token: "secret" },
    {
      hear: ({ word }) => word && window.heard.push(word),
      lost: () => window.heard.push("lost"),
      gone: (why) => window.heard.push(why),
      listensHidden: () => true,
      after: () => String(window.heard.length),
    },
  );
}

const withStream = (scene) =>
  Party.run(async (party) => {
    const server = createServer((request, response) => {
      if (request.url.startsWith("/api/")) return server.emit("stream", request, response);
      if (!request.url.startsWith("/js/")) return response.end("<!doctype html>");
      response.setHeader("Content-Type", "text/javascript");
      response.end(readFileSync(new URL(`../../web${request.url}`, import.meta.url)));
    });
    const streams = on(server, "stream", { signal: AbortSignal.timeout(60000) });
    await once(server.listen(0, "127.0.0.1"), "listening");
    try {
      const page = await party.browser.newPage();
      await page.goto(`http://${HOST}:${server.address().port}/`);
      await page.evaluate(listen);
      await scene({
        page,
        async accept(after, status = 200) {
          const [request, response] = (await streams.next()).value;
          assert.match(request.url, new RegExp(`^/api/rooms/ROOM/stream\\?.*&after=${after}$`));
          assert.equal(request.headers.authorization, "Bearer secret");
          return response.writeHead(status, { "Content-Type": "text/event-stream" });
        },
        async hears(...words) {
          await page.waitForFunction((count) => window.heard.length >= count, words.length);
          assert.deepEqual(await page.evaluate(() => window.heard), words);
        },
      });
    } finally {
      server.close();
      server.closeAllConnections();
    }
  });

const message = (word, padding = 0) =>
  `data: ${JSON.stringify({ word, padding: " ".repeat(padding) })}\n\n`;

test("messages are heard once and whole, across chunks and connections", () =>
  withStream(async ({ accept, hears }) => {
    const first = await accept(0);
    const bytes = Buffer.from(message("one") + message("天黑"));
    const withinCharacter = bytes.indexOf("黑") + 1;
    first.write(bytes.subarray(0, withinCharacter));
    await hears("one");
    first.end(Buffer.concat([bytes.subarray(withinCharacter), Buffer.from('data: {"word":"cut')]));
    (await accept(2)).end(message("three"));
    (await accept(3, 401)).end("{}");
    await hears("one", "天黑", "three", "gone.member");
  }));

test("a long stream is replaced, but not while it is young", () =>
  withStream(async ({ page, accept, hears }) => {
    const first = await accept(0);
    first.write(message("long", 1 << 20));
    await hears("long");
    first.write(message("young"));
    await hears("long", "young");

    await page.evaluate(() => (window.now += 60000));
    // Heartbeats, so that silence cannot be what replaces it.
    const heartbeat = setInterval(() => first.write(message(undefined)), 1000).unref();
    first.write(message("old"));
    const [second] = await Promise.all([accept(3), once(first, "close")]);
    clearInterval(heartbeat);
    second.write(message("new"));
    await hears("long", "young", "old", "new");
  }));
