/** Draws photos of boards with the developers' program, so that no real one is needed. */

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, TARGET, scratchFolder } from "./page.js";

/**
 * A finished game, row by row. The white stone on the left and the black one on the right are dead,
 * so by area Black has 40 points and White 41.
 */
export const FINISHED_ROWS = [
  "...XO....",
  "...XO....",
  ".O.XO..X.",
  "...XO....",
  "...XOO...",
  "...XXO...",
  ".X..XO...",
  "....XO...",
  "....XO...",
];

function setUp(rows) {
  const letter = (index) => String.fromCharCode(97 + index);
  const points = (sign) =>
    rows.flatMap((row, y) =>
      [...row].flatMap((it, x) => (it === sign ? `[${letter(x)}${letter(y)}]` : [])),
    );
  return `(;SZ[${rows.length}]AB${points("X").join("")}AW${points("O").join("")})`;
}

/** Gives the path of a JPEG of the record's last position. */
export function drawPhoto({
  sgf = setUp(FINISHED_ROWS),
  seed = 1_000_002,
  width = 800,
  profile = "debug",
} = {}) {
  const [record, photo] = ["board.sgf", "board.jpg"].map((name) => join(scratchFolder(), name));
  writeFileSync(record, sgf);
  const args = ["pictures", "photo", record, photo, "--seed", seed, "--width", width].map(String);
  execFileSync(join(TARGET, profile, "dipan-dev"), args);
  return photo;
}

/** Draws the demonstration game, which fills a 19×19 board. */
export function drawDemoPhoto(options) {
  const sgf = readFileSync(join(ROOT, "src-tauri/crates/session/src/demo.sgf"), "utf8");
  return drawPhoto({ sgf, seed: 1_000_008, ...options });
}
