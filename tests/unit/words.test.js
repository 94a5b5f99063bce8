import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGES, pickLanguage, t, useLanguage } from "../../ui/js/i18n.js";
import { describeInStones } from "../../ui/js/words.js";
import en from "../../ui/locales/en.js";

await useLanguage("en", []);

test("every language has the same keys, with the same places for values", async () => {
  // The plural is the last form, and the one that every language has.
  const places = (words) =>
    Object.entries(words).map(([key, text]) => [
      key,
      text
        .split("|")
        .at(-1)
        .match(/\{\w+\}/g)
        ?.sort(),
    ]);
  for (const { tag } of LANGUAGES) {
    const { default: words } = await import(`../../ui/locales/${tag}.js`);
    assert.deepEqual(places(words), places(en));
  }
});

test("a count takes its singular or its plural", () => {
  assert.deepEqual(
    [0, 1, 2].map((count) => t("games-total", { count })),
    ["0 games", "1 game", "2 games"],
  );
});

test("every word is used", () => {
  const folder = new URL("../../ui/", import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((it) =>
    /^(js.*\.js|index\.html|types.*ts)$/.test(it),
  );
  const source = files.map((file) => readFileSync(new URL(file, folder), "utf8")).join();
  // A key such as `zone-${zone}` is put together, from a name that the code or Rust's types must hold.
  const templates = [...source.matchAll(/`(\w+-\w*)\$\{[^}]+\}(\w*)`/g)].map(
    ([, head, tail]) => new RegExp(`^${head}(.+)${tail}$`),
  );
  const course = new URL("../src-tauri/crates/learn/data/course/", folder);
  const chapters = readdirSync(course).map((file) => {
    const text = readFileSync(new URL(file, course), "utf8");
    return [...text.matchAll(/^id = "(\w+)"$/gm)].map(([, id]) => id);
  });
  const keysOf = (id) => ["title", "show", "ask"].map((it) => `lesson-${id}_${it}`);
  const ANSWERS = { whose: "black white", who_leads: "black white", is_alive: "alive dead" };
  for (const task of ["may_play", "is_real_eye", "is_caught", "is_over"]) ANSWERS[task] = "yes no";
  const lessonKeys = [
    ...chapters.flatMap(([id, ...lessons]) => [`chapter-${id}`, ...lessons.flatMap(keysOf)]),
    ...Object.entries(ANSWERS).flatMap(([task, words]) =>
      words.split(" ").flatMap((it) => [`answer-${it}`, `truth-${task}_${it}`]),
    ),
  ];
  assert.deepEqual(
    lessonKeys.filter((key) => !(key in en)),
    [],
  );
  const names = new Set([
    ...source.match(/\w+/g),
    "classic-easy",
    "classic-medium",
    "classic-hard",
  ]);
  const isUsed = (key) =>
    source.includes(`"${key}"`) ||
    lessonKeys.includes(key) ||
    templates.some((it) => names.has(it.exec(key)?.[1]));
  assert.deepEqual(
    Object.keys(en).filter((key) => !isUsed(key)),
    [],
  );
  assert.equal(isUsed("zone-nowhere_at_all"), false);
});

test("the language follows the system unless one is chosen", () => {
  assert.equal(pickLanguage(null, ["fr-FR", "zh-CN", "en"]).tag, "zh-Hans");
  assert.equal(pickLanguage("en", ["zh-CN"]).tag, "en");
  for (const tag of ["zh-TW", "zh_HK.UTF-8", "zh-Hant-CN"])
    assert.equal(pickLanguage(null, [tag]).tag, "zh-Hant");
  assert.equal(pickLanguage(null, ["zh-Hans-HK"]).tag, "zh-Hans");
  assert.equal(pickLanguage("xx", ["C"]).tag, "en");
});

test("an area count in stones is half the points", () => {
  const tallies = { black: { total: 185 }, white: { total: 183.5, komi: 7.5, handicap: 0 } };
  const text = describeInStones({ size: { columns: 19, rows: 19 } }, { tallies });
  assert.equal(text, "Black 185, komi 3¾: Black wins by ¾");
});
