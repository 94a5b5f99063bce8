/**
 * `dipan-cli gtp` as other programs drive it. Sabaki's own library does the talking in the first
 * test; the others send what the sources of Lizzie and GoGui send, and read it as they read.
 */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import gtp from "@sabaki/gtp";
import { TARGET } from "../support/page.js";

const CLI = join(TARGET, "debug/dipan-cli");
const OPTIONS = { timeout: 120_000 };
const VERTEX = /^[A-HJ-T]\d+$/;

function start(t, ...args) {
  const engine = spawn(CLI, ["gtp", "--visits", "20", "--threads", "1", ...args]);
  t.after(() => engine.kill());
  const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  const next = async () => (await lines.next()).value;
  const send = (line) => engine.stdin.write(`${line}\n`);
  async function answer() {
    const read = [];
    for (let line; (line = await next());) read.push(line);
    return read.join("\n").trimEnd();
  }
  return { send, next, answer, ask: (line) => (send(line), answer()) };
}

test("Sabaki sets a game up, steps back, analyses and gets a move", OPTIONS, async (t) => {
  const tracker = gtp.ControllerStateTracker.fromController(CLI, ["gtp", "--visits", "20"]);
  const { controller } = tracker;
  controller.start();
  t.after(() => controller.kill());
  const ask = async (name, ...args) => (await controller.sendCommand({ name, args })).content;
  assert.deepEqual([await ask("name"), await ask("protocol_version")], ["Dipan", "2"]);
  assert.ok((await ask("list_commands")).split("\n").includes("kata-analyze"));

  const plays = ["W E5", "B E3", "W C5"].map((move) => ({ name: "play", args: move.split(" ") }));
  const history = [{ name: "set_free_handicap", args: ["C3", "G7"] }, ...plays];
  const timeSettings = { mainTime: 600, byoyomiTime: 30, byoyomiStones: 1 };
  await tracker.sync({ komi: 0.5, boardsize: [9, 9], timeSettings, history });
  await tracker.sync({ history: history.slice(0, -1) });
  assert.deepEqual(
    [await ask("list_stones", "B"), await ask("list_stones", "W")],
    ["G7 C3 E3", "E5"],
  );

  const analysis = await new Promise((resolve) => {
    const command = { name: "kata-analyze", args: ["W", "10"] };
    controller.sendCommand(command, ({ line }) => line.startsWith("info ") && resolve(line));
  });
  assert.match(analysis, /^info move \w+ visits \d+ .*winrate [01]\.\d+ .*scoreLead -?\d.* pv \w/);
  assert.equal(await ask("protocol_version"), "2");
  assert.match(await ask("genmove", "W"), VERTEX);
  await tracker.sync({ boardsize: [9, 13], history: [{ name: "play", args: ["B", "J13"] }] });
  assert.equal(await ask("list_stones", "B"), "J13");
});

test("Lizzie takes it for KataGo, ponders with ownership, and plays it", OPTIONS, async (t) => {
  const engine = start(t, "--name", "KataGo");
  // Lizzie numbers its commands, and sends these without waiting.
  const opening = ["name", "version", "boardsize 19", "komi 7.5", "play B Q16"];
  opening.forEach((command, index) => engine.send(`${index + 1} ${command}`));
  assert.equal(await engine.answer(), "=1 KataGo");
  for (const id of [2, 3, 4, 5]) assert.equal((await engine.answer()).split(" ")[0], `=${id}`);

  engine.send("6 kata-analyze 10 ownership true");
  assert.equal(await engine.next(), "=6");
  const [moves, ownership] = (await engine.next()).split("ownership");
  assert.equal(ownership.trim().split(" ").map(Number).filter(Number.isFinite).length, 361);
  for (const move of moves.slice("info ".length).split(" info ")) {
    const keys = ["visits", "winrate", "scoreMean", "scoreStdev", "prior", "lcb"];
    for (const key of keys) assert.match(move.split(" pv ")[0], new RegExp(` ${key} -?\\d`));
  }
  // Any command ends the pondering.
  assert.match(await engine.ask("7 name"), /^(info .*\n?)*$/);
  assert.equal(await engine.answer(), "=7 KataGo");
  assert.equal(await engine.ask("8 time_settings 0 2 1"), "=8");
  assert.match((await engine.ask("9 genmove W")).replace("=9 ", ""), VERTEX);
  assert.equal(await engine.ask("10 undo"), "=10");
  assert.equal(await engine.ask("11 clear_board"), "=11");
  assert.equal((await engine.ask("12 fixed_handicap 4")).split(" ").length, 5);
});

test("Lizzie takes it for Leela Zero, and has it avoid moves", OPTIONS, async (t) => {
  const engine = start(t, "--engine-version", "0.17");
  assert.equal(await engine.ask("1 version"), "=1 0.17");
  assert.equal(await engine.ask("2 boardsize 9 9"), "=2");
  engine.send("3 lz-analyze 10 avoid b E5,E4 1 avoid w E5,E4 1");
  assert.equal(await engine.next(), "=3");
  for (const move of (await engine.next()).slice("info ".length).split(" info ")) {
    assert.match(
      move,
      /^move (?!E[45] )\w+ visits \d+ winrate \d+ prior \d+ lcb \d+ order \d+ pv /,
    );
  }
});

test("GoGui asks what it knows, plays a timed game, and has it counted", OPTIONS, async (t) => {
  const engine = start(t);
  const listed = (await engine.ask("list_commands")).slice(2).split("\n");
  for (const command of ["genmove", "undo", "time_left", "final_status_list", "quit"]) {
    assert.ok(listed.includes(command), command);
  }
  const walls = "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 B2 E2 B4 E4 PASS A3".split(" ");
  const exchanges = [
    ["protocol_version", "= 2"],
    ["name", "= Dipan"],
    ["known_command gogui-analyze_commands", "= false"],
    ["gogui-interrupt", "? unknown command"],
    ["boardsize 99", "? unacceptable size"],
    ...["boardsize 5", "clear_board", "komi 0.5", "time_settings 300 0 0"].map((command) => [
      command,
      "=",
    ]),
    ...walls.map((vertex, index) => [`play ${"BW"[index % 2]} ${vertex}`, "="]),
    ["play B C1", "? illegal move"],
    ["# interrupt\ntime_left b 280 0", "="],
    ["final_status_list dead", "= A3"],
    ["final_score", "= B+4.5"],
    ["quit", "="],
  ];
  for (const [command, answer] of exchanges)
    assert.equal(await engine.ask(command), answer, command);
  assert.equal(await engine.next(), undefined);
});
