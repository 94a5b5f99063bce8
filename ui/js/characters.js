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
const CHARACTER_BY_NAMED_LEVEL = { "first-day": "chick", teacher: "owl", max: "dragon" };

/**
 * Parses the rank in a level's name, such as `15k` or `3d`. Other levels give undefined.
 * @param {Level} level
 * @returns {Rank | undefined}
 */
export function parseRank(level) {
  if (!/^\d+[kd]$/.test(level)) return undefined;
  return { grade: level.endsWith("k") ? "kyu" : "dan", number: parseInt(level) };
}

/**
 * Returns the character that represents a level. The Classic levels have none.
 * @param {Level} level
 * @returns {Character | undefined}
 */
export function characterOf(level) {
  const rank = parseRank(level);
  if (!rank) return CHARACTER_BY_NAMED_LEVEL[level];
  if (rank.grade === "dan") return "dragon";
  return KYU_CHARACTERS.find(([, strongest]) => rank.number >= strongest)?.[0];
}
