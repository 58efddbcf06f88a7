// The judge's voice, with a stand-in that takes as long over each sentence as a real one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/member.js";
import { Party } from "./support/party.js";

const SPEED = 5;
const MS_PER_CHARACTER = 75 / SPEED;

/** Two people who pass at every question, among bots, with a table screen. */
async function seatTable(party) {
  const host = await (await party.server.open("Ann")).listen();
  party.code = host.pass.room;
  await host.act({ do: "sit", seat: 1 });
  const people = [host, await (await party.server.seat(party.code, 2, "Bo")).listen()];
  await host.act({ do: "setup", board: "open6" });
  await host.act({ do: "bots", on: true });
  const screen = await party.screen("en");
  await host.act({ do: "start" });
  await screen.sees(screen.word("deal.look"));
  return { people, screen };
}

function pass(member) {
  const { id, options: [option] = [], awaited } = member.sees.decision ?? {};
  const choice = option?.decline ? null : (option?.choices[0] ?? true);
  return awaited && member.act({ do: "move", id, verb: option.verb, choice }).catch(() => {});
}

const said = ({ page }) => page.evaluate(() => window.noises);

test("every line is said once, whole, in order and in its own call, over a failing stream", () =>
  Party.run(
    async (party) => {
      const { people, screen } = await seatTable(party);
      const [host] = people;
      await screen.page.evaluate((pace) => {
        window.msPerCharacter = pace;
        window.titles = [];
        window.onsaid = () => window.titles.push(document.querySelector("h1").textContent);
        setInterval(() => dispatchEvent(new Event("online")), 1700); // which replaces the stream
      }, MS_PER_CHARACTER);
      for (const person of people) await person.act({ do: "ready" });
      while (!host.sees.game.end) {
        const { cue } = host.sees;
        await until("the game to move", async () => {
          // People answer when they have heard the question.
          if ((await said(screen)).length === host.script.length)
            await Promise.all(people.map(pass));
          return host.sees.cue !== cue;
        });
      }
      await until("the last line", async () => (await said(screen)).length >= host.script.length);

      const lines = await said(screen);
      assert.deepEqual(lines, host.script);
      assert.ok(
        lines.length > 30 && lines.some((line) => /\b(I|[Mm]y|me)\b/.test(line)),
        "bots spoke",
      );
      assert.deepEqual(
        lines.filter((line) => !/^\w/.test(line)),
        [],
      );
      const titles = await screen.page.evaluate(() => window.titles);
      const calls = lines.map((line, index) => [/^(\w+), open/.exec(line)?.[1], titles[index]]);
      const nightCalls = calls.filter(([role]) => role);
      assert.ok(nightCalls.length >= 2);
      assert.deepEqual(
        nightCalls.filter(([role, title]) => !title.endsWith(role)),
        [],
      );
    },
    { speed: SPEED },
  ));

test("a browser that ignores speech until it is tapped asks for a tap, and repeats the call", () =>
  Party.run(
    async (party) => {
      const { people, screen } = await seatTable(party);
      await screen.page.evaluate(() => {
        window.ignoresSpeech = true;
        addEventListener("pointerdown", () => (window.ignoresSpeech = false));
      });
      for (const person of people) await person.act({ do: "ready" });
      await screen.page.locator("h1", { hasText: "Wolves" }).waitFor();
      await screen.tap("voice.blocked");
      await until("the call", async () => (await said(screen)).length > 0);
      assert.match((await said(screen))[0], /^Wolves, open/);
    },
    { speed: 1 },
  ));
