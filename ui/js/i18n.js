import en from "../locales/en.js";
import ja from "../locales/ja.js";
import ko from "../locales/ko.js";
import zhHans from "../locales/zh-Hans.js";
import zhHant from "../locales/zh-Hant.js";
import { all } from "./dom.js";

/** @typedef {keyof typeof en} Key */

/** `countsInStones`: area counts are also given in 子, which are worth two points. */
export const LANGUAGES = [
  { tag: "en", name: "English", words: en, countsInStones: false },
  { tag: "zh-Hans", name: "简体中文", words: zhHans, countsInStones: true },
  { tag: "zh-Hant", name: "繁體中文", words: zhHant, countsInStones: true },
  { tag: "ja", name: "日本語", words: ja, countsInStones: false },
  { tag: "ko", name: "한국어", words: ko, countsInStones: false },
];

export let language = LANGUAGES[0];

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
 * Switches language, and fills in the page's `data-text` and `data-label` attributes.
 * @param {string | null} chosen Null follows the system.
 */
export function setLanguage(chosen) {
  language = pickLanguage(chosen, navigator.languages);
  document.documentElement.lang = language.tag;
  for (const element of all("[data-text]")) {
    const text = t(/** @type {Key} */ (element.dataset.text));
    if (element.textContent !== text) element.textContent = text;
  }
  for (const element of all("[data-label]")) {
    const label = t(/** @type {Key} */ (element.dataset.label));
    element.setAttribute("aria-label", label);
    if (element.matches("button, [type=radio]")) element.title = label;
    if (element instanceof HTMLTextAreaElement) element.placeholder = label;
  }
}

/**
 * @param {Key} key
 * @param {Record<string, unknown>} [values] For the `{name}` places in the text.
 */
export function t(key, values = {}) {
  return language.words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
