/** Finds which Rust files use which, by their `use` lines and their paths that begin with `crate`. */

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** Turns `a::{b, c::{d, e}}` into the paths `a::b`, `a::c::d` and `a::c::e`. */
function expand(tree) {
  const innermost = /([\w:]*)\{([^{}]*)\}/;
  let text = tree.replace(/\s+as\s+\w+/g, "").replace(/\s/g, "");
  while (innermost.test(text)) {
    text = text.replace(innermost, (_, prefix, items) =>
      items
        .split(",")
        .filter(Boolean)
        .map((item) => prefix + item)
        .join(","),
    );
  }
  return text.split(",").map((path) => path.split("::"));
}

function readModule(folder, file) {
  const path = file
    .replace(/(^|\/)(mod|lib|main)?\.rs$|\.rs$/, "")
    .split("/")
    .filter(Boolean);
  const source = readFileSync(join(folder, file), "utf8");
  const code = source.split(/#\[cfg\(test\)\]\s*mod \w+ \{/)[0].replace(/\/\/.*/g, "");
  const lines = [...code.matchAll(/^\s*(pub(?:\(\w+\))? )?use ([^;]+);/gm)];
  const paths = (isPublic) =>
    lines.filter((line) => Boolean(line[1]) === isPublic).flatMap((line) => expand(line[2]));
  const rest = lines.reduce((text, [line]) => text.replace(line, ""), code);
  const inline = [...rest.matchAll(/\b(?:crate|super)(?:::\w+)+/g)].map(([text]) =>
    text.split("::"),
  );
  return { file, path, code, exports: paths(true), imports: [...paths(false), ...inline] };
}

/** Returns `[from, to]` pairs of a crate's files. A re-exported name counts for the file that defines it. */
export function rustImports(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".rs"));
  const modules = files.map((file) => readModule(folder, file));
  const moduleAt = (path) => modules.find((module) => String(module.path) === String(path));

  function resolve(module, [name, ...rest], isFirst) {
    if (!name) return module;
    if (name === "self") return resolve(module, rest);
    if (name === "crate") return resolve(moduleAt([]), rest);
    if (name === "super") return resolve(moduleAt(module.path.slice(0, -1)), rest);
    const child = moduleAt([...module.path, name]);
    if (child) return resolve(child, rest);
    // A module that is declared with a `path` attribute has no file of its own name.
    if (isFirst || module.code.includes(`mod ${name};`)) return undefined;
    const exported = module.exports.find((path) => path.at(-1) === name);
    return exported ? resolve(module, exported, true) : module;
  }

  return modules.flatMap((module) =>
    module.imports
      .map((path) => resolve(module, path, true))
      .filter((used) => used && used !== module)
      .map((used) => [module.file, used.file]),
  );
}
