// At night no phone may give its owner away, to the pixel.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/member.js";
import { deckOf, Party } from "./support/party.js";
import { NO_WAITS, play } from "./support/phone.js";
import { Server } from "./support/server.js";

// By seat, with the villager last. The thief's table has two spare cards. Nine ballots push the
// day's first speaker, who reads "you" for his name, out of sight by nightfall.
const TABLES = [
  ["werewolf", "wolf_king", "thief", "cupid", "witch", "seer", "hunter", "idiot", "villager"],
  [
    "nightmare",
    "wolf_beauty",
    "gargoyle",
    "guard",
    "magician",
    "dreamweaver",
    "gravekeeper",
    "knight",
    "villager",
  ],
  [
    "white_wolf_king",
    "evil_knight",
    "hidden_wolf",
    "wild_child",
    "demon_hunter",
    "silencer",
    "elder",
    "bear_tamer",
    "villager",
  ],
  [
    "werewolf",
    "wolf_robot",
    "phantom_king",
    "psychic",
    "mirror_seer",
    "detective",
    "police_dog",
    "crow",
    "villager",
  ],
  [
    "blood_moon",
    "masquerade",
    "eclipse_queen",
    "dancer",
    "vote_banner",
    "sequence_prince",
    "piper",
    "half_blood",
    "villager",
  ],
  [
    "wolf_witch",
    "pure_white",
    "cursed_fox",
    "possessed",
    "mason",
    "mason",
    "tanner",
    "lycan",
    "villager",
  ],
];
const SPARES = ["werewolf", "villager"];

/** Waits until nothing is on its way to or from the page. */
const settled = ({ page }, title) =>
  page.waitForFunction(
    (expected) =>
      document.querySelector("h1")?.textContent === expected &&
      !document.querySelector("[data-fresh], .shield, .toast p, :active") &&
      !Object.keys(localStorage).some((key) => key.startsWith("gavel.outbox")),
    title,
  );

async function assertAlike(phones, title, when) {
  const look = ({ page }) => page.screenshot();
  const receipts = () => Promise.all(phones.map(({ page }) => page.locator(".lit").count()));
  await Promise.all(phones.map((phone) => settled(phone, title)));
  const before = await receipts();
  const pictures = await Promise.all(phones.map(look));
  // Each phone's receipt fades by its own timer.
  if (new Set([...before, ...(await receipts())]).size > 1) return assertAlike(phones, title, when);
  const odd = phones.filter((_, index) => !pictures[index].equals(pictures.at(-1)));
  assert.deepEqual(
    odd.map(({ role }) => role),
    [],
    `${title}, ${when}`,
  );
}

/** What to tap. Nobody is killed, marked or banned, so that all reach the second night. */
function picksFor({ decision, game }) {
  const [{ verb, choices }] = decision.options;
  if (["kill", "heal", "poison", "hunt", "mark", "ban"].includes(verb))
    return [".dock .plain >> nth=0"];
  if (verb === "cloak") return [".dock .plain >> nth=1"];
  if (game.form.cards) return [".dock .plain >> nth=0"];
  const seats = game.day > 1 ? choices.slice(0, game.form.seats) : choices.slice(-game.form.seats);
  return seats.map((seat) => `.seat[data-seat="${seat}"]`);
}

/** The villager makes the same taps as whoever is really asked, and the rest make none. */
async function answerCall(phones, title) {
  const villager = phones.at(-1);
  const asked = phones.filter(({ member }) => member.sees.decision?.awaited);
  if (asked.length === 0) return;
  const tapping = [...asked, villager];
  const still = phones.filter((phone) => !tapping.includes(phone));
  const held = (phone) => phone.peek(() => phone.page.locator(".task").textContent());
  assert.equal(await held(asked[0]), villager.word("held.asked"));
  assert.equal(await held(villager), villager.word("held.nothing"));
  const tapAll = (target) => Promise.all(tapping.map(({ page }) => page.locator(target).tap()));
  for (const target of picksFor(asked[0].member.sees)) await tapAll(target);
  await assertAlike(tapping, title, "picked");
  await tapAll(".confirm");
  await until("the answers", () => asked.every(({ member }) => !member.sees.decision?.awaited));
  await assertAlike(tapping, title, "confirmed");
  await assertAlike(still, title, "after others answered");
}

const passAll = (phones) =>
  Promise.allSettled(
    phones
      .filter(({ member }) => member.sees.decision?.awaited)
      .map(({ member }) => {
        const { id, options } = member.sees.decision;
        return member.act({
          do: "move",
          id,
          verb: options[0].verb,
          choice: options[0].decline ? null : true,
        });
      }),
  );

for (const roles of TABLES) {
  const cards = [...roles, ...(roles.includes("thief") ? SPARES : [])];
  test(`for two nights these phones match a villager's: ${roles.slice(0, -1).join(", ")}`, () =>
    Party.run(
      async (party) => {
        // The host is a voice, which keeps each call open until its pictures have been taken.
        const host = await (await party.server.open("")).listen();
        const letGo = () => host.act({ do: "spoken", id: host.sees.cue });
        const rules = { sheriff: "off", win_rule: "city" };
        await host.act({ do: "setup", deck: deckOf(cards), rules, clocks: NO_WAITS });
        const phones = [];
        for (const [index, role] of roles.entries()) {
          const member = await party.server.seat(host.pass.room, index + 1, `P${index + 1}`);
          phones.push(
            Object.assign(await party.phoneOf(member), { role, member: await member.listen() }),
          );
        }
        await host.act({ do: "start" });
        await until("the deal", () => host.sees.cue);
        await letGo();
        for (const { member } of phones) await member.act({ do: "ready" });

        const calls = [];
        while (host.sees.game.night || host.sees.game.day < 2) {
          const { cue, game } = host.sees;
          if (game.night && game.day > 0) {
            calls.push(game.title);
            await assertAlike(phones, game.title, "as it begins");
            await answerCall(phones, game.title);
          }
          await letGo().catch(() => {});
          if (game.open_pause) await host.act({ do: "advance", id: game.turn }).catch(() => {});
          await until("the next step", async () =>
            game.night ? host.sees.cue !== cue : passAll(phones),
          );
        }
        assert.ok(calls.includes("Night 2 · Wolves"), `${calls}`);
        for (const { page } of phones) {
          const noises = await page.evaluate(() => window.noises);
          assert.match(noises.join(), /^(buzz)?$/, "the only noise is for getting the floor");
        }
      },
      { roles: cards },
    ));
}

test("those tables hold every role", async () => {
  const server = new Server();
  await server.start();
  const { roles } = JSON.parse(await server.request("/api/catalog"));
  await server.stop();
  assert.deepEqual(
    roles.filter(({ key }) => !TABLES.flat().includes(key)),
    [],
  );
});

test("wolves see each other's picks under a finger, and a night's draft stays in the night", () =>
  Party.run(
    async (party) => {
      const first = await party.host("en", "Ann");
      const deck = { werewolf: 2, villager: 3 };
      await first.act({ do: "setup", board: "mini5", deck, clocks: NO_WAITS });
      const second = await party.guest("en", "Bo", 2);
      const villager = await party.guest("en", "Cy", 3);
      const phones = [first, second, villager];
      await first.tap("lobby.fill");
      await first.tap("lobby.start");
      for (const phone of phones) await phone.learnCard();
      const showsHeld = (phone, text) =>
        phone.peek(() => phone.page.locator(".secrets").getByText(text).waitFor());

      await first.seat(4).tap();
      await second.seat(5).tap();
      await showsHeld(second, "The pack is split");
      assert.equal(await second.peek(() => second.seat(4).locator(".marks").textContent()), "1");
      assert.equal(await villager.peek(() => villager.page.locator(".marks").count()), 0);
      await first.seat(4).tap();
      await showsHeld(second, "Seat 1 has not chosen");

      await first.tap("act");
      await first.tap("talk.pack");
      await first.fill("talk.pack.about", "take 4");
      await first.page.goBack();
      await first.page.locator("dialog").waitFor({ state: "detached" });
      await second.button("Attack nobody").tap();
      await first.button("Attack nobody").tap();
      for (const { page } of [first, second]) await page.locator(".confirm").tap();
      await play(phones, (phone) => phone === first && first.button("Finish speaking").isVisible());
      await first.tap("talk");
      assert.equal(await first.page.locator("dialog textarea").inputValue(), "");
    },
    { roles: ["werewolf", "werewolf", "villager", "villager", "villager"] },
  ));
