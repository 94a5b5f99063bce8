import { test } from "node:test";

/**
 * Declares a test like `test` does. It runs under `scripts/test --full`, and is skipped otherwise.
 */
export function slowTest(name, ...optionsAndBody) {
  if (process.env.DIPAN_FULL_TESTS) test(name, ...optionsAndBody);
  else test(name, { skip: "left to scripts/test --full" });
}
