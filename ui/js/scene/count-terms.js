/**
 * Splits a count into terms, such as territory and komi, and finds the points that each term
 * includes.
 * @import { ByColor, Color, Point, Scoring, Tally, View } from "../../types/ipc"
 */

import { pointOf } from "../board/layout.js";
import { colorOf } from "../board/stones.js";

/** @typedef {keyof Tally | "settled" | "expected" | "estimate"} Term */

/** @type {Record<Scoring, (keyof Tally)[]>} */
const TERMS_BY_RULES = {
  area: ["stones", "territory", "komi", "handicap", "total"],
  territory: ["territory", "prisoners", "dead", "komi", "total"],
};

/**
 * Returns each term of the count with both colours' points. The last term is the total. While
 * borders are still open, the total is the estimate, split into settled and expected points.
 * @param {View} view
 * @returns {({ term: Term } & ByColor<number>)[]}
 */
export function termsOf({ count, scoring, ledger: { sides }, land }) {
  if (!count) return [];
  const { tallies } = count;
  /** @type {(term: Term, points: (color: Color) => number) => { term: Term } & ByColor<number>} */
  const line = (term, points) => ({ term, black: points("black"), white: points("white") });
  if (count.outcome) {
    const isUnused = (/** @type {keyof Tally} */ term) =>
      (term === "handicap" || term === "komi") && !tallies.white[term];
    const terms = TERMS_BY_RULES[scoring].filter((term) => !isUnused(term));
    return terms.map((term) => line(term, (color) => tallies[color][term]));
  }
  /** @param {Color} color */
  const expected = (color) => (land ? sides[color].total - tallies[color].total : 0);
  return [
    line("settled", (color) => tallies[color].total - sides[color].komi),
    line("expected", expected),
    line("komi", (color) => sides[color].komi),
    line("estimate", (color) => tallies[color].total + expected(color)),
  ];
}

/**
 * Returns the points that a term includes, each with the colour that it counts for. A term such as
 * komi gives null.
 * @param {View} view
 * @param {Term} term
 * @returns {{ point: Point, color: Color }[] | null}
 */
export function pointsOfTerm({ count, stones, owners, size, scoring }, term) {
  if (!count || !["stones", "territory", "dead", "settled", "expected"].includes(term)) return null;
  return [...count.settled].flatMap((settled, index) => {
    const owner = term === "expected" ? owners[index] : settled;
    if (!"BW".includes(owner)) return [];
    /** @type {Color} */
    const color = owner === "B" ? "black" : "white";
    const isLiving = stones[index] !== "." && colorOf(stones[index]) === color;
    const scores = !isLiving || scoring === "area";
    /** @type {Partial<Record<Term, boolean>>} */
    const counts = {
      stones: isLiving,
      territory: !isLiving,
      dead: !isLiving && stones[index] !== ".",
      settled: scores,
      expected: scores && settled === ".",
    };
    return counts[term] ? { point: pointOf(size, index), color } : [];
  });
}
