/** Questions that are put to a release's programs when it is pinned, and to today's in the test. */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { until } from "../support/page.js";

/** A session on a data folder, through `examples/bridge.rs`. */
export class Bridge {
  #waiting = [];

  constructor(program, folder) {
    const env = { ...process.env, DIPAN_LAN_BIND: "127.0.0.1" };
    this.process = spawn(program, [folder], { stdio: ["pipe", "pipe", "inherit"], env });
    createInterface({ input: this.process.stdout }).on("line", (line) => {
      if (!line.startsWith('{"view"')) this.#waiting.shift()(JSON.parse(line));
    });
  }

  async call(name, args) {
    this.process.stdin.write(`${JSON.stringify({ name, ...args })}\n`);
    const answer = await new Promise((resolve) => this.#waiting.push(resolve));
    if ("Err" in answer) throw new Error(JSON.stringify([name, args, answer.Err]));
    return answer.Ok;
  }

  send = (command) => this.call("command", { command });
  act = (action) => this.send({ type: "act", action });
  file = (command) => this.call("file_command", { command });
  list = async (list) => (await this.call("list", { list, query: { search: "", skip: 0 } })).games;

  until(isReached) {
    return until(async () => {
      const { view } = await this.call("launch");
      return isReached(view) && view;
    }, String(isReached));
  }

  async stop() {
    await this.call("suspend");
    this.process.kill();
    await once(this.process, "exit");
  }
}

const pick = (object, keys) => Object.fromEntries(keys.split(" ").map((it) => [it, object[it]]));

/** The fields of a view that come from the stored game, and from no network and no clock. */
const STORED =
  "size rules setup players stones move_number to_move stones_to_place outcome recorded_outcome " +
  "rating details comment marks";

/** All that a session can tell of its data folder. */
export async function contents(bridge) {
  const byId = (one, other) => one.id.localeCompare(other.id, "en");
  const shelf = async (list) =>
    (await bridge.list(list)).map((it) => pick(it, "id summary outcome")).sort(byId);
  const found = { games: await shelf("games"), trash: await shelf("trash") };
  found.syllabus = pick(await bridge.call("syllabus"), "mistakes");
  const { lessons, grades } = await bridge.call("syllabus");
  found.solved = [lessons.filter(([, isDone]) => isDone), grades.flat().filter(Boolean).length];
  for (const game of found.games) {
    const view = await bridge.file({ type: "resume", id: game.id });
    game.view = { ...pick(view, STORED), dead: view.count?.dead, code: view.room?.invitation?.[0] };
    game.text = await bridge.call("game_text");
    if (view.setup.matches_level) game.hints = await bridge.call("setup_hints", view);
    if (view.allowed.includes("study")) game.mistakes = (await bridge.act("study")).mistakes;
  }
  return JSON.parse(JSON.stringify(found));
}

/** Every subcommand's flags and their listed values, such as `map --source distance`. */
export function flags(cli, command = []) {
  const help = execFileSync(cli, [...command, "-h"], { encoding: "utf8" });
  const listed = /Commands:\n(.*?)\n\n/s.exec(help)?.[1] ?? "";
  const subcommands = [...listed.matchAll(/^ {2}(\S+)/gm)].map(([, name]) => name);
  const own = [...help.matchAll(/^ +(?:-\w, )?(--[\w-]+)(?:.*possible values: ([^\]]*))?/gm)];
  return [
    ...own.flatMap(([, flag, values]) =>
      ["", ...(values?.split(", ") ?? [])].map((it) => [...command, flag, it].join(" ").trim()),
    ),
    ...subcommands.filter((it) => it !== "help").flatMap((it) => flags(cli, [...command, it])),
  ];
}

/** The fields of every JSON report, such as `score.sum.black.total: number`. */
export function reportFields(cli, game) {
  const player = `'${cli}' gtp --level random`;
  const match = ["--size", "5", "--games", "2"];
  const calls = [
    ["inspect", game],
    ["map", game],
    ["map", game, "--source", "distance"],
    ["score", game],
    ["review", game],
    ["match", player, player, ...match],
    ["tournament", player, player, ...match],
  ];
  const fields = calls.flatMap((args) => {
    const output = execFileSync(cli, [...args, "--json"], { encoding: "utf8", stdio: "pipe" });
    return fieldsOf(JSON.parse(output), args[0]);
  });
  return [...new Set(fields)];
}

function fieldsOf(value, path) {
  if (value === null) return [];
  if (Array.isArray(value))
    return [`${path}: list`, ...value.flatMap((it) => fieldsOf(it, `${path}[]`))];
  if (typeof value !== "object") return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, it]) => fieldsOf(it, `${path}.${key}`));
}

export const programsIn = (folder) => ({
  cli: join(folder, "dipan-cli"),
  bridge: join(folder, "examples/bridge"),
});
