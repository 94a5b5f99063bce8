/** Finds the ids of the messages that the program can ask for. */

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "./page.js";

const CRATES = join(ROOT, "src-tauri/crates");

/** The answers in words that each kind of question has. */
const ANSWERS = {
  whose: ["black", "white"],
  who_leads: ["black", "white"],
  is_alive: ["alive", "dead"],
  may_play: ["yes", "no"],
  is_real_eye: ["yes", "no"],
  is_caught: ["yes", "no"],
  is_over: ["yes", "no"],
};
/** The kinds of question that are answered with a number. */
const COUNTING_TASKS = [
  "count_liberties",
  "count_land",
  "move_value",
  "count_region",
  "count_side",
];

export function usedKeys() {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const program = ts.createProgram(fileNames, options);
  return new Set([
    ...frontEndKeys(program),
    ...rustKeys(),
    ...courseKeys(),
    // `too-old.js` cannot import `t`.
    "app-too_old",
  ]);
}

/** Lists the strings that a type allows, if it is a string literal or a union of them. */
function literalsOf(type) {
  const members = type?.isUnion() ? type.types : [type];
  return members.filter((member) => member?.isStringLiteral()).map(({ value }) => value);
}

/**
 * Asks the type checker what each expression can be where a key is expected. A template such as
 * `zone-${zone}` then stands for the nine zones, and for no other key with that prefix.
 */
function frontEndKeys(program) {
  const checker = program.getTypeChecker();
  const declarations = program.getSourceFile(join(ROOT, "ui/types/words.d.ts"));
  const declared = literalsOf(checker.getTypeAtLocation(declarations.statements[0]));
  const isAnyKey = (type) => literalsOf(type).length >= declared.length;
  const expectsKey = (node) => isAnyKey(checker.getContextualType(node));
  const keys = [];
  function visit(node) {
    // A template only has a narrower type than `string` where its context asks for one.
    if (ts.isTemplateExpression(node) || (ts.isExpression(node) && expectsKey(node))) {
      const generic = checker.getTypeAtLocation(node);
      const type = checker.getBaseConstraintOfType(generic) ?? generic;
      // A value that can be any key only passes on one that was named elsewhere.
      if (!isAnyKey(type)) keys.push(...literalsOf(type));
    }
    ts.forEachChild(node, visit);
  }
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  // `tsc` reports a key that does not exist, unless a cast has widened a template on purpose.
  return keys.filter((key) => declared.includes(key));
}

/** Finds the ids that Rust names outside its tests, and those of an explanation's claims and terms. */
function rustKeys() {
  const files = ["cli", "session", "words"].flatMap((crate) => {
    const folder = join(CRATES, crate, "src");
    return readdirSync(folder, { recursive: true }).map((file) => join(folder, file));
  });
  const named = files
    .filter((file) => file.endsWith(".rs"))
    .map((file) => readFileSync(file, "utf8").split("#[cfg(test)]\nmod tests")[0])
    .flatMap((source) => [
      ...source.matchAll(/(?:\.text|\.format|\.describe|sentence)\(\s*"(\w+-\w+)"/g),
    ]);
  return [
    ...named.map(([, key]) => key),
    ...variantsOf("claim.rs", "Claim").map((name) => `say-${name}`),
    ...variantsOf("concept.rs", "Term").map((name) => `meaning-${name}`),
  ];
}

/** Lists the variants of one of the explanations' enums, as serde names them. */
function variantsOf(file, name) {
  const source = readFileSync(join(CRATES, "learn/src/explanation", file), "utf8");
  const body = source.split(`pub enum ${name} {`)[1].split("}")[0];
  const variants = [...body.matchAll(/^ {4}(\w+),$/gm)].map(([, variant]) => variant);
  return variants.map((variant) => variant.replace(/\B(?=[A-Z])/g, "_").toLowerCase());
}

/** Lists the keys that are put together from the course's data, which no type describes. */
function courseKeys() {
  const folder = join(CRATES, "learn/data/course");
  const chapters = readdirSync(folder).flatMap((file) => {
    const text = readFileSync(join(folder, file), "utf8");
    const [chapter, ...lessons] = [...text.matchAll(/^id = "(\w+)"$/gm)].map(([, id]) => id);
    const texts = (id) => ["title", "show", "ask"].map((part) => `lesson-${id}_${part}`);
    return [`chapter-${chapter}`, ...lessons.flatMap(texts)];
  });
  const answers = Object.entries(ANSWERS).flatMap(([task, words]) =>
    words.flatMap((word) => [`answer-${word}`, `truth-${task}_${word}`]),
  );
  return [...chapters, ...answers, ...COUNTING_TASKS.map((task) => `truth-${task}`)];
}
