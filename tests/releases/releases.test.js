/** What each release stored still opens whole, and its command line still works. */

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { NEEDS_CHROMIUM, ROOT, isInstalled, until } from "../support/phone.js";
import { describeCommandLine } from "./command-line.js";
import { ScreenReader, startApp } from "./screens.js";

const HERE = join(ROOT, "tests/releases");
const RELEASES = readdirSync(HERE).filter((name) => existsSync(join(HERE, name, "data")));
const NEEDS_TOOLS = {
  skip: NEEDS_CHROMIUM.skip || (!isInstalled("faketime") && "needs faketime"),
};

const PROBLEMS = readFileSync(join(ROOT, "src-tauri/crates/learn/data/problems.sgf"), "utf8")
  .trimEnd()
  .split("\n").length;
const VERSION = JSON.parse(readFileSync(join(ROOT, "src-tauri/tauri.conf.json"), "utf8")).version;
const RELEASED_CHAPTERS = 10;

/** What CHANGELOG.md says has left the command line. */
const REMOVED = [
  /^bench /,
  /^review\.mistakes\[\]\.(reason|zone):/,
  /^gtp --level ([1-9]|1[0-3])$/,
];

/**
 * What CHANGELOG.md says that users see differently: the released text, and today's.
 * A third value names the only release whose data is affected.
 */
const CHANGED = [
  // Of the problems that are gone, only those that a player solved still count.
  [/\b0(?<of> of |\/)1417/, `0$<of>${PROBLEMS}`],
  [/\b1(?<of> of |\/)1417/, `1$<of>${PROBLEMS + 1}`],
  [/\b7(?<of> of |\/)1417/, `7$<of>${PROBLEMS + 3}`],
  // Ann's retired ladder counts in her total, but in no grade.
  ["Grade 2 | 2 of 247", "Grade 2 | 1 of 247"],
  [/(?<of> of |\/)44\b/, "$<of>59"],
  // One of the two missed problems was a whole-board one.
  ["2 to try again", "1 to try again"],
  // A numbered level is shown as the opponent that has taken its place.
  ["Level 2 | 30k", "Chick"],
  ["Level 3 | 26k", "Rabbit | 25k"],
  ["Level 9 | 2k", "Tiger | 2k"],
  [/(?<=^Against )Level 2|^Level 2(?= wins)/, "Chick"],
  [/(?<=^Against )Level 3|^Level 3(?= wins)/, "Rabbit"],
  // A finished game keeps the old name in its record. In an unfinished one the successor plays on.
  [
    /(?<start>RE\[.*)(?<program>AP\[.*?\])(?<name>PW\[Dipan level \d\])/,
    "$<start>$<name>$<program>",
  ],
  [/(?<=AP\[[^\]]*\]PW\[Dipan )level 2/, "first-day"],
  [/(?<=AP\[[^\]]*\]PW\[Dipan )level 9/, "2k"],
  ["Dragon V | 1k", "Dragon at full strength"],
  // A mistake whose reason was not found, or may have been false, says so.
  [/(?<=· )(Land given away|The first line too early)/, "No simple reason"],
  // An export names the version that wrote it.
  [/(?<=AP\[Dipan:)[^\]]*/, VERSION],
  // An imported record without a date no longer shows the day of its import.
  [/(?<=^(黑 \] 甲 and Müller|Side line) \| .*) · Dec \d+, 2026$/, ""],
  // A record's own date is put into words, as the day of a played game is.
  [/(?<= · )2026-12-(?<day>\d\d)$/, "Dec $<day>, 2026"],
  // On a shared device the list tells which games are reviewed.
  [/^Matched, lost and reviewed \| Resigned .*/, "$& · Reviewed"],
  // The loser of a room's game is offered what any loser is, if the save says whose it was.
  [/(?<=^Guest wins .*)Play again \| Review$/, "See where it turned | Play again", "c7b933f"],
  // A rank of so few games is provisional.
  [/^About (?<rank>\d+ kyu)/, "Perhaps $<rank> (provisional)"],
  [/(?<rank>\d+k)(?= \| – \| –)/, "$<rank>?"],
  [
    /(New rank: you|You) are now about \d+ kyu[.!]/,
    "Your rank is still provisional. A few more games will find it.",
  ],
];

/** The whole-board problems are retired, and so is the one ladder that Ann solved. */
const isStillShown = (line) => !/^On a whole board|^Ladder \| 1 of/.test(line);

const readJson = (release, name) => JSON.parse(readFileSync(join(HERE, release, name), "utf8"));

/** Gives a released line as it should read today. */
const updated = (release, line) =>
  CHANGED.filter(([, , only = release]) => only === release).reduce(
    (text, [old, today]) => text.replace(old, today),
    line,
  );

/**
 * Leaves out what depends on the built-in course and problems, and not on what was stored: the size
 * of each set, the grade that a problem is in, the rank of today's problems, and the later chapters.
 */
function storedPart(name, lines) {
  if (name.endsWith(": chapters")) return lines.slice(0, RELEASED_CHAPTERS);
  if (name.endsWith(": due"))
    return lines.map((line) => line.replace(/at \d+ kyu/, "at your level"));
  if (!name.endsWith(": solved problems")) return lines;
  const sets = lines.map((line) => line.match(/^(.*) \| (\d+) of/).slice(1));
  const isGrade = ([title]) => /^Grade|kyu/.test(title);
  const inGrades = sets.filter(isGrade).reduce((sum, [, solved]) => sum + Number(solved), 0);
  return [inGrades, ...sets.filter((set) => !isGrade(set)).sort()];
}

/** `prepare` comes before the players are read, as it does in `pin.js`. */
async function compareScreens(t, release, file, dataFolder, prepare) {
  const { time, facts } = readJson(release, file);
  const phone = await startApp(time, dataFolder);
  t.after(() => phone.stop());
  const expected = {};
  for (const [name, lines] of Object.entries(facts))
    expected[name] = storedPart(
      name,
      lines.filter(isStillShown).map((line) => updated(release, line)),
    );
  const found = {};
  let timeoutMs = 20_000;
  const reader = new ScreenReader(phone, async (name, read) => {
    let lines;
    async function isAsExpected() {
      lines = await read();
      found[name] = storedPart(name, lines);
      return isDeepStrictEqual(found[name], expected[name]);
    }
    // After a first difference the test has failed, and goes on only to list the others.
    await until(isAsExpected, name, timeoutMs).catch(() => (timeoutMs = 1500));
    return lines;
  });
  await prepare(reader);
  await reader.readPlayers();
  assert.deepEqual(found, expected);
  assert.ok(!existsSync(join(phone.folder, "set-aside")), "no file counts as damaged");
}

for (const release of RELEASES) {
  test(`${release}: its data folder opens whole`, NEEDS_TOOLS, (t) =>
    compareScreens(t, release, "data.json", join(HERE, release, "data"), (reader) =>
      reader.readSettings(),
    ),
  );

  const backup = join(HERE, release, "backup.dipan");
  if (!existsSync(backup)) continue;
  test(`${release}: its backup is restored whole`, NEEDS_TOOLS, (t) =>
    compareScreens(t, release, "backup.json", null, (reader) =>
      reader.useBackupMenu("restoreBackup", backup),
    ),
  );
}

test("the command line has every release's flags, fields, names and GTP commands", () => {
  const offered = Object.values(describeCommandLine()).flat();
  const isRemoved = (line) => REMOVED.some((pattern) => pattern.test(line));
  for (const release of RELEASES) {
    const released = Object.values(readJson(release, "cli.json")).flat();
    const missing = released.filter((line) => !offered.includes(line) && !isRemoved(line));
    assert.deepEqual(missing, [], release);
  }
});
