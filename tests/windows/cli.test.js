/**
 * Compares `dipan-cli` for Windows with that for Linux. `scripts/test-windows` builds both and runs
 * this.
 */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

const { DIPAN_CLI, DIPAN_CLI_EXE, DIPAN_TEST_DATA, WINEPREFIX } = process.env;
const FOLDER = join(WINEPREFIX, "drive_c/go club");
mkdirSync(FOLDER, { recursive: true });

const output = (program, ...args) =>
  execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
const onWindows = (...args) => JSON.parse(output("wine", DIPAN_CLI_EXE, ...args, "--json"));

test(
  "real games are mapped and counted as on Linux",
  { skip: !DIPAN_TEST_DATA && "needs DIPAN_TEST_DATA" },
  () => {
    const games = output("xz", "-dc", join(DIPAN_TEST_DATA, "games/pro-19.sgfs.xz")).split("\n");
    for (let index = 0; index < 12; index++) {
      writeFileSync(join(FOLDER, "棋譜.sgf"), games[index * 97]);
      for (const [command, ...options] of [["map", "--move", "30"], ["map"], ["score"]]) {
        const onLinux = output(DIPAN_CLI, command, join(FOLDER, "棋譜.sgf"), ...options, "--json");
        const answer = onWindows(command, String.raw`C:\go club\棋譜.sgf`, ...options);
        assert.deepEqual(answer, JSON.parse(onLinux), `${command} of game ${index * 97}`);
      }
    }
  },
);

test("an engine is named by its path on C:, with or without quotes", () => {
  copyFileSync(DIPAN_CLI_EXE, join(FOLDER, "engine.exe"));
  copyFileSync(DIPAN_CLI_EXE, join(FOLDER, "../engine.exe"));
  const strong = String.raw`"C:\go club\engine.exe" gtp --level classic-easy --seed 1`;
  const weak = String.raw`C:\engine.exe gtp --level random --seed 1`;
  const { first_wins, illegal_moves } = onWindows("match", strong, weak, "--games", "2");
  assert.deepEqual([first_wins, illegal_moves], [2, 0]);
});
