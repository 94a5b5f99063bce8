import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launch, scratchFolder } from "../support/app.js";

const DATA = process.env.DIPAN_TEST_DATA;
const movesOf = (sgf) => sgf.replaceAll("\n", "").match(/;[BW]\[\w*\]/g);
const vertexOf = (move) =>
  move.length > 4 ? "ABCDEFGHJ"[move.charCodeAt(3) - 97] + (106 - move.charCodeAt(4)) : "pass";

/** Finds the first even 9×9 game that is played to its end. */
function realGame() {
  const packed = join(DATA, "games/9.sgfs.xz");
  const games = execFileSync("xz", ["-dc", packed], { encoding: "utf8", maxBuffer: 1 << 26 });
  const fits = (sgf) =>
    !/A[BW]\[/.test(sgf) && /;B\[\];W\[\]\)/.test(sgf) && movesOf(sgf).length > 40;
  return games.split("\n").find(fits);
}

test(
  "a real game is tapped in with mis-taps and a forgotten move, and exported as it was played",
  { skip: !DATA && "needs DIPAN_TEST_DATA" },
  async (t) => {
    const original = movesOf(realGame());
    const moves = original.map(vertexOf);
    const unused = ["A1", "J1", "A9", "J9", "B1", "H9"].find(
      (move) => !moves.slice(0, 30).includes(move),
    );
    const app = await launch(t);
    await app.click("[data-do=recordGame]");
    await app.click('#record-game [name=side][value="9"]');
    await app.set("[name=game_black]", "Kuro");
    await app.click("#start");
    await app.untilText("#player-black .name", /Kuro/);

    // The fourth move is forgotten, and the seventh is put in the wrong place.
    await app.play(
      [...moves.slice(0, 3), unused, "take_back", ...moves.slice(4, 6), unused].join(" "),
    );
    await app.play(moves.slice(7, 10).join(" "));
    assert.equal(await app.text("#bar"), "");
    await app.click("[data-do=correct]");
    await app.play(`${moves[2]} ${moves[3]}`);
    for (const number of [5, 6, 7]) {
      await app.click("[data-go=forward]");
      await app.untilView((view) => view.move_number === number);
    }
    await app.click("[name=correction][value=move]");
    await app.play(moves[6]);
    await app.click("[data-do=goOn]");
    await app.find("[data-do=correct]");
    await app.play(moves.slice(10).join(" "));

    await app.click("[data-do=finish]");
    await app.untilText("#details", /./);
    await app.set("[name=game_date]", "6/5/2024");
    await app.click("#save-details");
    await app.untilText("#details .notice", /either number could be the month/);
    await app.set("[name=game_date]", "6 May 2024");
    await app.set("[name=game_result_picker]", "W+R");
    await app.click("#save-details");
    await app.untilView((view) => !view.recording);

    const file = join(scratchFolder(), "game.sgf");
    await app.clickInMenu("[data-do=exportRecord]");
    await app.answerDialog("Export", file);
    await app.untilText("#notices", /Exported/);
    const exported = readFileSync(file, "utf8");
    assert.deepEqual(movesOf(exported), original);
    assert.match(exported, /^\([^(]*DT\[2024-05-06\]RE\[W\+R\][^(]*$/);
  },
);

test("files are imported through the system's dialog", async (t) => {
  const file = join(scratchFolder(), "club.sgf");
  writeFileSync(file, "(;PB[Müller];B[aa])(;SZ[99])(;PB[Ann];B[bb])");
  const app = await launch(t);
  await app.visit("games");
  await app.click("[data-do=gamesMenu]");
  await app.click("[data-do=importFiles]");
  await app.answerDialog("Import files", file);
  await app.untilText("#import", /2 games imported\s+1 could not be read/);
  await app.untilText("#games-total", /^2 games/);
  await app.click("[data-do=importDetails]");
  await app.untilText("#import-details", /club\.sgf, game 2\s+Its board size is 99/);
});
