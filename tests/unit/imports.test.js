import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { rustImports } from "../support/rust-imports.js";

const ROOT = fileURLToPath(new URL("../../ui/js/", import.meta.url));
/** Matches static and dynamic imports, in code and in JSDoc types alike. */
const IMPORT = /(?:\bfrom |\bimport ?\(?)\s*"(\.[^"]+\.js)"/g;

const importsIn = (source) => [...source.matchAll(IMPORT)].map(([, path]) => path);

const imports = readdirSync(ROOT, { recursive: true })
  .filter((file) => file.endsWith(".js"))
  .flatMap((file) =>
    importsIn(readFileSync(join(ROOT, file), "utf8")).map((path) => [
      file,
      join(dirname(file), path),
    ]),
  );

/** Returns one circle among `[from, to]` pairs, as the names along it, or an empty list. */
function findCircle(pairs) {
  const cleared = new Set();
  function search(name, path) {
    if (path.includes(name)) return [...path.slice(path.indexOf(name)), name];
    if (cleared.has(name)) return undefined;
    for (const [from, to] of pairs) {
      const circle = from === name && search(to, [...path, name]);
      if (circle) return circle;
    }
    cleared.add(name);
  }
  return pairs.map(([from]) => search(from, [])).find(Boolean) ?? [];
}

test("no modules import each other in a circle", () => {
  assert.deepEqual(findCircle(imports), []);
});

test("no folders import each other in a circle", () => {
  const folders = imports.map((pair) => pair.map(dirname)).filter(([from, to]) => from !== to);
  assert.deepEqual(findCircle(folders), []);
});

test("no files of a crate use each other in a circle", () => {
  const app = fileURLToPath(new URL("../../src-tauri/", import.meta.url));
  const crates = readdirSync(join(app, "crates")).map((name) => join("crates", name));
  const circles = [".", ...crates].map((name) => [
    name,
    ...findCircle(rustImports(join(app, name, "src"))),
  ]);
  assert.deepEqual(
    circles.filter((circle) => circle.length > 1),
    [],
  );

  const rules = rustImports(join(app, "crates/rules/src"));
  assert.ok(findCircle([...rules, ["color.rs", "ladder.rs"]]).includes("color.rs"));
});

test("one more import, of any kind, can close a circle", () => {
  for (const source of [
    'import "./app/main.js";',
    'import { start } from "./app/main.js";',
    'await import("./app/main.js");',
    '/** @import { Start } from "./app/main.js" */',
  ]) {
    const added = importsIn(source).map((path) => ["state.js", join(path)]);
    assert.ok(findCircle([...imports, ...added]).includes("state.js"), source);
  }
});
