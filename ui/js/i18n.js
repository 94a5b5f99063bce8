/** @typedef {keyof typeof import("../locales/en.js").default} Key */

/** `countsInStones`: area counts are given in 子, which are worth two points. */
export const LANGUAGES = [
  { tag: "en", name: "English", countsInStones: false },
  { tag: "zh-Hans", name: "简体中文", countsInStones: true },
  { tag: "zh-Hant", name: "繁體中文", countsInStones: true },
  { tag: "ja", name: "日本語", countsInStones: false },
  { tag: "ko", name: "한국어", countsInStones: false },
];

export let language = LANGUAGES[0];
let wanted = language;
/** @type {Record<Key, string>} */
let words;

/**
 * @param {string | null} chosen
 * @param {readonly string[]} systemTags The system's languages, best first.
 */
export function pickLanguage(chosen, systemTags) {
  const wanted = (chosen ? [chosen, ...systemTags] : systemTags).map((tag) => {
    const [primary, ...rest] = tag.toLowerCase().split(/[-_.]/);
    if (primary !== "zh") return primary;
    return ["hant", "tw", "hk", "mo"].includes(rest[0]) ? "zh-Hant" : "zh-Hans";
  });
  const known = wanted.flatMap((tag) => LANGUAGES.filter((it) => it.tag === tag));
  return known[0] ?? LANGUAGES[0];
}

/**
 * Loads a language's words, and gives the tag of the one in use.
 * @param {string | null} chosen Null follows the system.
 * @param {readonly string[]} systemTags
 */
export async function useLanguage(chosen, systemTags) {
  const next = (wanted = pickLanguage(chosen, systemTags));
  if (words && next === language) return language.tag;
  const loaded = await import(`../locales/${next.tag}.js`);
  if (next === wanted) [language, words] = [next, loaded.default];
  return language.tag;
}

/**
 * A text that depends on `{count}` has its singular and its plural, with `|` between them.
 * @param {Key} key
 * @param {Record<string, unknown>} [values] For the `{name}` places in the text.
 */
export function t(key, values = {}) {
  const [one, other] = words[key].split("|");
  const isPlural =
    other && new Intl.PluralRules(language.tag).select(Number(values.count)) !== "one";
  return (isPlural ? other : one).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * The texts whose keys begin so, with their places unfilled.
 * @param {string[]} starts
 */
export const textsOf = (starts) =>
  Object.fromEntries(
    Object.entries(words).filter(([key]) => starts.some((it) => key.startsWith(it))),
  );
