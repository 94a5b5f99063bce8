import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const SCRIPT = fileURLToPath(new URL("../../scripts/transformer", import.meta.url));

test("the script refuses a file that is missing, or is not the pinned transformer", () => {
  for (const [file, message] of [
    ["no such file", /Cannot read no such file/],
    [SCRIPT, /cut short or altered\.\nIts SHA-256 is \w{64}, and should be e0c11d1d/],
  ]) {
    const { status, stderr } = spawnSync(SCRIPT, [file], { encoding: "utf8" });
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
});
