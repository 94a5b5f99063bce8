import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  NEEDS_CHROMIUM,
  VIEWPORTS,
  launchPhone,
  scratchFolder,
  stoneAt,
  until,
} from "../support/phone.js";
import { COMMENTED_GAME } from "../support/games.js";

const untilMove = (phone, number) => phone.untilView((view) => view.move_number === number);

test("a commented game is read, left by a letter, and guessed", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  await phone.changeSettings({ confirm_moves: false });
  await phone.openText(COMMENTED_GAME);
  await phone.click("[data-do=read]");
  await phone.untilText("#reading", /club final/);
  const { cell } = await phone.locate("E5");

  await phone.click("[data-go=next_comment]");
  await phone.untilText("#reading", /The corner\s+Doubtful move\s+White takes/);
  await phone.untilText("#player-white .clock", /9:30/);
  await phone.untilStill();
  assert.equal((await phone.locate("E5")).cell, cell);
  const isDrawn = async (layer, vertex) =>
    (await phone.pixel(layer, await phone.locate(vertex)))[3] > 0;
  const drawn = ["strokes E5", "strokes A5", "hidden-points A1", "hidden-points A5", "marks C3"];
  assert.deepEqual(await Promise.all(drawn.map((spot) => isDrawn(...spot.split(" ")))), [
    true,
    false,
    true,
    false,
    true,
  ]);

  assert.equal((await phone.play("C3")).is_on_main_line, false);
  await phone.click("[data-go=main_line]");
  await untilMove(phone, 2);
  await phone.click("[data-do=guess]");
  await phone.untilText("#guess", /Where did Black play/);
  await phone.tap("G6");
  await phone.untilText("#board .note", /Close/);
  assert.equal(stoneAt(await phone.play("G7"), "G7"), "X");
  await phone.play("D3");
  await phone.untilText("#guess", /1 of 2/);
  await phone.untilText("#reading", /own marks: White wins by/);
  assert.doesNotMatch(phone.savedGames().join(), /gd/);
});

test("a newcomer sees two rules, and an unknown name asks for one", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  await phone.chooseGame();
  await phone.click("#more-choices summary");
  const options = () => phone.run(() => document.querySelector("[name=rules]").length);
  assert.equal(await options(), 2);
  await phone.click("#other-rules");
  await until(async () => (await options()) === 7);
  await phone.set("[name=rules]", "new-zealand");
  await until(() => phone.run(() => document.querySelector("[name=komi]").value === "7"));
  await phone.click("#start");
  await phone.untilView(({ rules, komi }) => rules === "new-zealand" && komi === 7);

  await phone.openText("(;SZ[9]RU[House];B[ee])");
  await phone.untilText("#notices", /“House”/);
  await phone.set("#other-rules-choice", "aga");
  await phone.untilView(({ rules }) => rules === "aga");
});

test("recording takes one tap a stone, and keeps the screen on", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  await phone.run(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await phone.click("[data-do=recordGame]");
  await phone.click("#record-game #start");
  await phone.untilText("#recording", /Tap each stone/);
  await phone.untilStill();
  assert.equal((await phone.play("Q16 D4")).move_number, 2);
  assert.equal(await phone.run(() => window.locks), 1);
  await phone.visit("games");
  await until(() => phone.run(() => window.locks === 0));
});

test("a collection is imported whole and narrowed to a player", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  await phone.changeSettings({ language: "ja" });
  await phone.openText("(;PB[Müller]RE[B+R];B[aa])(;PW[Muller]RE[B+R];B[bb])(;PB[Ann];B[cc])");
  await phone.click("[data-do=importAll]");
  await phone.untilText("#import", /2/);
  await phone.untilText("#games-total", /^3/);
  await phone.set(
    "#games-search",
    await phone.run(async () => (await import("/js/i18n.js")).t("filter-unfinished")),
  );
  await phone.untilText("#games-total", /^1/);
  await phone.set("#games-search", "");
  await phone.click("#filter-more");
  await phone.untilText("#filter", /./);
  await phone.set("#filter-player", "müller");
  await phone.click("#apply");
  await phone.untilText("#games-total", /^2/);
  await phone.set("#filter-result", "lost");
  await phone.untilText("#game-list", /^[^ü]*Muller[^ü]*$/);
});

test("an import asks for an encoding that it would have to guess", NEEDS_CHROMIUM, async (t) => {
  const file = join(scratchFolder(), "a long name for a game of the Korean club.sgf");
  // Black is 김 in EUC-KR, which is too little text for a good guess.
  writeFileSync(file, Buffer.from("(;PB[\xb1\xe8];B[aa])", "latin1"));
  const phone = await launchPhone(t, VIEWPORTS.small);
  await phone.visit("games");
  await phone.answerNextDialog(file);
  await phone.click("[data-do=gamesMenu]");
  await phone.click("[data-do=importFiles]");
  await phone.untilText("#import", /1 file waits for its text encoding/);
  await phone.click("[data-do=chooseEncodings]");
  await phone.untilText("#import-encodings", /김 · EUC-KR/);
  await phone.set("#import-encodings select", "EUC-KR");
  assert.deepEqual(await phone.accessibilityFaults(), []);
  await phone.click("#import-chosen");
  await phone.untilText("#import", /1 game imported/);
  await phone.untilText("#games", /김/);
});
