/** A teacher's week, by the screens: one data folder at school, and one in each of two homes. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { untilTurn } from "../support/course.js";
import {
  NEEDS_CHROMIUM,
  VIEWPORTS,
  launchPhone,
  scratchFolder,
  stoneAt,
  until,
} from "../support/phone.js";
import { slowTest } from "../support/slow.js";
import { BLUNDER_GAME, COMMENTED_GAME } from "../support/games.js";

/** Black takes the white stone at C1 in the first problem, and at C9 in the second. */
const BOOK = `(;SZ[9]AB[ai][bh]AW[bi](;B[ci]C[Correct])(;B[ch];W[ci]))
  (;SZ[9]AB[aa][bb]AW[ba](;B[ca]C[Correct])(;B[cb];W[ca]))`;

const files = scratchFolder();

function fileWith(name, text) {
  writeFileSync(join(files, name), text);
  return join(files, name);
}

async function openDesk(school) {
  await school.visit("me");
  // Me may be drawn again while a finger is on its way, when the players' cards arrive.
  await school.press("[data-do=showDesk]");
  await school.untilText("#pupils", /./);
}

/** The teacher adds Ann as on any device, and the others at the desk. */
async function setUpClass(school) {
  await school.visit("me");
  await school.untilText("[data-do=showBackup]", /./);
  assert.equal(await school.isVisible("[data-do=showDesk]"), false);
  const teacher = (await school.view()).player.id;
  await school.sendPlayerCommand({ type: "rename", id: teacher, name: "Ms Lee" });
  await school.sendPlayerCommand({ type: "add", name: "Ann" });
  await school.sendPlayerCommand({ type: "switch", id: teacher });
  await openDesk(school);
  await school.click("[data-do=addPupils]");
  await school.find("#pupil-names");
  await school.set("#pupil-names", "Bo\n\n=Cy\n");
  await school.click("#save-pupils");
  await school.untilText("#pupils", /=Cy.*Ann.*Bo/s);
}

async function save(page, selector, name) {
  await page.answerNextDialog(join(files, name));
  await page.click(selector);
  await page.untilText("#notices", new RegExp(name));
  return join(files, name);
}

async function answer(home, vertex, stage) {
  await untilTurn(home);
  await home.tap(vertex);
  await home.untilView(({ practice }) => practice.stage === stage);
}

async function openHomework(home, path) {
  await home.changeSettings({ confirm_moves: false });
  await home.visit("games");
  await home.answerNextDialog(path);
  await home.click("[data-do=openRecord]");
  await home.untilText("#own-homework", /Week 1\s+0 of 2 solved · Due/);
  await home.click("[data-do=startHomework]");
}

async function handIn(home, name, withGame) {
  await home.visit("learn");
  await home.click("[data-do=handIn]");
  await home.find("#own-name");
  await home.set("#own-name", name);
  if (withGame) await home.click("#hand-in [role=switch]");
  return save(home, "#save-answers", `${name}.dipananswers`);
}

async function takeAnswers(school, path, receipt, isFirst = true) {
  await school.answerNextDialog(path);
  await school.click("[data-do=openAnswers]");
  if (isFirst) await school.click("#place-sender");
  await school.untilText("#receipts", receipt);
  await school.click("#close-receipts");
}

slowTest("a week goes from one set of homework to the next", NEEDS_CHROMIUM, async (t) => {
  const school = await launchPhone(t, VIEWPORTS.desktop);
  await school.visit("learn");
  await school.click("[data-do=showBooks]");
  await school.answerNextDialog(fileWith("Captures.sgf", BOOK));
  await school.click("[data-do=openProblems]");
  await school.untilView((view) => view.practice);
  await setUpClass(school);
  await school.click("#new-set");
  await school.click("[data-do=addItems]");
  await school.click("[data-do=pickBook]");
  await school.click("#add-picked");
  await school.untilText("#homework-items", /2\. Captures/);
  await school.set("#homework-name", "Week 1");
  await school.click("#give-homework");
  await school.untilText("#marks", /Ann/);
  const set = await save(school, "[data-do=exportHomework]", "week.dipanset");

  const ann = await launchPhone(t, VIEWPORTS.small);
  await openHomework(ann, set);
  await answer(ann, "C2", "failed");
  await ann.click("#retry");
  await ann.untilView(({ practice }) => practice.stage !== "failed");
  await answer(ann, "C1", "solved");
  await ann.click("#next-exercise");
  await ann.untilView(({ practice }) => practice.index === 1);
  await answer(ann, "C9", "solved");
  await ann.visit("play");
  await ann.newGame();
  await ann.play("E5 C3");
  const annsAnswers = await handIn(ann, "Ann", true);
  await ann.untilText("#own-homework", /2 of 2 solved/);

  const bo = await launchPhone(t, VIEWPORTS.small);
  await openHomework(bo, set);
  await answer(bo, "C2", "failed");
  const bosAnswers = await handIn(bo, "Bo", false);

  await takeAnswers(school, annsAnswers, /Ann · Week 1\s+New answers: 3 · New games: 1/);
  await takeAnswers(school, bosAnswers, /Bo · Week 1\s+New answers: 1/);
  await takeAnswers(school, annsAnswers, /Nothing new/, false);
  await takeAnswers(school, set, /It is the homework itself/, false);
  await school.untilText("#hardest", /1\. Captures\s+2 of 2 got it wrong/);
  const marks = await school.run(() =>
    [...document.querySelectorAll("#marks .mark")].map(({ title }) => title),
  );
  assert.deepEqual(marks, [
    "Not done",
    "Not done",
    "Right later",
    "Right at once",
    "Missed",
    "Not done",
  ]);
  await school.click("#marks .missed");
  await school.untilText("#answer", /The answer given was C2\. Right is C1\./);
  await school.click("[data-do=close]");
  await school.click("[data-do=homeworkMenu]");
  const csv = readFileSync(await save(school, "[data-do=exportTable]", "week.csv"), "utf8");
  assert.match(csv, /\r\n'=Cy,.*\r\nAnn,.*,Right later,Right at once\r\n/);

  await school.visit("games");
  await school.answerNextDialog(
    fileWith("club.sgf", BLUNDER_GAME.replace("SZ[7]", "SZ[7]PB[bo]PW[Ann]")),
  );
  await school.click("[data-do=gamesMenu]");
  await school.click("[data-do=importFiles]");
  await school.untilTaskIsComplete("import");
  await openDesk(school);
  await school.click("[data-do=giveGames]");
  await school.click("#save-owners");
  await school.untilText("#pupils", /Ann\s+\d+ kyu/);
  await school.visit("games");
  await school.click("[data-do=gamesMenu]");
  await school.click("[data-do=reviewListed]");
  await school.untilTaskIsComplete("review");
  await school.untilText("#game-list", /Reviewed/);
  await openDesk(school);
  await school.click("[data-do=classMistakes]");
  await school.untilText("#homework-items", /From a game/);
  await school.click("#give-homework");
  await school.untilText("#homework h1", /The class’s mistakes/);

  await school.visit("learn");
  await school.click(".who");
  await school.click("#switcher .item:nth-child(3)");
  await school.untilText("#own-homework", /Week 1\s+0 of 2.*The class’s mistakes/s);
});

test("a PIN guards the desk, and a forgotten one can be removed", NEEDS_CHROMIUM, async (t) => {
  const school = await launchPhone(t, VIEWPORTS.small);
  await setUpClass(school);
  await school.click("[data-do=setPin]");
  await school.untilText("#set-pin", /It is no security/);
  await school.set("#new-pin", "2468");
  await school.click("#save-pin");
  async function lockAndComeBack() {
    await school.click("[data-do=lockDesk]");
    await school.click("[data-do=showDesk]");
    await school.find("#pin");
  }
  await lockAndComeBack();
  await school.set("#pin", "1111");
  await school.click("#unlock-desk");
  await school.untilText("#notices", /not the PIN/);
  await school.click("[data-do=cancel]");
  await school.untilScreen("me");
  await school.click("[data-do=showDesk]");
  await school.find("#pin");
  await school.set("#pin", "2468");
  await school.click("#unlock-desk");
  await lockAndComeBack();
  await school.click("[data-do=forgotPin]");
  await school.find("#product");
  const [one, other] = (await school.text("#forgot-pin .field")).match(/\d+/g);
  await school.set("#product", String(one * other));
  await school.click("#remove-pin");
  await school.untilText("[data-do=setPin]", /Not set/);
});

test("two pupils get the handicap that their ranks suggest", NEEDS_CHROMIUM, async (t) => {
  const school = await launchPhone(t, VIEWPORTS.small);
  await setUpClass(school);
  await school.click("#pupils .item");
  await school.find("#club-rank");
  await school.set("#club-rank", "26 kyu");
  await school.click("#save-rank");
  await school.untilText("#pupils", /=Cy\s+26 kyu/);
  await school.click("[data-do=pairPupils]");
  await school.click('[name=club_side][value="19"]');
  await until(() => school.run(() => document.querySelector("#club-handicap").value === "4"));
  await school.click("#save-club-game");
  await school.untilScreen("table");
  const { players, handicap } = await school.view();
  assert.deepEqual([players.black.name, players.white.name, handicap], ["Ann", "=Cy", 4]);
  await school.click("#table [data-do=back]");
  await school.click("[data-do=typeResult]");
  await school.find("#winner");
  await school.set("#winner", "draw");
  await school.click("#save-club-game");
  await school.untilText("#pupils", /Ann\s+30 kyu/);
  await school.click("#notices button");
  await school.untilText("#pupils", /Ann\s+(Last active|Has not)/);
});

test("a record is presented by keys, and stays as it was", NEEDS_CHROMIUM, async (t) => {
  const school = await launchPhone(t, { width: 1920, height: 1080 });
  await school.openText(COMMENTED_GAME);
  await school.send({ type: "browse", to: { kind: "start" } });
  const before = await school.untilSettled();
  const press = (key) => school.page.keyboard.press(key);
  const isDrawn = (layer) => school.isVisible(`#present-board canvas.${layer}`);
  await press("F5");
  await school.untilText("#present h1", /Move 0/);
  await press("PageDown");
  await press("PageDown");
  await school.untilText("#present-words", /White takes the far corner/);
  const pixels = await school.run(() =>
    parseFloat(getComputedStyle(document.querySelector("#present-words")).fontSize),
  );
  assert.ok(pixels >= 40, `the words are ${pixels} pixels high`);
  assert.deepEqual([await isDrawn("advice"), await isDrawn("land")], [false, false]);
  await press(".");
  await press("m");
  await until(async () => (await isDrawn("advice")) && isDrawn("land"));

  await school.touch({ x: 540, y: 540 });
  await school.find("[data-present=sweep]");
  await press("r");
  await school.gesture([[{ x: 300, y: 300 }], [{ x: 400, y: 400 }], [{ x: 600, y: 500 }]]);
  await until(() => school.isVisible("#ink path"));
  await press("s");
  await until(() => school.isVisible("[data-present=sweep]:disabled"));
  await press("Escape");
  await school.untilScreen("table");
  const after = await school.view();
  assert.deepEqual([after.node, stoneAt(after, "E5")], [before.node, "."]);
});
