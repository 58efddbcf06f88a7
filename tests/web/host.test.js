// The host's tools, and what the rest of the table sees of them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Party } from "./support/party.js";
import { NO_WAITS, play } from "./support/phone.js";

/** Two people among bots, both being asked whether they run for sheriff. */
async function reachSignUp(party) {
  const ann = await party.host("en", "Ann");
  const bo = await party.guest("en", "Bo", 2);
  await ann.act({ do: "setup", board: "std12", clocks: NO_WAITS });
  await ann.seat(12).waitFor();
  await ann.tap("lobby.fill");
  await ann.tap("lobby.start");
  for (const phone of [ann, bo]) await phone.learnCard();
  await play([ann, bo], (phone) => phone.button("Run for sheriff").isVisible());
  for (const phone of [ann, bo]) await phone.button("Run for sheriff").waitFor();
  return [ann, bo];
}

async function useTool(host, key, ...choices) {
  await host.tap("host");
  await host.tap(key);
  for (const words of choices) await host.button(words).tap();
}

const isTold = (phone, words) => phone.page.locator(".toast").getByText(words).waitFor();

test("pausing, undoing and moving on are announced", () =>
  Party.run(async (party) => {
    const [ann, bo] = await reachSignUp(party);
    const signUp = await bo.title();
    await useTool(ann, "host.pause");
    await bo.sees(bo.word("status.paused"));
    await ann.tap("host.resume");
    await bo.button("Run for sheriff").waitFor();

    await bo.answer();
    await bo.sees(bo.word("status.waiting"));
    await useTool(ann, "host.rewind", "Day 1", "Confirm");
    await isTold(bo, /und|back/);
    await bo.button("Run for sheriff").waitFor();

    await useTool(ann, "host.advance", "Confirm");
    await isTold(bo, /moved/);
    await bo.page.locator("h1", { hasNotText: signUp }).waitFor();
  }));

test("a seat goes to a new phone unless its own phone refuses", () =>
  Party.run(async (party) => {
    const [ann, bo] = await reachSignUp(party);
    const cy = await party.guest("en", "Cy", 0);
    await useTool(ann, "host.handover", "2 ", "\u2068Cy", "Someone else", "Confirm");
    await bo.tap("veto");
    await ann.page.locator(".banner").waitFor({ state: "detached" });
    assert.equal(await cy.page.locator(".peek").count(), 0);

    await useTool(ann, "host.handover", "2 ", "\u2068Cy", "Someone else", "Confirm");
    await bo.sees(bo.word("gone.member"));
    assert.equal(await cy.peek(), bo.role);
    await cy.button("Run for sheriff").waitFor();
  }));

test("a dead phone's owner comes back by name, and a lent phone keeps its owner", () =>
  Party.run(async (party) => {
    const [ann, bo] = await reachSignUp(party);
    await bo.page.close();
    const cy = await party.guest("en", "Cy", 0);
    await cy.sees(cy.word("late.watching"));
    await cy.tap("menu");
    await cy.tap("menu.lend");
    await cy.fill("home.name", "Bo");
    await cy.tap("home.enter");
    await cy.tap("home.claim");
    await ann.tap("claim.yes");
    await ann.tap("confirm");
    await cy.button("Run for sheriff").waitFor();
    assert.equal(await cy.peek(), bo.role);

    await cy.tap("menu");
    await cy.tap("menu.lend");
    await cy.button("Go on as \u2068Cy").tap();
    await cy.sees(cy.word("late.watching"));
  }));

test("a pick that is never confirmed is said not to have counted", () =>
  Party.run(async (party) => {
    const [ann, bo] = await reachSignUp(party);
    await bo.button("Run for sheriff").tap();
    await bo.sees(bo.word("pick.unconfirmed"));
    await useTool(ann, "host.advance", "Confirm");
    await isTold(bo, bo.word("pick.lapsed"));
  }));

test("only the judge's ring shows the roles", () =>
  Party.run(async (party) => {
    const [ann, bo] = await reachSignUp(party);
    const judge = await party.guest("en", "Jo", 0);
    const screen = await party.screen("en");
    await useTool(ann, "host.judge", "\u2068Jo", "Confirm");
    await isTold(bo, /judge/);
    await judge.seat(2).locator(`use[href="#emblem-${bo.role}"]`).waitFor({ state: "attached" });
    for (const { page } of [ann, bo, screen]) {
      assert.equal(await page.locator(".seat .emblem, .log .secret").count(), 0);
    }
  }));

test("a second tab and a lost network return to the same question", () =>
  Party.run(async (party) => {
    const [ann, bo] = await reachSignUp(party);
    const tab = await bo.page.context().newPage();
    await tab.goto(bo.page.url());
    await tab.getByRole("button", { name: "Run for sheriff" }).waitFor();

    await bo.page.context().setOffline(true);
    await bo.answer();
    await bo.sees(bo.word("sending"));
    await bo.page.context().setOffline(false);
    await tab.getByText(bo.word("status.waiting")).waitFor();
    await tab.getByText("You sign up to run for sheriff.").waitFor();
    assert.ok(await ann.task());
  }));

test("a free discussion lasts until the host calls the vote", () =>
  Party.run(async (party) => {
    const ann = await party.host("en", "Ann");
    const bo = await party.guest("en", "Bo", 2);
    const deck = { werewolf: 1, villager: 4 };
    await ann.act({ do: "setup", board: "mini5", deck, clocks: NO_WAITS, free_discussion: true });
    await ann.tap("lobby.fill");
    await ann.tap("lobby.start");
    for (const phone of [ann, bo]) await phone.learnCard();
    await play([ann, bo], undefined, ann.button(ann.word("host.vote_now")));
    assert.equal(await bo.button(bo.word("host.vote_now")).count(), 0);
    await ann.tap("host.vote_now");
    await ann.tap("confirm");
    await bo.page.locator("h1", { hasText: "Exile vote" }).waitFor();
  }));

test("a sheet whose moment has passed does not cover the next question", () =>
  Party.run(async (party) => {
    const [ann, bo] = await reachSignUp(party);
    await play([ann, bo], (phone) => phone === bo && bo.button(bo.word("talk")).isVisible());
    await bo.tap("talk");
    await bo.fill("talk.say.about", "I was about to say");
    await useTool(ann, "host.advance", "Confirm");
    await isTold(bo, bo.word("talk.over"));
    assert.equal(await bo.page.locator("dialog").count(), 0);
  }));
