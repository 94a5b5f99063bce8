/** Tests several players on one device, and a backup that takes them to another. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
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

const BO = "<b>Bo</b>";

/** Ann, who has a game, adds Bo. */
async function shareDevice(phone) {
  await phone.newGame();
  await phone.play("E5");
  await phone.visit("me");
  assert.equal(await phone.text("#me .who"), "", "one person alone meets no players");
  await phone.click("[data-do=addPlayer]");
  await phone.untilText("#add-player", /./);
  await phone.set("#own-name", "Ann");
  await phone.set("#player-name", BO);
  await phone.click("#save-player");
  await phone.untilText("#experience", /Never played/);
}

async function switchTo(phone, row, name) {
  await phone.click(".who");
  await phone.click(`#switcher .item:nth-child(${row})`);
  await phone.untilView((view) => view.player.name === name);
}

async function chooseInBackup(phone, choice, path) {
  await phone.visit("me");
  if (path) await phone.answerNextDialog(path);
  await phone.click("[data-do=showBackup]");
  await phone.click(`[data-do=${choice}]`);
}

async function backUp(phone, path) {
  await chooseInBackup(phone, "backUpDevice", path);
  await phone.untilText("#notices", /Exported/);
}

async function restore(phone, path, preview) {
  await chooseInBackup(phone, "restoreBackup", path);
  await phone.untilText("#restore", preview);
  await phone.click("#restore-yes");
  await phone.untilText("#notices", /is restored/);
}

async function untilGames(phone, count) {
  await phone.visit("games");
  await phone.untilText("#games-total", new RegExp(`^${count} game`));
}

/** Nobody is removed until their name has been typed. */
async function typeName(phone, name) {
  await phone.find("#confirm-name");
  assert.equal(await phone.isVisible("#confirm-yes:disabled"), true);
  await phone.set("#confirm-name", name);
}

test(
  "each player has their own games, and a shared one is in both lists",
  NEEDS_CHROMIUM,
  async (t) => {
    const phone = await launchPhone(t, VIEWPORTS.small);
    await shareDevice(phone);
    assert.equal(await phone.text("#play .who .name"), BO);
    await phone.chooseGame();
    await phone.set(
      "[name=friend]",
      await phone.run(() => document.querySelector("[name=friend]").options[1].value),
    );
    await phone.click("#start");
    await phone.play("C3 G7");
    assert.deepEqual(
      [await phone.text("#player-black .name"), await phone.text("#player-white .name")],
      [BO, "Ann"],
    );
    await phone.clickInMenu("[data-do=restart]");
    await phone.click("#confirm-yes");
    await phone.untilView((view) => view.move_number === 0);
    await phone.play("D4");
    await untilGames(phone, 2);
    await phone.untilText("#game-list", /Against Ann[^]*Against Ann/);

    await switchTo(phone, 1, "Ann");
    await phone.untilText("#games-total", /^3 games/);
    await phone.untilText("#game-list", /Against <b>Bo<\/b>/);
    await phone.visit("play");
    await phone.untilText("#resume", /Against <b>Bo<\/b>/);
    await phone.click("#continue");
    await phone.untilView((view) => stoneAt(view, "D4") === "X");
  },
);

test("removing a player asks first, and can be undone", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.desktop);
  await shareDevice(phone);
  await phone.visit("me");
  await phone.click("[data-do=showPlayers]");
  await phone.untilText("#roster", /Ann[^]*<b>Bo<\/b>/);
  for (const answer of ["[data-do=cancel]", "#confirm-yes"]) {
    await phone.click("#roster button");
    await phone.click("[data-do=remove]");
    await typeName(phone, "Ann");
    await phone.untilText("#confirm", /Remove Ann\?/);
    await phone.click(answer);
  }
  await phone.untilText("#removed", /Ann/);
  assert.doesNotMatch(await phone.text("#roster"), /Ann/);
  await phone.click("#notices button");
  await phone.untilText("#roster", /Ann/);
  await phone.visit("play");
  await switchTo(phone, 1, "Ann");
  await untilGames(phone, 1);
});

test(
  "a backup moves everyone once, and a damaged one changes nothing",
  NEEDS_CHROMIUM,
  async (t) => {
    const [old, fresh] = [
      await launchPhone(t, VIEWPORTS.small),
      await launchPhone(t, VIEWPORTS.small),
    ];
    const [whole, cut] = ["whole", "cut"].map((name) => join(scratchFolder(), name));
    await shareDevice(old);
    await backUp(old, whole);
    writeFileSync(cut, readFileSync(whole).subarray(0, -20));

    await chooseInBackup(fresh, "restoreBackup", cut);
    await fresh.untilText("#notices", /nothing was changed\. The file is damaged/);
    assert.equal((await fresh.view()).player.is_alone, true);
    await restore(fresh, whole, /Ann\s+New games: 1/);
    await restore(fresh, whole, /Ann\s+Games already here: 1/);
    await fresh.click(".who");
    const names = await until(() =>
      fresh.run(() =>
        [...document.querySelectorAll("#switcher .lines")]
          .map((row) => row.textContent)
          .sort()
          .join(),
      ),
    );
    assert.equal(names, `${BO},Ann`);
  },
);

test("a restore asks who a stranger is, and can be undone", NEEDS_CHROMIUM, async (t) => {
  const [sister, brother] = [
    await launchPhone(t, VIEWPORTS.small),
    await launchPhone(t, VIEWPORTS.small),
  ];
  const path = join(scratchFolder(), "sister");
  for (const phone of [sister, brother]) {
    await phone.newGame();
    await phone.play("E5");
  }
  await backUp(sister, path);

  await chooseInBackup(brother, "restoreBackup", path);
  await brother.untilText("#restore", /New games: 1[^]*Add as a new player/);
  await brother.set("#restore select", "leave_out");
  await brother.untilText("#restore", /No games or progress are added/);
  await brother.set("#restore select", (await brother.view()).player.id);
  await brother.untilText("#restore", /New games: 1/);
  await brother.click("#restore-yes");
  await brother.untilText("#notices", /is restored/);
  await untilGames(brother, 2);

  await chooseInBackup(brother, "undoRestore");
  await brother.click("#confirm-yes");
  await brother.untilText("#notices", /is undone/);
  await untilGames(brother, 1);
});

test(
  "a removed player and the deleted games are erased after a question",
  NEEDS_CHROMIUM,
  async (t) => {
    const phone = await launchPhone(t, VIEWPORTS.desktop);
    await shareDevice(phone);
    await phone.newGame();
    await phone.play("C3");
    await untilGames(phone, 1);
    await phone.click("#game-list [data-do=gameMenu]");
    await phone.click("#menu [data-do=delete]");
    await phone.click("[data-do=gamesMenu]");
    await phone.click("[data-do=showTrash]");
    await phone.click("[data-do=eraseTrash]");
    await phone.untilText("#confirm", /cannot be undone/);
    await phone.click("#confirm-yes");
    await phone.untilText("#trash", /No game has been deleted/);

    await phone.visit("me");
    await phone.click("[data-do=showPlayers]");
    await phone.click("#roster button");
    await phone.click("[data-do=remove]");
    await typeName(phone, "ann");
    await phone.click("#confirm-yes");
    await phone.click("#removed [data-do=erase]");
    await phone.untilText("#confirm", /Erase Ann for good/);
    await typeName(phone, "Ann");
    await phone.click("#confirm-yes");
    await until(async () => !/Ann/.test(await phone.text("#players .column")));
    assert.doesNotMatch(readFileSync(join(phone.folder, "players.json"), "utf8"), /Ann/);
  },
);
