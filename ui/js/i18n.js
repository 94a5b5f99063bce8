/**
 * The texts of the user's language. They are written in the Fluent files of the `dipan-words`
 * crate, which parses them and hands the window a catalog.
 * @import { Catalog, Pattern } from "../types/ipc"
 */

/** @typedef {import("../types/words").Key} Key The id of a message in the Fluent files. */

/** @type {Catalog} The language in use. */
export let language;
/** @type {Intl.PluralRules} */
let pluralRules;

/**
 * Makes `t` use that catalog. While the tag stays the same, `language` stays the same object.
 * @param {Catalog} catalog
 */
export function useLanguage(catalog) {
  if (catalog.tag === language?.tag) return;
  language = catalog;
  pluralRules = new Intl.PluralRules(catalog.tag);
}

/**
 * Gives a message in the user's language.
 * @param {Key} key
 * @param {Record<string, unknown>} [values] What to put in place of each `{ $variable }`.
 */
export const t = (key, values = {}) => format(language.messages[key] ?? key, values);

/**
 * Joins the sentences that are not empty. Chinese and Japanese put no space after a full stop.
 * @param {unknown[]} sentences
 */
export const paragraph = (sentences) =>
  sentences
    .filter(Boolean)
    .join(" ")
    .replaceAll(/([。！？]) /g, "$1");

/**
 * @param {Pattern} pattern
 * @param {Record<string, unknown>} values
 * @returns {string}
 */
function format(pattern, values) {
  if (typeof pattern === "string") return pattern;
  if (Array.isArray(pattern)) return pattern.map((part) => format(part, values)).join("");
  if ("variable" in pattern) return String(values[pattern.variable]);
  const value = values[pattern.selector];
  const keys = [String(value), pluralRules.select(Number(value))];
  const variant =
    pattern.variants.find(({ key }) => keys.includes(key)) ??
    pattern.variants.find(({ is_default }) => is_default);
  return format(variant?.pattern ?? "", values);
}
