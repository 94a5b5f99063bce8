import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launch, scratchFolder, until } from "../support/app.js";

const read = (...path) => readFileSync(join(...path), "utf8");
const theme = (app) => app.run(() => document.documentElement.dataset.theme);

test("a game goes out and comes back through the system's dialogs", async (t) => {
  const [app, folder] = [await launch(t), scratchFolder()];
  await app.newGame();
  const { stones } = await app.play("C3 G7 E5");
  await app.press("Ctrl+s");
  await app.answerDialog("Export", join(folder, "out.sgf"));
  await app.untilText("#notices", /Exported/);
  assert.match(read(folder, "out.sgf").replaceAll("\n", ""), /;B\[cg\];W\[gc\];B\[ee\]\)/);

  await app.play("A1");
  writeFileSync(join(folder, "list.sgf"), "milk, eggs");
  await app.press("Ctrl+o");
  await app.answerDialog("Open a game record", join(folder, "list.sgf"));
  await app.untilText("#notices", /list\.sgf.*not an SGF/);
  assert.equal((await app.view()).move_number, 4);

  await app.press("Ctrl+o");
  await app.answerDialog("Open a game record", join(folder, "out.sgf"));
  assert.equal((await app.untilView((view) => view.game_number === 2)).stones, stones);
});

test("after a kill the game and the settings are as they were", async (t) => {
  const app = await launch(t);
  await app.newGame({ side: 13 });
  await app.play("C3 K10 E5 undo");
  const before = await app.untilSettled();
  await app.inSettings(() => app.set("[data-setting=theme]", "dark"));
  const settings = join(app.folder, "settings.json");
  await until(() => existsSync(settings) && /;W\[jd\]DPC/.test(app.savedGames()[0]));
  await app.kill();

  await app.start();
  assert.deepEqual({ ...(await app.untilSettled()), revision: 0 }, { ...before, revision: 0 });
  assert.equal(await theme(app), "dark");
  assert.deepEqual([await app.screen(), await app.text("dialog[open]")], ["table", ""]);
  assert.equal((await app.play("redo")).move_number, 3);
});

test("resetting the settings spares games and unknown keys", async (t) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "settings.json"), '\uFEFF{"theme": "wood", "later": [1]}');
  const app = await launch(t, { folder, args: ["--demo", "--view", "heat"] });
  assert.equal(await theme(app), "wood");
  await app.visit("settings");
  await app.click("[data-do=resetSettings]");
  await app.click("#confirm-yes");
  await until(() => read(folder, "settings.json").includes("classic"));
  await until(async () => (await theme(app)) === "classic");
  const { later, format } = JSON.parse(read(folder, "settings.json"));
  assert.deepEqual(
    [later, format, await theme(app), app.savedGames().length],
    [[1], 1, "classic", 1],
  );
});

test("damaged files are set aside, and the user is told", async (t) => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "games"));
  writeFileSync(join(folder, "games/last.sgf"), "garbage");
  writeFileSync(join(folder, "settings.json"), '{"theme": "da');
  const app = await launch(t, { folder });
  await app.untilText("#notices", /settings file is damaged[^]*game’s file is damaged/);
  await app.click("#notices button");
  await app.untilText("#notices", /^$/);
  await app.newGame();
  await app.press("n");
  await until(() => existsSync(join(folder, "settings.json")));
  const kept = readdirSync(join(folder, "set-aside")).map((name) =>
    read(folder, "set-aside", name),
  );
  assert.deepEqual(kept.sort(), ["garbage", '{"theme": "da']);
});

test("a folder that cannot be written gives a lasting warning, and is tried again", async (t) => {
  const obstacle = join(scratchFolder(), "obstacle");
  writeFileSync(obstacle, "");
  const app = await launch(t, { folder: join(obstacle, "data") });
  await app.newGame();
  await app.play("G7");
  await app.untilText("#notices", /Saving failed at .*obstacle/);
  rmSync(obstacle);
  await app.untilText("#notices", /^$/);
  assert.match(app.savedGames()[0], /;B\[gc\]/);
});

test("a file argument opens as a copy, with its names as plain text", async (t) => {
  const file = join(scratchFolder(), "record.sgf");
  const text = "(;SZ[9]PB[<img src=x>]RE[W+R];B[aa];W[bb])";
  writeFileSync(file, text);
  const app = await launch(t, { args: [file] });
  assert.equal(await app.text("#player-black .name"), "<img src=x>");
  assert.equal((await app.play("E5")).move_number, 3);
  assert.equal(read(file), text);
});

test("the window may call Dipan's commands and nothing else", async (t) => {
  const app = await launch(t);
  for (const command of ["plugin:dialog|open", "plugin:store|load", "plugin:window|close"]) {
    const refusal = await app.run(
      (command) => window.__TAURI__.core.invoke(command).catch(String),
      command,
    );
    assert.match(refusal, /not allowed/);
  }
});
