import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGES, pickLanguage } from "../../ui/js/i18n.js";
import { describeInStones } from "../../ui/js/words.js";
import en from "../../ui/locales/en.js";

test("every language has the same keys, with the same places for values", () => {
  const places = (words) =>
    Object.entries(words).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  for (const { words } of LANGUAGES) assert.deepEqual(places(words), places(en));
});

test("the page asks only for words that exist", () => {
  const page = readFileSync(new URL("../../ui/index.html", import.meta.url), "utf8");
  const keys = [...page.matchAll(/data-(?:text|label)="([^"]+)"/g)].map(([, key]) => key);
  assert.ok(keys.length > 0);
  assert.deepEqual(
    keys.filter((key) => !(key in en)),
    [],
  );
});

test("the language follows the system unless one is chosen", () => {
  assert.equal(pickLanguage(null, ["fr-FR", "zh-CN", "en"]).tag, "zh-Hans");
  assert.equal(pickLanguage("en", ["zh-CN"]).tag, "en");
  assert.equal(pickLanguage("xx", ["C"]).tag, "en");
});

test("an area count in stones is half the points", () => {
  const tallies = { black: { total: 185 }, white: { total: 183.5, komi: 7.5, handicap: 0 } };
  const text = describeInStones({ size: { columns: 19, rows: 19 } }, { tallies });
  assert.equal(text, "Black 185, komi 3¾: Black wins by ¾");
});
