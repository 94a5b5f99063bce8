/**
 * Times what a user waits for, in the window and on the command line, with a small input and a
 * large one. Run it through `scripts/bench`.
 */

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App, TARGET, scratchFolder, until } from "../support/app.js";
import { drawPhoto } from "../support/photo.js";

const LONGEST_MS = 180_000;
const INPUTS = [
  { side: 9, moves: 50, library: 100, pixels: 800, problems: 18 },
  { side: 19, moves: 250, library: 20_000, pixels: 4000, problems: 450 },
];
/** A 4-4 stone with a knight's approach, in a corner of seven lines a side. */
const PATTERN = Array.from({ length: 19 }, (_, row) =>
  row < 7
    ? (["..O....", "...X..."][[5, 3].indexOf(row)] ?? ".......").padEnd(19, "?")
    : "?".repeat(19),
);

function readGames(name) {
  const path = join(process.env.DIPAN_TEST_DATA, `${name}.sgfs.xz`);
  return String(execFileSync("xz", ["-dc", path], { maxBuffer: 1 << 30 })).split("\n");
}

/** Writes the files that both interfaces are given. */
function prepare({ side, moves, library, pixels }) {
  const folder = scratchFolder();
  const sgf = readGames(`ranked/${side}`).findLast((game) => game.split(";").length === moves + 2);
  const [record, pattern, games] = ["game.sgf", "pattern.txt", "games"].map((name) =>
    join(folder, name),
  );
  writeFileSync(record, sgf);
  writeFileSync(pattern, PATTERN.join("\n"));
  mkdirSync(games);
  for (const [number, game] of readGames("games/named-pro-19").slice(0, library).entries())
    writeFileSync(join(games, `${number}.sgf`), game);
  execFileSync("sync");
  const photo = drawPhoto({ sgf, width: pixels, profile: "release" });
  return { folder, sgf, record, pattern, games, photo };
}

async function time(label, work) {
  const start = performance.now();
  await work();
  console.log(`  ${label}: ${Math.round(performance.now() - start)} ms`);
}

async function timeCommandLine({ moves, problems }, { folder, record, pattern, games, photo }) {
  const search = ["search", games, "--pattern", pattern, "--index", join(folder, "index")];
  for (const [label, args] of [
    ["a map", ["map", record]],
    ["a review", ["review", record]],
    ["Why?", ["why", record, "--move", moves / 2]],
    ["a scan", ["scan", photo]],
    ["the first search by pattern", search],
    ["the next search by pattern", search],
    ["a sheet", ["sheet", join(folder, "sheet.pdf"), "--grade", 1, "--count", problems]],
  ]) {
    await time(`command line, ${label}`, () =>
      execFileSync(join(TARGET, "release/dipan-cli"), args.map(String), { stdio: "pipe" }),
    );
  }
}

async function timeWindow({ moves, library, problems }, { folder, sgf, photo }) {
  const app = await new App({ folder }).start();
  const ask = (request) =>
    app.run(async (request) => (await import("/js/ipc.js")).ask(request), request);
  // Fetching the whole view at each look would take processor time from the work.
  const untilState = (isReached) =>
    until(
      () => app.run(`async () => Boolean((${isReached})(await import("/js/state.js")))`),
      undefined,
      LONGEST_MS,
    );
  try {
    await time("window, a list", async () => {
      await app.run(() => document.querySelector("[data-place=games]").click());
      await app.untilText("#games-total", new RegExp(library));
    });
    for (const which of ["first", "next"]) {
      await time(`window, the ${which} search by words`, () =>
        ask({ type: "list", list: "games", query: { search: which, skip: 0 } }),
      );
    }
    const rows = PATTERN.map((row) => row.replaceAll("?", "."));
    const query = {
      rows,
      frame: [0, 6].map((at) => ({ x: at, y: at })),
      reach: "in_place",
      skip: 0,
    };
    await time("window, the first search by pattern", async () => {
      await ask({ type: "file_command", command: { type: "index_games" } });
      await untilState(({ tasks }) => tasks.index?.is_complete);
      await ask({ type: "search_pattern", query });
    });
    await time("window, the next search by pattern", () => ask({ type: "search_pattern", query }));

    await app.visit("play");
    await app.click("[data-do=countRealBoard]");
    await app.click("#choose-picture");
    await app.answerDialog("Choose a picture", photo);
    await time("window, a scan", () => until(() => app.text("#turn-board")));

    await app.openText(sgf);
    await app.send({ type: "browse", to: { kind: "move", number: moves / 2 } });
    const { last_move } = await app.untilSettled();
    await time("window, Is it alive?", async () => {
      await app.send({ type: "ask_about_group", point: last_move.point });
      await untilState(({ view }) => view.group?.answer);
    });
    await time("window, Why?", async () => {
      await app.send({ type: "act", action: "ask_why" });
      await untilState(({ view }) => view.studying.explanation);
    });
    await time("window, a review", async () => {
      await app.send({ type: "act", action: "review" });
      await untilState(({ view }) => view.studying.review_progress === null);
    });

    // The sheet is complete when the dialog asks where to put it.
    const of = { kind: "set", set: { kind: "grade", grade: 1 }, range: [0, problems] };
    await time("window, a sheet", async () => {
      const exportSheet = async (of) =>
        void (await import("/js/files.js")).exportFile({ kind: "sheet", of, paper: "a4" });
      await app.run(exportSheet, of);
      await until(() => !spawnSync("xdotool", ["search", "--name", "Export"]).status);
    });
  } finally {
    await app.kill();
  }
}

for (const input of INPUTS) {
  console.log(JSON.stringify(input));
  const files = prepare(input);
  await timeCommandLine(input, files);
  await timeWindow(input, files);
}
