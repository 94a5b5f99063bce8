/** Lists what `dipan-cli` offers to other programs, one line for each thing. */

import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT, TARGET } from "../support/page.js";

const CLI = join(TARGET, "debug/dipan-cli");
/** This game is long enough for a rank, and has mistakes, so every field of a report is set. */
const GAME = join(ROOT, "tests/releases/game.sgf");

const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);
const LEVELS = [
  ...numbers(25).map((kyu) => `${kyu}k`),
  ...numbers(13).map(String),
  ..."first-day teacher max classic-easy classic-medium classic-hard random".split(" "),
];
const RULES = "chinese japanese korean aga british french new-zealand ing tromp-taylor".split(" ");

const run = (args, input) => execFileSync(CLI, args, { encoding: "utf8", stdio: "pipe", input });

export function describeCommandLine() {
  const isAccepted = (line) => spawnSync(CLI, line.split(" "), { input: "quit\n" }).status === 0;
  const names = [
    ...LEVELS.map((level) => `gtp --level ${level}`),
    ...RULES.map((rules) => `gtp --level random --rules ${rules}`),
  ];
  return {
    flags: flagsOf([]),
    fields: reportFields(),
    names: names.filter(isAccepted),
    gtp_commands: run(["gtp"], "list_commands\n").replace("= ", "").trim().split("\n"),
  };
}

/**
 * The flags of a command and its subcommands with their values, such as `map --source distance`.
 */
function flagsOf(command) {
  const help = run([...command, "-h"]);
  const commandList = /Commands:\n(.*?)\n\n/s.exec(help)?.[1] ?? "";
  const subcommands = [...commandList.matchAll(/^ {2}(\S+)/gm)].map(([, name]) => name);
  const flags = [...help.matchAll(/^ +(?:-\w, )?(--[\w-]+)(?:.*possible values: ([^\]]*))?/gm)];
  const lines = flags.flatMap(([, flag, values]) => [
    [...command, flag].join(" "),
    ...(values?.split(", ") ?? []).map((value) => [...command, flag, value].join(" ")),
  ]);
  for (const name of subcommands.filter((name) => name !== "help"))
    lines.push(...flagsOf([...command, name]));
  return lines;
}

/** The fields of every JSON report, such as `score.sum.black.total: number`. */
function reportFields() {
  const player = `'${CLI}' gtp --level random`;
  const matchOptions = ["--size", "5", "--games", "2"];
  const calls = [
    ["inspect", GAME],
    ["map", GAME],
    ["map", GAME, "--source", "distance"],
    ["score", GAME],
    ["review", GAME],
    ["rank", GAME],
    ["problems"],
    ["match", player, player, ...matchOptions],
    ["tournament", player, player, ...matchOptions],
  ];
  const fields = calls.flatMap((args) => fieldsOf(JSON.parse(run([...args, "--json"])), args[0]));
  return [...new Set(fields)];
}

function fieldsOf(value, path) {
  if (value === null) return [];
  if (Array.isArray(value))
    return [`${path}: list`, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  if (typeof value !== "object") return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, field]) => fieldsOf(field, `${path}.${key}`));
}
