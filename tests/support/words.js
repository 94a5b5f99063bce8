/** The languages' Fluent files, and their messages as Rust hands them to the window. */

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT, TARGET, scratchFolder } from "./page.js";

const LOCALES = join(ROOT, "src-tauri/crates/words/locales");

export const LANGUAGE_TAGS = readdirSync(LOCALES).map((file) => basename(file, ".ftl"));

export const readLocale = (tag) => readFileSync(join(LOCALES, `${tag}.ftl`), "utf8");

export function catalogOf(tag) {
  const output = execFileSync(join(TARGET, "debug/examples/bridge"), [scratchFolder()], {
    input: JSON.stringify({ handle: { request: { type: "words", system_tags: [tag] } } }),
    encoding: "utf8",
  });
  // The other lines are events.
  return JSON.parse(output.split("\n").find((line) => line.startsWith('{"Ok"'))).Ok.value;
}
