/** Holds today's programs to every release that `pin.js` has pinned. */

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, TARGET, scratchFolder } from "../support/page.js";
import { Bridge, contents, flags, programsIn, reportFields } from "./probe.js";

const HERE = join(ROOT, "tests/releases");
const today = programsIn(join(TARGET, "debug"));

/** Wrong results of a release, as they stand in its `contents.json`, and the right ones. */
const CORRECTIONS = {
  // Undone moves were exported as if they had been played. They are a variation.
  "05453ab": [[";W[ec];B[de];W[bh])", ";W[ec](;DPE[stop])(;B[de];W[bh]))"]],
};

/** Levels that a release matched its stored rating with, and today's of that strength. */
const SUCCESSORS = { "05453ab": { 2: "first-day" } };

/** Leaves out the fields that `model` lacks, since later versions may add some. */
function cutTo(model, value) {
  if (!model || !value || typeof model !== "object") return value;
  if (Array.isArray(value)) return value.map((it, index) => cutTo(model[index], it));
  return Object.fromEntries(Object.keys(model).map((key) => [key, cutTo(model[key], value[key])]));
}

const missing = (released, current) => released.filter((it) => !current.includes(it));

for (const entry of readdirSync(HERE, { withFileTypes: true }).filter((it) => it.isDirectory())) {
  const [release, folder] = [entry.name, join(HERE, entry.name)];
  const read = (name) => readFileSync(join(folder, name), "utf8");

  test(`${release}: its data folder opens whole`, async (t) => {
    const data = scratchFolder();
    cpSync(join(folder, "data"), data, { recursive: true });
    const bridge = new Bridge(today.bridge, data);
    t.after(() => bridge.stop());
    const released = JSON.parse(
      (CORRECTIONS[release] ?? []).reduce((text, it) => text.replace(...it), read("contents.json")),
    );
    for (const { hints } of released.games.filter((it) => it.hints))
      hints.level = SUCCESSORS[release]?.[hints.level] ?? hints.level;
    assert.deepEqual(cutTo(released, await contents(bridge)), released);
    assert.deepEqual((await bridge.call("launch")).view.notices, []);
    assert.ok(!readdirSync(data).includes("set-aside"));
  });

  test(`${release}: the command line has its flags and its fields`, () => {
    const released = JSON.parse(read("cli.json"));
    assert.deepEqual(missing(released.flags, flags(today.cli)), []);
    assert.deepEqual(missing(released.fields, reportFields(today.cli, join(HERE, "game.sgf"))), []);
  });
}
