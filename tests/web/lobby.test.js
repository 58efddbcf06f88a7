// Getting in, sitting down and choosing a board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Party } from "./support/party.js";

const FIRST_LOAD_BYTES = 150000;
const MIN_TAP_PX = 44;
const AWKWARD_NAMES = ["<img src=x>", "WWWWWWWWWWWW", "{seat} $&", "欧阳娜娜的小号", "مرحبا 12"];

/** A deck for any number of seats. */
function deckOf(seats) {
  const werewolf = Math.floor(seats / 3);
  return { werewolf, seer: 1, villager: seats - werewolf - 1 };
}

const bytesLoaded = ({ page }) =>
  page.evaluate(() =>
    performance
      .getEntries()
      .filter(({ name }) => !name.includes("/api/rooms"))
      .reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0),
  );

test("the first page is small", (context) =>
  Party.run(async (party) => {
    await party.host("en", "Ann");
    for (const lang of ["en", "zh"]) {
      const door = await party.device(lang, `/?room=${party.code}`);
      await door.sees(door.word("home.enter"));
      await door.page.waitForLoadState("networkidle");
      const first = await bytesLoaded(door);
      const all = await bytesLoaded(await party.guest(lang, `Guest ${lang}`, 0));
      context.diagnostic(`${lang}: ${first} bytes at first, ${all} in a room`);
      assert.ok(first > 0 && first < FIRST_LOAD_BYTES);
    }
  }));

test("the estimate says whose play it imitates, with the experts' figure beside it", () =>
  Party.run(async (party) => {
    const ann = await party.host("en", "Ann");
    await ann.act({ do: "setup", board: "mini4" });
    await ann.seat(5).waitFor({ state: "detached" });
    await ann.sees("Among experts");
    const shown = await ann.page.locator(".balance").textContent();
    const [, club, expert] = /^ClubVillage (\d+%)ExpertVillage (\d+%)/.exec(shown);
    assert.match(shown, new RegExp(`club bots the village wins ${club}.*win, ${expert}.*MaKTO`));
  }));

test("every table from 4 to 24 fits a small phone, and names stay text", () =>
  Party.run(async (party) => {
    const ann = await party.host("en", "Ann");
    await ann.act({ do: "setup", deck: deckOf(24) });
    for (const [index, name] of AWKWARD_NAMES.entries()) {
      await party.server.seat(party.code, index + 2, name);
      assert.equal(
        await ann
          .seat(index + 2)
          .locator("bdi:not(:empty)")
          .textContent(),
        name,
      );
    }
    for (let seats = 24; seats >= 4; seats--) {
      await ann.act({ do: "setup", deck: deckOf(seats) });
      await ann.seat(seats + 1).waitFor({ state: "detached" });
      const boxes = (selector) =>
        ann.page
          .locator(selector)
          .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
      for (const box of await boxes(".seat")) {
        assert.ok(box.left >= 0 && box.right <= 360, `${seats} seats leave the screen`);
        assert.ok(Math.min(box.width, box.height) >= MIN_TAP_PX, `${seats} seats are too small`);
      }
      const tokens = await boxes(".token");
      tokens.forEach((token, index) => {
        const next = tokens[(index + 1) % seats];
        assert.ok(Math.hypot(token.x - next.x, token.y - next.y) > token.width);
      });
    }
  }));

test("in play the ring stays clear of the dock, upright and on its side", () =>
  Party.run(async (party) => {
    const ann = await party.host("en", "Ann");
    const bo = await party.server.seat(party.code, 2, "Bo");
    for (const [game, seats] of [6, 12, 18, 24].entries()) {
      await ann.act({ do: "setup", deck: deckOf(seats) });
      await ann.act({ do: "bots", on: true });
      await ann.act({ do: "start" });
      for (const person of [ann, bo]) await person.act({ do: "ready" });
      await ann.page.locator(".confirm").waitFor();
      for (const [width, height] of [
        [360, 560],
        [667, 331],
      ]) {
        await ann.page.setViewportSize({ width, height });
        const hidden = await ann.page.locator(".seat").evaluateAll((all) =>
          all
            .filter((seat) => {
              const { x, y, width: across, height: down } = seat.firstChild.getBoundingClientRect();
              return !seat.contains(document.elementFromPoint(x + across / 2, y + down * 0.75));
            })
            .map(({ dataset }) => dataset.seat),
        );
        assert.deepEqual(hidden, [], `${seats} seats at ${width}×${height}`);
      }
      await ann.act({ do: "lobby", game: game + 1 });
      await ann.page.locator("main.lobby").waitFor();
    }
  }));

test("a host who never sat is seated, and a latecomer is not dealt out unasked", () =>
  Party.run(async (party) => {
    const ann = await party.host("en", "Ann");
    await ann.act({ do: "sit", seat: 0 });
    await ann.sees(ann.word("lobby.sit"));
    await ann.tap("lobby.fill");
    await ann.page.locator(".seat.mine").waitFor();
    await ann.sees(ann.word("lobby.ready"));
    const bo = await party.guest("en", "Bo", 0);
    await ann.sees(/No seat yet/);
    await ann.tap("lobby.start");
    await ann.tap("late.admit");
    await bo.page.locator(".seat.mine").waitFor();
  }));

test("a screen starts at its top, however far the last was scrolled", () =>
  Party.run(async (party) => {
    const ann = await party.host("en", "Ann");
    await ann.tap("lobby.fill");
    await ann.page.setViewportSize({ width: 360, height: 400 });
    const scroll = (by) =>
      ann.page.locator("main").evaluate((main, down) => {
        main.scrollBy(0, down);
        return main.scrollTop;
      }, by);
    assert.equal(await scroll(50), 50);
    await ann.act({ do: "start" });
    await ann.page.locator("main.game").waitFor();
    assert.equal(await scroll(0), 0);
  }));

test("a wrong code and a taken name are explained, and nothing typed is lost", () =>
  Party.run(async (party) => {
    await party.host("en", "Ann");
    const guest = await party.device("en");
    await guest.tap("home.join");
    await guest.fill("room.code", "ZZZZZ");
    await guest.fill("home.name", "ann");
    await guest.tap("home.enter");
    await guest.page.getByRole("alert").getByText(/room/i).waitFor();
    await guest.fill("room.code", party.code.toLowerCase());
    await guest.tap("home.enter");
    await guest.page
      .getByRole("alert")
      .getByText(/already/i)
      .waitFor();
    await guest.fill("home.name", "Bo");
    await guest.tap("home.enter");
    await guest.sit(2);
  }));

test("a deck of the host's own, and its rules, reach a guest in the guest's language", () =>
  Party.run(async (party) => {
    const ann = await party.host("en", "Ann");
    const ming = await party.guest("zh", "小明", 2);
    await ann.act({ do: "setup", board: "mini4" });
    await ann.seat(5).waitFor({ state: "detached" });
    await ann.tap("lobby.change");
    await ann.tap("setup.deck");
    await ann.button("Werewolf: less").tap();
    await ann.button("Guard: more").tap();
    await ann.tap("setup.apply");
    await ann.page.locator(".toast p").waitFor();
    await ann.button("Werewolf: more").tap();
    await ann.tap("setup.rules");
    await ann.tap("close");
    await ming.page.locator(".deck").getByText("守卫").waitFor();
    await ming.seat(5).waitFor();
    await ming.page.locator(".shares .wolves").waitFor({ state: "attached" });

    await ann.tap("lobby.change");
    await ann.tap("setup.rules");
    await ann.page.locator('select[name="guard_repeat"]').selectOption("on");
    await ming.tap("book");
    await ming.tap("book.rules");
    const { name } = ming.catalog.rules.find(({ key }) => key === "guard_repeat");
    await ming.page.locator(".rule", { hasText: name }).locator(".changed").waitFor();

    await ming.tap("close");
    await ming.tap("menu");
    await ming.tap("other_language");
    await ming.page.locator(".deck").getByText("Guard").waitFor();
  }));

test("WeChat gets a rejoin code that moves the seat to another browser", () =>
  Party.run(async (party) => {
    await party.host("en", "Ann");
    const wechat = await party.guest("zh", "小明", 3, { userAgent: "Mobile MicroMessenger/8.0" });
    await wechat.tap("rejoin.code");
    const code = await wechat.page.locator("dialog .code").textContent();
    const browser = await party.device("zh", `/?room=${party.code}`);
    await browser.tap("home.rejoin");
    await browser.fill("rejoin.code", code);
    await browser.tap("home.rejoin.go");
    await browser.page.locator('.mine[data-seat="3"]').waitFor();
    await wechat.sees(wechat.word("gone.member"));
  }));

test("a host whom nobody joins is told what to try", () =>
  Party.run(async (party) => {
    const ann = await party.host("en", "Ann");
    await ann.page.clock.install();
    await ann.page.reload();
    await ann.seat(1).waitFor();
    assert.equal(await ann.page.getByText(ann.word("help.firewall")).count(), 0);
    await ann.page.clock.fastForward("01:00");
    await ann.sees(ann.word("help.firewall"));
  }));

test("the host swaps seats, and stops a game", () =>
  Party.run(async (party) => {
    const ann = await party.host("en", "Ann");
    await ann.seat(1).tap();
    await ann.page.locator("dialog .chip").last().tap();
    await ann.seat(9).getByText("Ann").waitFor();
    await ann.tap("lobby.fill");
    await ann.tap("lobby.start");
    await ann.tap("lone.any");
    await ann.page.locator(".game").waitFor();
    await ann.tap("host");
    await ann.tap("host.lobby");
    await ann.tap("confirm");
    await ann.button(ann.word("lobby.start")).waitFor();
  }));
