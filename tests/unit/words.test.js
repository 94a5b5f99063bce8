import { FluentBundle, FluentResource } from "@fluent/bundle";
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { paragraph, t, useLanguage } from "../../ui/js/i18n.js";
import { describeChineseCount, describeDay } from "../../ui/js/words.js";
import { ROOT } from "../support/page.js";
import { usedKeys } from "../support/used-keys.js";
import { LANGUAGE_TAGS, catalogOf, readLocale } from "../support/words.js";

const resourceOf = (tag) => new FluentResource(readLocale(tag));
const KEYS = resourceOf("en").body.map(({ id }) => id);
/** These fall into different plural forms, and every language writes them with digits alone. */
const COUNTS = [0, 1, 2, 5, 11, 21, 102];

/** Lists the variables that a parsed pattern shows, following each selector's default variant. */
function shownVariables(pattern) {
  return [pattern].flat().flatMap((part) => {
    if (part.type === "select") return shownVariables(part.variants[part.star].value);
    return part.type === "var" ? part.name : [];
  });
}

/** Lists the variables anywhere in a parsed pattern, those of its selectors too. */
function allVariables(pattern) {
  return [pattern].flat().flatMap((part) => {
    if (part.type !== "select") return shownVariables(part);
    return [part.selector.name, ...part.variants.flatMap(({ value }) => allVariables(value))];
  });
}

test("every language has the same messages, with the same variables", () => {
  const outline = ({ body }) => body.map(({ id, value }) => [id, shownVariables(value).sort()]);
  const english = resourceOf("en");
  for (const resource of LANGUAGE_TAGS.map(resourceOf)) {
    assert.deepEqual(outline(resource), outline(english));
    for (const [index, { id, value }] of resource.body.entries()) {
      const known = allVariables(english.body[index].value);
      const unknown = allVariables(value).filter((name) => !known.includes(name));
      assert.deepEqual(unknown, [], id);
    }
  }
});

test("every file is among the languages that the app offers", () => {
  const offered = catalogOf("en").languages.map(({ tag }) => tag);
  assert.deepEqual(offered.sort(), [...LANGUAGE_TAGS].sort());
});

test("the window formats every message as Fluent's own library does", () => {
  for (const tag of LANGUAGE_TAGS) {
    useLanguage(catalogOf(tag));
    const resource = resourceOf(tag);
    const bundle = new FluentBundle(tag, { useIsolating: false });
    assert.deepEqual(bundle.addResource(resource), []);
    for (const { id, value: pattern } of resource.body) {
      const names = [...new Set(allVariables(pattern))];
      // Each variable in turn takes the count, while the others keep values that tell them apart.
      const others = Object.fromEntries(names.map((name, index) => [name, 500 + index]));
      const cases = names.flatMap((name) => COUNTS.map((count) => ({ ...others, [name]: count })));
      for (const values of [others, ...cases]) {
        assert.equal(t(id, values), bundle.formatPattern(pattern, values), `${tag} ${id}`);
      }
    }
  }
});

test("a count takes its singular or its plural, and is written plainly", () => {
  useLanguage(catalogOf("en"));
  assert.deepEqual(
    [0, 1, 2, 12345].map((count) => t("games-total", { count })),
    ["0 games", "1 game", "2 games", "12345 games"],
  );
});

test("a language can have more than two plural forms, and one for an exact number", () => {
  const forms = { 0: "нет партий", one: "партия", few: "партии", many: "партий" };
  const variants = Object.entries(forms).map(([key, pattern]) => {
    return { key, pattern, is_default: key === "many" };
  });
  useLanguage({ tag: "ru", messages: { "games-total": { selector: "count", variants } } });
  assert.deepEqual(
    [0, 21, 3, 11, 1.5].map((count) => t("games-total", { count })),
    ["нет партий", "партия", "партии", "партий", "партий"],
  );
});

test("the type of the keys is current", () => {
  const command = "UPDATE_BINDINGS=1 node --test tests/unit/words.test.js";
  const members = KEYS.map((key) => `\n  | "${key}"`).join("");
  const text = `// Generated from en.ftl by \`${command}\`.\n\nexport type Key =${members};\n`;
  const path = join(ROOT, "ui/types/words.d.ts");
  if (process.env.UPDATE_BINDINGS) writeFileSync(path, text);
  const stored = readFileSync(path, "utf8").replaceAll("\r\n", "\n");
  assert.ok(stored === text, `stale: run \`${command}\``);
});

test("every word is used, and every word that is used exists", () => {
  const used = usedKeys();
  const unused = KEYS.filter((key) => !used.has(key));
  const missing = [...used].filter((key) => !KEYS.includes(key));
  assert.deepEqual({ unused, missing }, { unused: [], missing: [] });
});

test("a web view that reaches nothing shows the English file's message", () => {
  useLanguage(catalogOf("en"));
  assert.ok(readFileSync(join(ROOT, "ui/js/too-old.js"), "utf8").includes(t("app-too_old")));
});

test("an area count in stones is half the points", () => {
  useLanguage(catalogOf("en"));
  const tallies = { black: { total: 185 }, white: { total: 183.5, komi: 7.5, handicap: 0 } };
  const text = describeChineseCount({ size: { columns: 19, rows: 19 } }, tallies);
  assert.equal(text, "Black 185, komi 3¾: Black wins by ¾");
});

test("sentences are joined with a space, except in Chinese and Japanese", () => {
  assert.equal(paragraph(["Black lives.", false, "", "Well done!"]), "Black lives. Well done!");
  assert.equal(
    paragraph(["黑棋活了。", null, "在 D4 做眼！", "好。"]),
    "黑棋活了。在 D4 做眼！好。",
  );
});

test("a record's date is put into words only if it names one real day", () => {
  useLanguage(catalogOf("de"));
  assert.equal(describeDay("1846-09-11"), "11.09.1846");
  for (const date of ["", "1846", "1846-09", "1846-09-11,14,15", "2023-02-30", "Spring 1846"])
    assert.equal(describeDay(date), date);
});
