import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startGuidedTry } from "../support/course.js";
import { NEEDS_CHROMIUM, VIEWPORTS, launchPhone, scratchFolder, until } from "../support/phone.js";
import { BLUNDER_GAME } from "../support/games.js";

async function atBlunder(t, screen = VIEWPORTS.small) {
  const phone = await launchPhone(t, screen);
  const { id } = (await phone.view()).player;
  await phone.sendPlayerCommand({ type: "rename", id, name: "Ann" });
  await phone.openText(BLUNDER_GAME.replace("RE[", "PB[Ann]RE["));
  await phone.act("review");
  await phone.untilText("#explanation-text", /./);
  await phone.untilView((view) => view.studying?.mistakes);
  return phone;
}

/** Tells whether a canvas has anything drawn on that point, a little off its centre. */
async function isDrawn(phone, layer, vertex, offset = 0.25) {
  const { x, y, cell } = await phone.locate(vertex);
  return (await phone.pixel(layer, { x: x + offset * cell, y }))[3] > 100;
}

test("a mistake names its stones, and shows both of its lines", NEEDS_CHROMIUM, async (t) => {
  const phone = await atBlunder(t);
  const text = await phone.text("#explanation-text");
  assert.match(text, /^Black’s 3 marked stones at the top are in atari\.\s+This move /);
  assert.match(text, /Better is D6\.[^]*Stones in atari have one empty point/);
  const { node } = await phone.view();
  await phone.click("[data-action=show_why]");
  await phone.untilText("#why-text", /captures 3 stones/);
  await until(() => isDrawn(phone, "stones", "D6"));
  await until(async () => !(await isDrawn(phone, "stones", "E7")), "the capture");
  await phone.untilText("#why-text", /out of atari/);
  await until(async () => (await isDrawn(phone, "stones", "D6")) && isDrawn(phone, "stones", "E7"));
  assert.equal(await isDrawn(phone, "stones", "A1"), false);
  await phone.click("[data-action=hide_why]");
  await until(() => isDrawn(phone, "advice", "A1"));
  assert.equal((await phone.view()).node, node);
});

test(
  "the mark of the better move shows its line, and plays no stone",
  NEEDS_CHROMIUM,
  async (t) => {
    const phone = await atBlunder(t);
    const { stones } = await phone.view();
    await phone.tap("D6");
    await phone.untilText("#why-text", /better move|out of atari/);
    assert.equal((await phone.view()).stones, stones);
  },
);

test("a tap on another point asks why not there, and plays no stone", NEEDS_CHROMIUM, async (t) => {
  const phone = await atBlunder(t);
  const { stones } = await phone.view();
  await phone.tap("B6");
  const isAsked = ({ studying }) => studying.explanation?.point.x === 1;
  assert.equal((await phone.untilView(isAsked)).stones, stones);
  await phone.click("[data-action=close_explanation]");
  await phone.find("[data-action=find_better]");
});

test("a move of a record and a wrong guess can be asked about", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.desktop);
  await phone.openText(BLUNDER_GAME);
  await phone.act("study");
  await phone.click("[data-action=ask_why]");
  await phone.untilText("#explanation-text", /best move[^]*captures 3 stones/);
  await phone.send({ type: "browse", to: { kind: "start" } });
  await phone.click("[data-do=guess]");
  await phone.tap("B6");
  await phone.click("[data-do=askWhyNot]");
  await phone.untilText("#explanation-text", /in atari[^]*Better is D6/);
  assert.equal((await phone.view()).move_number, 0);
});

test("a review asks whose game it is, and ends with a practice", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.desktop);
  await phone.openText(BLUNDER_GAME);
  await phone.act("review");
  await phone.untilView((view) => view.studying?.mistakes);
  await phone.untilText("#review-text", /^Whose game/);
  await phone.click("[data-pupil=black]");
  await phone.untilText("#explanation-text", /in atari/);
  await phone.click("#practise-next");
  await phone.untilText("#practice-text", /save the marked stone/);
});

test("each try is judged, and every way back leads to the mistake", NEEDS_CHROMIUM, async (t) => {
  const phone = await atBlunder(t);
  await phone.click("[data-action=find_better]");
  await phone.untilText("#practice-text", /find a better move/);
  await phone.tap("B1");
  await phone.untilText("#practice-text", /loses about \d+ points/);
  assert.equal((await phone.view()).move_number, 2);
  await phone.click("#table [data-do=back]");
  await phone.click("[data-action=find_better]");
  await phone.untilText("#practice-text", /find a better move/);
  await phone.tap("D6");
  await phone.click("#onward [data-action=return_to_game]");

  await phone.click("[data-do=learnMistake]");
  await phone.click("[data-do=themeLesson]");
  assert.equal((await phone.untilView((view) => view.practice)).practice.lesson, "escape");
  await phone.click("#table [data-do=back]");
  await phone.untilText("#explanation-text", /in atari/);

  await phone.visit("me");
  await phone.untilText("#themes", /^An atari ignored\s+\d+ points in 1 reviewed game$/);
  await phone.click("#themes button");
  await phone.click("[data-do=themeProblems]");
  await phone.untilText("#practice-text", /save the marked stone/);
});

test("a review is exported in the user's language", NEEDS_CHROMIUM, async (t) => {
  const [phone, path] = [await atBlunder(t, VIEWPORTS.desktop), join(scratchFolder(), "out.sgf")];
  await phone.changeSettings({ language: "ko" });
  await phone.click("[name=tab][value=review]");
  await phone.answerNextDialog(path);
  await phone.click("#export-review");
  await phone.untilText("#notices", /out\.sgf/);
  assert.match(readFileSync(path, "utf8"), /C\[[^\]]*앞섰[^]*흑 3점이 단수[^]*TR\[/);
});

test(
  "the analysis deepens in sight, previews, and stops out of sight",
  NEEDS_CHROMIUM,
  async (t) => {
    const phone = await atBlunder(t, VIEWPORTS.desktop);
    await phone.openText("(;SZ[19]AB[dd]AW[pp])");
    await phone.act("study");
    await phone.click("[name=tab][value=analyse]");
    await phone.untilText("#analysis-text", /^Dipan’s network is thinking/);
    const { analysis } = (await phone.untilView((view) => view.studying?.analysis.visits > 200))
      .studying;
    await phone.untilView((view) => view.studying?.analysis.visits > analysis.visits);
    await phone.click("#analysis [data-place='1']");
    await phone.find("#analysis [aria-pressed=true]");
    assert.equal((await phone.view()).move_number, 0);

    await phone.send({ type: "play", point: { x: 9, y: 9 } });
    await phone.untilView(
      (view) => view.move_number === 1 && view.studying?.analysis.candidates.length,
    );
    await phone.visit("me");
    await phone.untilView((view) => !view.studying?.analysis);
  },
);

test("keys step from mistake to mistake", NEEDS_CHROMIUM, async (t) => {
  const phone = await atBlunder(t, VIEWPORTS.desktop);
  const { keyboard } = phone.page;
  await keyboard.press("Home");
  await phone.untilView((view) => view.move_number === 0);
  await keyboard.down("Shift");
  await keyboard.press("ArrowRight");
  await phone.untilView((view) => view.move_number === 1);
  const dots = await phone.run(() => document.querySelector("#graph-mistakes").getAttribute("d"));
  assert.equal(dots.split("M").length - 1, (await phone.view()).studying.mistakes.length);
});

test("a hint comes in steps, and only the board plays it", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  await phone.openText(BLUNDER_GAME.replace(";B[ag];W[db]", "").replace("RE[W+R]", "PL[B]"));
  await phone.act("show_hints");
  await phone.untilText("#hints-text", /^Look inside the frame at the top/);
  assert.equal(await isDrawn(phone, "advice", "D6"), false);
  await phone.click("#next-hint");
  await phone.untilText("#hints-text", /^Black’s 3 marked stones at the top are in atari/);
  await phone.click("#next-hint");
  await until(() => isDrawn(phone, "advice", "D6"));

  await phone.gesture([[await phone.locate("D6")]], 900);
  assert.equal(await phone.text("#board .note"), "");
  await phone.click("#hint-list button");
  await phone.find("#hint-list [aria-pressed=true]");
  assert.equal((await phone.view()).move_number, 0);
});

test("the listed games are reviewed together", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  for (const text of [BLUNDER_GAME, BLUNDER_GAME.replace("B[ag]", "B[bg]"), "(;SZ[21];B[aa])"])
    await phone.openText(text);
  await phone.visit("games");
  await phone.click("[data-do=gamesMenu]");
  await phone.click("[data-do=reviewListed]");
  await phone.untilText("#batch", /^2 games reviewed\s+1 left out/);
});

test("a lesson shows no group numbers", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  await phone.changeSettings({ group_numbers: true });
  await startGuidedTry(phone, 4);
  const shown = await phone.run(async () =>
    (await import("/js/visibility.js")).effectiveSettings(),
  );
  assert.equal(shown.group_numbers, false);
});
