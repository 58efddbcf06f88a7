// The engine in WebAssembly, held against the native program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { startEngine } from "../../web/js/app/engine.js";
import { NO_WAITS } from "./support/phone.js";
import { PROGRAM } from "./support/server.js";
import { BUILT, needsPage } from "./support/site.js";

const GAMES = new URL("../rules/games/", import.meta.url);
const DATE = /^date (.*)$/m;

/** The very one that the page holds. Each call gives its answer. */
async function open(fields = {}) {
  const page = readFileSync(new URL("gavel.html", BUILT), "utf8");
  const run = await startEngine(
    gunzipSync(Buffer.from(/id="engine">([^<]+)/.exec(page)[1], "base64")),
  );
  const call = (name, more) => {
    const { answer, messages } = run({ call: name, lang: "en", ...more });
    for (const message of messages) Object.assign(call.sees, message);
    return answer;
  };
  call.sees = {};
  call("open", fields);
  return call;
}

const gavel = (args, input) =>
  execFileSync(PROGRAM, ["--lang", "en", ...args], { input, encoding: "utf8", stdio: "pipe" });

test("a seed gives the same record as natively", needsPage, async (context) => {
  const data = mkdtempSync(join(tmpdir(), "gavel-engine-"));
  context.after(() => rmSync(data, { recursive: true }));
  const call = await open({ seed: "1" });
  const { boards, bots } = call("catalog");
  for (const [index, { id }] of boards.entries()) {
    const [number, bot] = [index + 1, bots.at(-1 - (index % 2)).key];
    const pass = call("create", { body: {} });
    const act = (body) => assert.equal(call("act", { ...pass, body }).error, undefined);
    act({ do: "setup", board: id, bot, clocks: { ...NO_WAITS, discussion: 0 } });
    act({ do: "bots", on: true });
    act({ do: "start" });
    gavel([
      "play",
      "--data",
      data,
      "--board",
      id,
      "--bots",
      "all",
      "--bot-kind",
      bot,
      "--seed",
      number,
    ]);
    const native = gavel(["export", "--data", data, number]).replace(/^#.*/, "");
    const [[ours, when], [theirs, nativeWhen]] = [call("record", { id: number }).text, native].map(
      (text) => [text.replace(DATE, "").trim(), Date.parse(DATE.exec(text)[1])],
    );
    assert.equal(ours, theirs, `${id}, ${bot}`);
    assert.ok(Math.abs(when - nativeWhen) <= 120_000, "one was played after the other");
  }
});

test("the rules' own games replay", needsPage, async () => {
  const call = await open();
  const files = readdirSync(GAMES, { recursive: true }).filter((name) => name.endsWith(".ww"));
  assert.ok(files.length > 50);
  for (const name of files) {
    const { games, agree } = call("replay", {
      bytes: readFileSync(new URL(name, GAMES)),
      game: 1,
      seat: 0,
    });
    assert.ok(games > 0 && agree === games, name);
  }
});

test(
  "a record reads the same however it was saved, and a fault names its line",
  needsPage,
  async () => {
    const call = await open();
    const replay = (bytes) => call("replay", { bytes, game: 1, seat: 0 });
    const start = "gavel 1\nseat 1 werewolf ";
    const rest = "\nseat 2 seer\nseat 3 villager\nseat 4 villager\nnight 1\n1 kill 3\n";
    const clean = replay(Buffer.from(`${start}小明${rest}`));
    assert.match(clean.story, /小明/);
    const inGbk = Buffer.concat([
      Buffer.from(start),
      Buffer.from("d0a1c3f7", "hex"),
      Buffer.from(rest),
    ]);
    assert.deepEqual(replay(inGbk), clean);
    assert.deepEqual(
      replay(Buffer.from(`\ufeff${start}小明${rest}`.replaceAll("\n", "\r\n"), "utf16le")),
      clean,
    );
    assert.equal(replay(Buffer.from(`${start}${rest}dead 4\n`)).fault.line, 8);
    assert.ok(replay(readFileSync(new URL("icon-192.png", BUILT))).fault);
    assert.equal(replay(Buffer.alloc(0)).cause, "replay.no_games");
    assert.equal(replay(Buffer.alloc(8_000_001)).cause, "page.too_big");
  },
);

test("the puzzles' answers are the native ones", needsPage, async () => {
  const call = await open();
  for (const [part, name] of [
    "credibility",
    "warcraft1",
    "warcraft2",
    "warcraft3",
    "warcraft4",
  ].entries()) {
    const input = gavel(["gen", name, "--cases", 5]);
    const command = part ? ["warcraft", part] : ["credibility"];
    const explained = [1, 2, 3, 4, 5].map(
      (each) => call("solve", { part, input, case: each }).text,
    );
    assert.equal(explained.join(""), gavel([...command, part ? "--explain" : "--trace"], input));
    const output = gavel(command, input);
    assert.equal(call("compare", { part, input, output }).wrong, 0);
    assert.equal(call("compare", { part, input, output: `x${output}` }).wrong, 1);
  }
});

test("a shelf of format 1 opens whole", needsPage, async () => {
  const stored = JSON.parse(
    readFileSync(new URL("fixtures/shelf-1.json", import.meta.url), "utf8"),
  );
  const call = await open({ shelved: new Map(Object.entries(stored)) });
  assert.equal(call("games", { before: 100 }).games.length, 1);
  assert.match(call("record", { id: 1 }).text, /^winner (village|wolves)$/m);
  call("listen", JSON.parse(stored["pass/judge"]));
  assert.equal(call.sees.game.title, "Day 1 · Exile vote");
  assert.deepEqual(
    call.sees.game.seats.map(({ name, role }) => `${name} ${role}`),
    ["老王 villager", "Bo werewolf", "Cy villager", "Di seer", "Ed villager"],
  );
});
