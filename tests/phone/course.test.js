import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { copyAnswer, doLesson, untilTurn, vertexOf } from "../support/course.js";
import {
  NEEDS_CHROMIUM,
  VIEWPORTS,
  launchPhone,
  scratchFolder,
  stoneAt,
} from "../support/phone.js";
import { BOOK } from "../support/games.js";

test("a lesson is shown, tried and practised, and cannot be skipped", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  await phone.click("[data-experience=new]");
  await phone.untilText("#practice-text", /four in the middle/);
  await phone.click("#next-exercise");
  await phone.untilText("#practice-text", /Take one away/);
  assert.ok(!(await phone.view()).allowed.includes("next_exercise"));
  await phone.play("D5");
  await phone.click("#next-exercise");
  await phone.untilText("#practice-text", /Take one liberty/);
  await phone.play("C1");
  await phone.click("#next-exercise");
  await phone.click('[data-answer="4"]');
  await phone.untilText("#practice", /Not yet\s+There are 3 liberties/);

  await doLesson(phone, 0);
  await phone.untilText("#practice", /Lesson finished/);
  await phone.click("#next-exercise");
  await phone.untilView(({ practice }) => practice.lesson === "capture");
});

test("a problem is zoomed, and a copied answer does not count", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  await phone.newGame();
  const whole = await phone.locate("E5");
  await phone.visit("learn");
  await phone.click("[data-do=showProblems]");
  await phone.click("[data-set=grade-1]");
  await phone.click("#go-on");
  const isSmall = ({ frame: [first, last] }) => last.x - first.x < 7 && last.y - first.y < 7;
  while (!isSmall((await untilTurn(phone)).practice))
    await phone.send({ type: "act", action: "next_exercise" });
  await phone.untilStill();
  assert.ok((await phone.locate("E5")).cell > whole.cell);

  await phone.act("show_solution");
  const view = await phone.untilView(({ practice }) => practice.solution.length);
  const answer = vertexOf(view, view.practice.solution[0]);
  assert.equal(stoneAt(await phone.play(answer), answer), "X");
  await copyAnswer(phone);
  await phone.untilText("#practice", /will come back/);
  await phone.click("#table [data-do=back]");
  await phone.untilText("#cells .missed", /\d/);
  await phone.click("#grid [data-do=back]");
  await phone.untilText("[data-set=grade-1]", /\b0 of \d+ solved/);
});

test("a file becomes a book that stays, and prints", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  const [file, sheet] = ["<i>Club & 棋.sgf", "sheet.pdf"].map((name) =>
    join(scratchFolder(), name),
  );
  writeFileSync(file, BOOK);
  await phone.visit("learn");
  await phone.click("[data-do=showBooks]");
  await phone.answerNextDialog(file);
  await phone.click("[data-do=openProblems]");
  await phone.untilText("#practice", /Take the stone at A/);
  await phone.play("C1");
  await phone.untilText("#practice", /Right![^]*Well done/);
  await phone.click("#next-exercise");
  await phone.untilText("#guessed", /guessed/);

  await phone.click("#table [data-do=back]");
  await phone.untilText("#shelf", /^<i>Club & 棋\s+1 of 2 solved/);
  await phone.click("[data-do=bookMenu]");
  await phone.click("[data-do=rename]");
  await phone.untilText("#rename", /./);
  await phone.set("#book-name", "Tuesday");
  await phone.click("#save-book");
  await phone.untilText("#shelf", /^Tuesday/);
  await phone.click("[data-do=bookMenu]");
  await phone.click("#menu [data-do=print]");
  await phone.answerNextDialog(sheet);
  await phone.click("#save-sheet");
  await phone.untilText("#notices", /sheet\.pdf/);
  assert.match(readFileSync(sheet, "latin1"), /^%PDF/);
});

test("a teacher composes a problem, and a pupil solves it", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.desktop);
  await phone.visit("learn");
  await phone.click("[data-do=showBooks]");
  await phone.click("[data-do=composeProblem]");
  await phone.click('[data-size="9"]');
  await phone.play("A2");
  for (const [tool, vertex] of Object.entries({ white: "A1", play: "B1" })) {
    await phone.click(`[name=tool][value=${tool}]`);
    await phone.play(vertex);
  }
  await phone.click("#right-line");
  await phone.untilView((view) => view.studying?.is_right_line);
  await phone.click("#add-to-book");
  await phone.untilText("#add-problem", /./);
  await phone.set("#book-name", "First steps");
  await phone.click("#save-problem");
  await phone.untilText("#notices", /First steps/);

  await phone.visit("learn");
  await phone.click("[data-do=showBooks]");
  await phone.click("#shelf .item");
  await phone.click("#cells button");
  await untilTurn(phone);
  await phone.play("B1");
  await phone.untilText("#practice", /Right!/);
});

test("problems are picked from the grid into a book", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  await phone.visit("learn");
  await phone.click("[data-do=showProblems]");
  await phone.click("[data-set=topic-race]");
  await phone.click("#pick");
  for (const index of [0, 2, 3, 2]) await phone.click(`#cells [data-index="${index}"]`);
  await phone.click("#add-picked");
  await phone.untilText("#add-problem", /./);
  await phone.set("#book-name", "Races");
  await phone.click("#save-problem");
  await phone.untilText("#notices", /2 problems are in “Races”/);
  await phone.click('#cells [data-index="3"]');
  await phone.untilView(({ practice }) => practice?.index === 3);
});

test(
  "a typed count is shown beside the regions, and Me keeps its error",
  NEEDS_CHROMIUM,
  async (t) => {
    const phone = await launchPhone(t, VIEWPORTS.small);
    await phone.visit("learn");
    await phone.send({ type: "learn", set: { kind: "topic", topic: "count_lead" }, index: 0 });
    await phone.click('#figure-form [value="-1"]');
    await phone.set("#figure", "300");
    await phone.click("#figure-form [type=submit]");
    await phone.untilText("#practice", /Not yet[^]*Black’s regions: [^]*You said White by 300/);
    await phone.click("#table [data-do=back]");
    await phone.untilScreen("learn");
    await phone.visit("me");
    await phone.untilText("#counting-error", /miss by 100%/);
  },
);

test("a chapter's game leads on to the course", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  await phone.visit("learn");
  await phone.click("#chapters button");
  await phone.click("#chapter-game");
  await phone.untilView(({ setup }) => setup.capture_goal);
  await phone.play("D4");
  await phone.untilView(({ move_number }) => move_number === 2);
  await phone.send({ type: "act", action: "resign" });
  await phone.click("[data-do=go_on]");
  await phone.untilView(({ practice }) => practice?.lesson === "liberties");
});
