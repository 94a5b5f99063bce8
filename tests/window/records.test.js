import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launch, scratchFolder, stoneAt, until } from "../support/app.js";

function record(content) {
  const file = join(scratchFolder(), "record.sgf");
  writeFileSync(file, content);
  return file;
}

const saved = (app, pattern) =>
  until(
    () => app.savedGames().some((sgf) => pattern.test(sgf.replaceAll("\n", ""))),
    String(pattern),
  );
const untilMove = (app, number) => app.untilView((view) => view.move_number === number);

test("keys, slider, graph, tree and autoplay go through a record", async (t) => {
  const app = await launch(t, {
    args: [record("(;SZ[9];B[cc]C[<b>bold</b>](;W[gg];B[cg];W[gc])(;W[ee]))")],
  });
  for (const [key, number] of [
    ["Left", 3],
    ["Home", 0],
    ["Right", 1],
  ]) {
    await app.press(key);
    await untilMove(app, number);
  }
  await app.untilText("#reading", /^<b>bold<\/b>\s+A · In the game\s+B · E5$/);
  await app.set("#move-slider", 2);
  await untilMove(app, 2);
  await app.press("Down");
  await app.untilView((view) => stoneAt(view, "E5") === "O");

  async function corner(id) {
    await app.find(id);
    return app.run(
      (selector) => document.querySelector(selector).getBoundingClientRect().toJSON(),
      id,
    );
  }
  const tree = await corner("#tree");
  await app.touch({ x: tree.x + 3.5 * 22, y: tree.y + 11 });
  assert.equal(stoneAt(await untilMove(app, 3), "C3"), "X");
  const graph = await corner("#graph");
  await app.touch({ x: graph.x + graph.width / 30, y: graph.y + 10 });
  await untilMove(app, 1);
  await app.click("#autoplay");
  await app.untilView((view) => view.is_at_end);
});

test("a record is edited with the tools, and each edit is undone", async (t) => {
  const app = await launch(t, { args: [record("(;SZ[9];B[cc];W[gg])")] });
  await app.play("study");
  await app.click("[name=tab][value=edit]");
  for (const [tool, vertices, result] of [
    ["correct", ["C7", "D7"], /;B\[dc\];W\[gg\]/],
    ["label", ["A9", "B9"], /LB\[aa:A\]\[ba:B\]/],
    ["white", ["E5"], /;AW\[ee\]/],
  ]) {
    await app.click(`[name=tool][value=${tool}]`);
    for (const vertex of vertices) await app.tap(vertex);
    await saved(app, result);
  }
  await app.click("[name=tab][value=record]");
  await app.click("[data-do=write]");
  await app.click("#comment");
  await app.type("p]m");
  await saved(app, /C\[p\\\]m\]/);
  await app.click("[name=tab][value=edit]");
  for (let edits = 5; edits > 0; edits--) await app.click("#study [data-action=undo]");
  await saved(app, /;B\[cc\];W\[gg\](DP.\[1\])*\)/);

  await app.clickInMenu("[data-do=showDetails]");
  await app.untilText("#details", /./);
  await app.set("[name=game_black]", "<i>Li</i>");
  await app.set("[name=game_rules]", "chinese");
  await app.click("#details .primary");
  await app.untilText("#player-black .name", /^<i>Li<\/i>$/);
  await saved(app, /RU\[Chinese\]/);

  const picture = join(scratchFolder(), "diagram.svg");
  await app.clickInMenu("[data-do=showDiagram]");
  await app.untilText("#diagram", /./);
  await app.set("#diagram-format", "svg");
  await app.set("#diagram-from", 1);
  await app.click("#diagram .primary");
  await app.answerDialog("Export", picture);
  await app.untilText("#notices", /Exported/);
  assert.match(readFileSync(picture, "utf8"), />2<\/text>/);
});

test("a game is chosen from a collection, whose encoding can be changed", async (t) => {
  const text = "(;SZ[9]PB[\xb9\xc5\xc1\xa6];B[aa])(;SZ[13]PB[\xb3\xa3\xea\xbb];B[bb];W[cc])";
  const app = await launch(t, { args: [record(Buffer.from(text, "latin1"))] });
  await app.untilText("#collection", /13×13/);
  await app.set("#notices select", "windows-1252");
  await app.untilText("#collection", /¹ÅÁ¦/);
  await app.click("#game-list li:nth-child(2) .game");
  await untilMove(app, 2);
  await app.clickInMenu("[data-do=showDetails]");
  await app.untilText("#details", /./);
  await app.set("#details .body select", "gb18030");
  await app.untilText("#player-black .name", /常昊/);
});

test("my games are renamed, found, deleted, brought back and resumed", async (t) => {
  const app = await launch(t, { args: [record("(;SZ[9]PB[<img src=x>];B[aa])")] });
  await app.press("Ctrl+c");
  await app.untilText("#notices", /clipboard/);
  await app.play("E5");
  await app.press("Ctrl+v");
  await app.untilView((view) => view.game_number === 2 && view.move_number === 1);

  await app.visit("games");
  await app.untilText("#games", /<img src=x>[^]*Unfinished[^]*\b2 games/);
  await app.click("#game-list li:nth-child(2) [data-do=gameMenu]");
  await app.click("[data-do=rename]");
  await app.untilText("#rename", /./);
  await app.type("club");
  await app.press("Enter");
  await app.untilText("#game-list", /club/);
  await app.set("#games-search", "CLUB");
  await app.untilText("#games-total", /^1 game$/);
  await app.click("#game-list [data-do=gameMenu]");
  await app.click("[data-do=delete]");
  await app.untilText("#games .empty", /No game/);
  await app.click("#notices button");
  await app.click("#game-list .game");
  assert.equal((await untilMove(app, 2)).details.name, "club");
});
