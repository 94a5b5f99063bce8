/** Tests navigation: a newcomer's first taps, Back, double taps, and the list of games. */

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { NEEDS_CHROMIUM, Phone, VIEWPORTS, launchPhone, until } from "../support/phone.js";
import { tourActions } from "../support/actions.js";
import { WALLED_GAME } from "../support/games.js";

const stones = (view) => view.stones.replaceAll(".", "").length;

async function doubleTap(phone, selector) {
  await phone.avoidDoubleTap(await phone.find(selector));
  // The taps carry their own times, so a busy machine does not separate them.
  const [at, start] = [await phone.find(selector), Date.now()];
  await phone.touchAt(at, start);
  await phone.untilStill();
  await phone.touchAt(at, start + 200);
  await phone.untilStill();
  phone.lastClick = { ...at, time: Date.now() + 200 };
  // Calls are answered in order, so this one waits for any that the second tap has sent.
  await phone.send({ type: "dismiss_notices" });
}

for (const [answer, ...more] of [
  ["new", "#next-exercise"],
  ["little"],
  ["ranked", ".ranks button:nth-child(14)"],
]) {
  test(`a first stone is aimed within three taps: ${answer}`, NEEDS_CHROMIUM, async (t) => {
    const phone = await launchPhone(t, VIEWPORTS.small);
    for (const selector of [`[data-experience=${answer}]`, ...more]) await phone.click(selector);
    await phone.untilScreen("table");
    const before = await phone.untilView((view) => view.can_play);
    await phone.tap("C3");
    // A declared rank brings a larger board, where a small phone asks to confirm each move.
    if (answer === "ranked") await phone.tap("C3");
    await phone.untilView((view) => stones(view) > stones(before));
    assert.equal(Boolean(before.practice), answer === "new");
    if (answer === "ranked") assert.equal(before.players.white.seat.level, "12k");
  });
}

test("the map explains itself once", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  await phone.click("[data-experience=little]");
  await phone.play("E5");
  await phone.untilText("#prompt", /Dark land is Black’s/);
  await phone.click("[data-do=see_map]");
  await phone.untilText("#prompt", /^$/);
  await phone.reload();
  await phone.untilSettled();
  assert.equal(await phone.screen(), "table", "a returning player is at their game");
  assert.equal(await phone.text("#prompt"), "");
});

test("Back leads to where one came from", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  const backTo = (screen) => phone.click("[data-do=back]").then(() => phone.untilScreen(screen));
  await phone.newGame();
  await phone.play("E5 study");
  await phone.click("[data-do=back]");
  await phone.untilView((view) => view.phase === "playing");
  await phone.clickInMenu("[data-do=showSettings]");
  await phone.untilScreen("settings");
  await backTo("table");
  await backTo("play");

  await phone.visit("learn");
  await phone.click("#chapters button");
  await phone.click("#lessons button");
  await phone.untilText("#practice", /liberties/);
  await backTo("chapter");
  assert.equal((await phone.view()).practice, null);
  await backTo("learn");

  await phone.visit("games");
  await phone.click("#games .game");
  await phone.untilScreen("table");
  await backTo("games");
  await phone.visit("play");
  await phone.click("#continue");
  await phone.untilScreen("table");
  assert.equal((await phone.view()).move_number, 1);
});

test("Pause is one tap away, and no clock runs away from the board", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  const { newGame, play } = tourActions(phone);
  await newGame({ clock: { kind: "canadian", main: 0, period: 600, moves: 2 } });
  await play("E5 C3");
  assert.match(await phone.text("#player-black .clock"), /^\d+:\d\d for 1 move$/);
  await phone.click("#controls [data-action=pause]");
  await phone.untilView((view) => view.phase === "paused");
  await phone.click("#controls [data-action=continue]");
  await phone.untilView((view) => view.clocks.running);
  await phone.click("[data-do=back]");
  await phone.untilView((view) => view.phase === "paused");
  await phone.click("#continue");
  await phone.untilView((view) => view.clocks.running);
});

test(
  "a double tap does what one tap does, and the controls stay put",
  NEEDS_CHROMIUM,
  async (t) => {
    const phone = await launchPhone(t, VIEWPORTS.small);
    const places = () =>
      phone.run(() =>
        [...document.querySelectorAll("#controls > *")].map((control) =>
          JSON.stringify(control.getBoundingClientRect()),
        ),
      );
    // After the first tap, the board appears where this button was.
    await doubleTap(phone, "[data-experience=little]");
    await phone.untilScreen("table");
    assert.equal(stones(await phone.view()), 0);

    await phone.newGame();
    const before = await places();
    await tourActions(phone).play(WALLED_GAME);
    await doubleTap(phone, "[data-action=undo]");
    assert.equal((await phone.view()).move_number, 21);
    for (const phase of ["playing", "counting"]) {
      await doubleTap(phone, "[data-action=pass]");
      assert.equal((await phone.view()).phase, phase);
    }
    await doubleTap(phone, "[data-action=accept_count]");
    assert.equal((await phone.view()).phase, "finished");
    assert.deepEqual(await places(), before);

    await phone.visit("settings");
    await doubleTap(phone, "[name=sound]");
    assert.equal(await phone.run(() => document.querySelector("[name=sound]").checked), false);
  },
);

test("with the panel hidden the controls stay, and all have labels", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.desktop);
  await phone.newGame();
  await phone.click("[data-do=showMap]");
  await phone.click("[data-do=togglePanel]");
  await phone.untilText("#story", /^$/);
  assert.deepEqual((await phone.text("#controls")).split("\n"), [
    "Undo",
    "Black passes",
    "Hint",
    "Map",
    "More",
  ]);
});

test("a refusal is in front and goes with its dialog", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  await phone.visit("games");
  await phone.click("[data-do=gamesMenu]");
  await phone.click("[data-do=showPaste]");
  await phone.untilText("#text", /./);
  await phone.set("#sgf-text", "no record");
  await phone.click("#open-text");
  await phone.untilText("#text .notice", /not an SGF/);
  await phone.set("#sgf-text", "(;SZ[9];B[ee])");
  await phone.click("#open-text");
  await phone.untilScreen("table");
  await until(() => phone.run(() => !document.querySelector("dialog")));
  assert.equal(await phone.text("#notices"), "");

  await phone.visit("games");
  await phone.click("[data-do=gameMenu]");
  await phone.click("[data-do=rename]");
  await phone.untilText("#rename", /./);
  await phone.page.keyboard.press("Escape");
  await phone.untilText("#rename", /^$/);
  assert.equal(await phone.screen(), "games", "Esc leaves only the renaming");
});

test("a part that throws is logged, and the others still draw", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  await phone.newGame();
  await phone.run(async () => {
    const { onChange } = await import("/js/state.js");
    onChange(({ move_number }) => move_number === 1 && JSON.parse("broken part"));
    onChange(({ move_number }) => (window.drawn = move_number));
  });
  await phone.play("E5");
  assert.equal(await phone.run(() => window.drawn), 1);
  await phone.play("C3");
  await until(() => phone.errors.length);
  assert.ok(phone.errors.splice(0).every((error) => /broken part/.test(error)));
});

test("a long list keeps few rows, and can be searched and filtered", NEEDS_CHROMIUM, async (t) => {
  const phone = new Phone();
  mkdirSync(join(phone.folder, "games"));
  for (let number = 0; number < 1000; number++) {
    const sgf = `(;SZ[${number % 100 ? 19 : 9}]GN[Game ${number}.]RE[B+R];B[dd];W[cc])`;
    writeFileSync(join(phone.folder, "games", `2020-01-01_${100_000_000 + number}_aaaa.sgf`), sgf);
  }
  await phone.start(VIEWPORTS.small);
  t.after(() => phone.stop());
  await phone.visit("games");
  await phone.untilText("#games-total", /^1000 games/);
  const titles = () =>
    phone.run(() =>
      [...document.querySelectorAll("#game-list li:not(.waiting) b")].map(
        (title) => title.textContent,
      ),
    );
  const seen = new Set();
  for (const share of [0, 0.5, 1, 0.25]) {
    const index = await phone.run((share) => {
      const scroller = document.querySelector("#games-scroll");
      scroller.scrollTop = share * scroller.scrollHeight;
      return Math.min(1000 * share + 1, 1000);
    }, share);
    await until(() => phone.text(`#game-list [aria-posinset="${index}"]:not(.waiting)`));
    await until(() => phone.run(() => !document.querySelector("#game-list .waiting")));
    const rows = await titles();
    assert.ok(
      rows.length < 20 && rows.every((title) => !seen.has(title) && seen.add(title)),
      String(rows),
    );
  }
  await until(
    () => phone.run(() => Boolean(document.querySelector("#game-list canvas.land"))),
    "a thumbnail's map",
  );

  await phone.set("#filter-side", "9");
  await phone.untilText("#games-total", /^10 games/);
  await phone.set("#games-search", "game 300.");
  await phone.untilText("#games-total", /^1 game$/);
  assert.deepEqual(await titles(), ["Game 300."]);
  await phone.set("#filter-result", "unfinished");
  await phone.untilText("#games .empty", /No game matches/);
});
