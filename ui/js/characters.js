/**
 * The opponents' characters. Each stands for a few neighbouring ranks.
 * @import { Level, Rank } from "../types/ipc"
 */

/** Each with the strongest kyu that it plays at. */
const KYU_CHARACTERS = /** @type {const} */ ([
  ["rabbit", 22],
  ["frog", 19],
  ["mouse", 16],
  ["otter", 13],
  ["fox", 10],
  ["crane", 7],
  ["panda", 4],
  ["tiger", 1],
]);

/** @typedef {(typeof KYU_CHARACTERS)[number][0] | "chick" | "dragon" | "owl"} Character */

/** @type {Record<Level, Character | undefined>} */
const NAMED = { "first-day": "chick", teacher: "owl" };

/**
 * The levels that search, above the last rank. They are one character, told apart by a numeral.
 * @type {Record<Level, string | undefined>}
 */
export const DRAGONS = { 10: "I", 11: "II", 12: "III", 13: "IV", max: "V" };

/**
 * The rank in a level's name, such as `15k`.
 * @param {Level} level
 * @returns {Rank | undefined}
 */
export function rankIn(level) {
  return /^\d+k$/.test(level) ? { grade: "kyu", number: parseInt(level) } : undefined;
}

/**
 * The Classic levels have none.
 * @param {Level} level
 * @returns {Character | undefined}
 */
export function characterOf(level) {
  const rank = rankIn(level);
  if (!rank) return level in DRAGONS ? "dragon" : NAMED[level];
  return KYU_CHARACTERS.find(([, strongest]) => rank.number >= strongest)?.[0];
}
