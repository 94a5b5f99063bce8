import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, launch, scratchFolder } from "../support/app.js";

const FORMAT_1 = join(ROOT, "tests/releases/05453ab/data");
const GAMES = readdirSync(join(FORMAT_1, "games")).length;

/** Checks that the player has what the release stored, and gives their rank as it is shown. */
async function assertHasOldData(app) {
  await app.visit("games");
  await app.untilText("#games-total", new RegExp(`^${GAMES} games$`));
  await app.untilText("#game-list", /Müller/);
  await app.visit("me");
  await app.untilText("#ranks", /^Perhaps \d+ kyu \(provisional\)\s+9×9 · 1 game\b/);
  await app.untilText("#course", /\b1 of \d+ lessons[^]*\b1 of \d+ solved/);
  return app.text("#ranks .rank-name");
}

async function chooseInBackup(app, choice) {
  await app.visit("me");
  await app.click("[data-do=showBackup]");
  await app.click(`[data-do=${choice}]`);
}

async function switchTo(app, name) {
  await app.click(".who");
  await app.untilText("#switcher", /./);
  const names = await app.run(() =>
    [...document.querySelectorAll("#switcher .lines")].map((row) => row.textContent),
  );
  assert.deepEqual(names.toSorted(), ["Ann", "Bo"]);
  await app.click(`#switcher .item:nth-child(${names.indexOf(name) + 1})`);
  await app.untilView((view) => view.player.name === name);
}

test("format 1 becomes the first player's, a second joins, and a backup moves both", async (t) => {
  const [folder, backup] = [scratchFolder(), join(scratchFolder(), "club.dipan")];
  cpSync(FORMAT_1, folder, { recursive: true });
  const old = await launch(t, { folder });
  await old.inSettings(async () => {
    await old.untilText("#settings h1", /設定/);
    await old.set("[data-setting=language]", "en");
    await old.untilText("#settings h1", /Settings/);
  });
  const rank = await assertHasOldData(old);
  assert.equal(await old.text("#me .who"), "", "one person alone meets no players");

  await old.visit("play");
  await old.press("Shift+U");
  await old.untilScreen("me");
  await old.tabTo("[data-do=addPlayer]");
  await old.press("Enter");
  await old.untilText("#add-player", /./);
  await old.type("Ann");
  await old.tabTo("#player-name");
  await old.type("Bo");
  await old.press("Enter");
  await old.untilText("#play .who .name", /^Bo$/);
  await old.untilText("#experience", /Never played/);
  await old.newGame({ opponent: "first-day" });
  await old.play("E5");

  await chooseInBackup(old, "backUpDevice");
  await old.answerDialog("Export", backup);
  await old.untilText("#notices", /Exported/);
  await old.kill();

  const fresh = await launch(t);
  await chooseInBackup(fresh, "restoreBackup");
  await fresh.answerDialog("Choose a backup", backup);
  await fresh.untilText("#restore", /Bo[^]*Ann/);
  await fresh.click("#restore-yes");
  await fresh.untilText("#notices", /is restored/);
  await switchTo(fresh, "Bo");
  await fresh.untilText("#me", /your rank appears here/);
  await fresh.visit("games");
  await fresh.untilText("#games-total", /^1 game$/);
  await switchTo(fresh, "Ann");
  assert.equal(await assertHasOldData(fresh), rank);
});
