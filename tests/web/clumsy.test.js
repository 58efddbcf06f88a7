// Whole games on the default clocks, sped up, by people who double-tap, reload and lose replies.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Clumsy } from "./support/clumsy.js";
import { Member } from "./support/member.js";
import { deckOf, Party } from "./support/party.js";

const SEED = Number(process.env.GAVEL_SEED ?? 1);
const GAMES = 2;
const ROLES = ["werewolf", "witch", "hunter", "seer", "werewolf", "villager"];
const NAMES = ["Ann", "Bo", "Cy"];

async function arrive(party, seat) {
  const phone = await party.device("en", seat === 1 ? "/" : `/?room=${party.code}`);
  const person = new Clumsy(phone, seat, SEED * 100 + seat);
  await person.spoilNetwork();
  if (seat === 1) await person.press("home.create");
  await phone.fill("home.name", NAMES[seat - 1]);
  await person.press(seat === 1 ? "home.create" : "home.enter");
  await phone.seat(seat).waitFor();
  await person.tap(phone.seat(seat));
  await phone.page.locator(`.mine[data-seat="${seat}"]`).waitFor();
  party.code = phone.code;
  return person;
}

/** The seats that a person named and the words that they typed, as the record has them. */
const doneBy = (seat, record) =>
  [
    ...record.matchAll(
      new RegExp(`^${seat} (?:say (.*)|(?:kill|poison|check|shoot|vote|revote) (\\d+))$`, "gm"),
    ),
  ].map(([, words, target]) => words ?? target);

test(`exactly what was meant happens, with seed ${SEED}`, (context) =>
  Party.run(
    async (party) => {
      const people = [];
      for (let seat = 1; seat <= NAMES.length; seat++) people.push(await arrive(party, seat));
      const [host] = people;
      const watcher = await new Member(party.server, await host.phone.pass()).listen();
      await host.phone.act({ do: "setup", deck: deckOf(ROLES), rules: { win_rule: "city" } });
      await host.phone.seat(ROLES.length + 1).waitFor({ state: "detached" });
      await host.press("lobby.fill");
      await host.phone.sees(host.phone.word("lobby.ready"));

      let deeds = 0;
      for (let game = 1; game <= GAMES; game++) {
        await host.press(game === 1 ? "lobby.start" : "end.again");
        await Promise.all(people.map((person) => person.playGame()));
        const record = await host.phone.record();
        for (const { seat, meant } of people) assert.deepEqual(doneBy(seat, record), meant, record);
        deeds += people.flatMap(({ meant }) => meant).length;
        assert.equal(watcher.sees.game.number, game);
      }
      assert.ok(deeds >= 4 * GAMES, `only ${deeds} things were done`);
      // A stray tap on one of the host's buttons would have been announced.
      assert.deepEqual(watcher.sees.notices, []);
      assert.deepEqual(
        watcher.sees.room.members.map(({ name }) => name),
        NAMES,
      );
      for (const kind of Object.keys(host.mishaps)) {
        const count = people.reduce((sum, { mishaps }) => sum + mishaps[kind], 0);
        context.diagnostic(`${kind}: ${count}`);
        assert.ok(count > 0 || kind === "late", `no ${kind} were tried`);
      }
    },
    { speed: 3, seed: SEED, roles: ROLES },
  ));
