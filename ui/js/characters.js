/**
 * Maps the computer's levels to cartoon characters. Each character covers a few neighbouring ranks.
 * @import { Level, Rank } from "../types/ipc"
 */

/** Lists the characters of the kyu ranks, each with the strongest rank that it covers. */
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
const CHARACTER_BY_NAMED_LEVEL = { "first-day": "chick", teacher: "owl" };

/**
 * Gives the numeral after the name of each level above the kyu ranks. These levels all share the
 * dragon character.
 * @type {Record<Level, string | undefined>}
 */
export const DRAGON_NUMERAL_BY_LEVEL = { 10: "I", 11: "II", 12: "III", 13: "IV", max: "V" };

/**
 * Parses the rank in a level's name, such as `15k`. Other levels give undefined.
 * @param {Level} level
 * @returns {Rank | undefined}
 */
export function parseKyuRank(level) {
  return /^\d+k$/.test(level) ? { grade: "kyu", number: parseInt(level) } : undefined;
}

/**
 * Returns the character that represents a level. The Classic levels have none.
 * @param {Level} level
 * @returns {Character | undefined}
 */
export function characterOf(level) {
  const rank = parseKyuRank(level);
  if (!rank) return level in DRAGON_NUMERAL_BY_LEVEL ? "dragon" : CHARACTER_BY_NAMED_LEVEL[level];
  return KYU_CHARACTERS.find(([, strongest]) => rank.number >= strongest)?.[0];
}
