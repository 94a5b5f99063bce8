import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, stoneAt, until } from "../support/app.js";

test("two people play through capture, ko, undo, counting and the result", async (t) => {
  const app = await launch(t);
  await app.newGame();
  let view = await app.play("D6 E6 C5 F5 D4 E4 D7 D5 E5");
  assert.equal(stoneAt(view, "D5"), ".");
  assert.match(await app.text("#player-black"), /1 captured/);

  await app.tap("D5");
  await app.untilText(".note", /^Ko/);
  view = await app.play("undo");
  assert.deepEqual([stoneAt(view, "D5"), view.players.black.prisoners], ["O", 0]);
  assert.equal(await app.text("#controls [data-action=pass]"), "Black passes");

  await app.play("redo E7 D5 F4 D8 E8 D9 E9 D3 E3 D2 E2 D1 E1 B2 F6 H8 pass pass");
  view = await app.untilView((view) => view.count);
  assert.deepEqual(view.count.dead, [{ x: 7, y: 1 }]);
  assert.equal(await app.text("#lead"), "White wins by 14.5");
  await app.play("H8");
  assert.notEqual(await app.text("#lead"), "White wins by 14.5");
  await app.play("H8 accept_count");
  assert.equal(await app.text("#result h2"), "White wins by 14.5");
  await until(() => app.savedGames()[0].includes("RE[W+14.5]"));

  await app.inSettings(async () => {
    await app.set("[data-setting=language]", "zh-Hans");
    await app.untilText("#settings h1", /设置/);
  });
  assert.equal(await app.text("#result h2"), "白方胜7¼子");
  assert.match(await app.text("#count-result"), /^黑37子，贴3¾子，白胜7¼子/);
  assert.doesNotMatch(await app.text("#story"), /14\.5/);
});

test("a newcomer gets 9×9 against the weakest computer, which plays the game out", async (t) => {
  const app = await launch(t);
  await app.click("[data-experience=new]");
  await app.click("#table [data-do=back]");
  await app.visit("play");
  await app.click("#quick-start");
  let view = await app.untilView((view) => view.phase === "playing" && view.game_number > 0);
  assert.deepEqual([view.size.rows, view.rules], [9, "chinese"]);
  assert.deepEqual(view.players.white.seat, { kind: "computer", level: "first-day" });

  await app.play("E5");
  view = await app.untilView((view) => view.move_number === 2);
  assert.match(view.stones, /O/);
  await app.press("j");
  await app.untilText("#prompt", /could still change the winner/);
  assert.equal((await app.play("undo")).move_number, 0);

  await app.play("E5");
  while ((view = await app.untilView((view) => !view.playing?.is_thinking)).phase === "playing") {
    await app.play("pass");
  }
  await app.act("accept_count");
  view = await app.untilView((view) => view.outcome);
  assert.equal(view.outcome.winner, "white");
});

test("the level follows a stated rank and the results, and a wide gap earns a handicap", async (t) => {
  const app = await launch(t);
  await app.click("[data-experience=ranked]");
  const rank = "#ranks .ranks button:nth-child(18)";
  await app.untilText(rank, /^8 kyu$/);
  await app.click(rank);
  const { level } = (await app.untilView((view) => view.game_number === 1)).players.white.seat;
  assert.equal(level, "8k");
  await app.play("pass");
  await app.untilText("#prompt", /still something to play/);
  await app.act("resign");
  await app.click("#confirm-yes");
  const next = parseInt((await app.untilView((view) => view.rating.next_level)).rating.next_level);
  assert.ok(next === 12 || next === 13, "a first result moves the rating by four and a half ranks");
  const opponent = `${next === 12 ? "Fox" : "Otter"} · about ${next} kyu`;
  await app.untilText("#prompt", new RegExp(`Next opponent: ${opponent}`));

  await app.press("Shift+M");
  await app.untilText("#matched", new RegExp(opponent));
  await app.click("[name=opponent][value=chosen]");
  await app.set("[name=level]", "max");
  await app.click("#use-fairer");
  await app.click("#start");
  const view = await app.untilView(
    (view) => view.last_move?.color === "white" && view.game_number === 2,
  );
  assert.ok(view.handicap >= 2);
  assert.equal(await app.text("#question"), "", "the experience is not asked for again");
});

test("resigning and restarting ask first, and a pause stops play", async (t) => {
  const app = await launch(t);
  await app.newGame();
  await app.play("C3");
  await app.press("Shift+P");
  await app.untilText("#turn", /Paused/);
  await app.tap("D4");
  assert.equal((await app.play("continue")).move_number, 1);

  await app.act("resign");
  await app.untilText("#confirm", /Resign/);
  await app.press("Esc");
  assert.equal((await app.play("D4")).phase, "playing");
  await app.act("resign");
  await app.click("#confirm-yes");
  await app.untilText("#result", /White wins by resignation/);

  await app.press("r");
  await app.click("#confirm-yes");
  await app.untilView((view) => view.move_number === 0 && view.phase === "playing");
  await until(() => app.savedGames().length === 2);
});

test("the chooser sets up any board, rules and handicap", async (t) => {
  const app = await launch(t);
  await app.chooseGame();
  await app.click("[name=opponent][value=chosen]");
  await app.click("#more-choices summary");
  await app.set("[name=columns]", "26");
  await app.untilText("#new-game #notices", /2 to 25/);
  await app.set("[name=columns]", "13");
  await app.untilText("#notices", /^$/);
  await app.set("[name=rules]", "japanese");
  await until(() => app.run(() => document.querySelector("[name=komi]").value === "6.5"));
  await app.set("[name=handicap]", "3");
  await app.click("[name=free_placement]");
  await app.click("#start");
  const { size, rules, komi, handicap } = await app.untilView((view) => view.stones_to_place === 3);
  assert.deepEqual(size, { columns: 13, rows: 9 });
  assert.deepEqual({ rules, komi, handicap }, { rules: "japanese", komi: 0.5, handicap: 3 });
  await app.play("A1 N9 G5");
  await app.untilView((view) => view.last_move?.color === "white");
});

test("a game can be played from the keyboard, wherever the mouse rests", async (t) => {
  const app = await launch(t);
  await app.run(() => window.addEventListener("pointermove", (event) => (window.lastMove = event)));
  await app.newGame();
  await app.untilSettled();
  await app.tabTo("#board");
  await app.press("Left");
  // WebKit reports a resting mouse again whenever the layout changes.
  await app.run(() => {
    const { clientX, clientY } = window.lastMove;
    const at = { clientX, clientY, bubbles: true, pointerType: "mouse" };
    document.querySelector("#board").dispatchEvent(new PointerEvent("pointermove", at));
  });
  for (const key of ["Up", "Enter"]) await app.press(key);
  assert.equal(stoneAt(await app.untilView((view) => view.move_number === 1), "D6"), "X");
  await app.press("p");
  await app.untilText("#passed", /White passed/);
  await app.press("Ctrl+z");
  await app.untilView((view) => view.move_number === 1);
  await app.press("Ctrl+Shift+Z");
  await app.untilView((view) => view.move_number === 2);
  await app.press("Shift+A");
  await app.untilView((view) => view.players.white.seat.kind === "computer");
  await app.press("?");
  await app.untilText("#keys", /Ctrl\+Shift\+Z/);
});
