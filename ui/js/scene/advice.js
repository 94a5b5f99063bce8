/**
 * What advice puts on the board: hints, candidates, and a mistake with its lines. All of it is pure.
 * @import { Color, Hint, Point, View, Why } from "../../types/ipc"
 * @import { Scene, Suggestion } from "../board/scene.js"
 * @import { Picks } from "./ui-state.js"
 */

import { indexOf, isSamePoint } from "../board/layout.js";

/** A hint's area is this many points each way, and is not centred on the move. */
const AREA = 3;
/** The losses from which a suggested move is shown as fair, and as poor. */
const [FAIR, POOR] = [1, 3];

/** @type {(view: View, picks: Partial<Picks>) => Hint[]} */
const suggested = ({ hints, analysis }, { hint }) =>
  hints.length ? (hint === "move" ? hints : []) : (analysis?.candidates ?? []);

/** @type {(view: View, picks: Partial<Picks>, point: Point | null | undefined) => Hint | undefined} */
export const suggestedAt = (view, picks, point) =>
  suggested(view, picks).find(({ variation }) => point && isSamePoint(variation[0], point));

/** @type {(hints: Hint[], hint: Hint) => number} */
const pointsBehind = ([best], hint) => Math.max(best.movers_lead - hint.movers_lead, 0);

/**
 * What a suggested move loses beside the best, for which it is empty.
 * @param {Hint[]} hints
 * @param {Hint} hint
 */
export function lossOf(hints, hint) {
  const points = pointsBehind(hints, hint);
  if (hint === hints[0]) return "";
  return points < 0.05 ? "0" : `−${points.toFixed(points < 9.95 ? 1 : 0)}`;
}

/** @param {View} view */
const mistakeAtCursor = ({ first_mistake, mistakes, node }) =>
  [first_mistake, ...(mistakes ?? [])].find((it) => it && it.node === node);

/** @param {Point[]} stones */
const marked = (stones) =>
  stones.map((point) => ({ point, mark: /** @type {const} */ ({ kind: "triangle" }) }));

/**
 * The area of a hint is lit, and from its second step the stones that it is about.
 * @param {View} view
 * @param {Partial<Picks>} picks
 * @returns {Partial<Scene>}
 */
export function hintMarks({ hints, hint_purpose, size }, { hint }) {
  const best = hints[0]?.variation[0];
  if (!best || hint === "move") return {};
  const stones = hint === "reason" ? (hint_purpose?.stones ?? []) : [];
  const side = size.columns > 9 ? AREA + 2 : AREA;
  /** @type {(line: number, lines: number) => number} */
  const first = (line, lines) => Math.max(Math.min(line - (line % side), lines - side), 0);
  const [left, top] = [first(best.x, size.columns), first(best.y, size.rows)];
  const [right, bottom] = [Math.min(left + side, size.columns), Math.min(top + side, size.rows)];
  const area = [
    { x: left, y: top },
    { x: right - 1, y: bottom - 1 },
  ];
  return { area, ...(stones.length > 0 && { marks: marked(stones) }) };
}

/**
 * The better move, and the stones that the sentence names. Where it is about land, that is tinted
 * in the place of the map.
 * @param {View} view
 * @param {Scene} scene
 * @param {Partial<Picks>} picks
 * @returns {Partial<Scene>}
 */
export function mistakeMarks(view, { map }, { tab }) {
  const [mistake, { swing, hints }] = [mistakeAtCursor(view), view];
  if (!mistake || tab !== "review" || hints.length) return {};
  const { finding, best } = mistake;
  const isOfLand = !finding || finding.theme === "border_left_open";
  return {
    marks: marked(finding?.stones ?? []),
    suggestions: best ? [{ point: best, text: "✓", tone: "best" }] : [],
    nextMoves: [],
    warnings: [],
    badges: [],
    ...(isOfLand && map && { losses: swing, map: { ...map, paint: null, borderWidth: 0 } }),
  };
}

/**
 * One moment of a mistake's line, with its stones numbered.
 * @param {View} view
 * @param {Why} why
 * @param {Scene} scene
 * @param {Partial<Picks>} picks
 * @returns {Partial<Scene>}
 */
export function frameOf(view, why, { map }, { line = "punishment", frame = 0 }) {
  const frames = why[line].slice(0, frame + 1);
  const { stones, land, dead, point } = frames[frames.length - 1];
  const numbers = Array(stones.length).fill(0);
  frames.forEach(({ point }, number) => point && (numbers[indexOf(view.size, point)] = number));
  const named = marked(mistakeAtCursor(view)?.finding?.stones ?? []);
  /** @type {(mark: { point: Point }) => boolean} */
  const stands = ({ point }) => {
    const index = indexOf(view.size, point);
    return stones[index] === view.stones[index] && !numbers[index];
  };
  return {
    stones,
    numbers,
    dead: map?.paint ? dead : [],
    lastMove: point,
    marks: named.filter(stands),
    map: map && { ...map, land },
  };
}

/**
 * The suggested moves with their losses, or else the right move of an exercise.
 * @param {View} view
 * @param {Partial<Picks>} picks
 * @returns {Suggestion[]}
 */
export function suggestions(view, picks) {
  const hints = suggested(view, picks);
  /** @type {(hint: Hint) => Suggestion["tone"]} */
  const toneOf = (hint) =>
    pointsBehind(hints, hint) < FAIR ? "best" : pointsBehind(hints, hint) < POOR ? "fair" : "poor";
  const solution = view.practice?.solution ?? [];
  // Where a pass is right, so is almost every point.
  const right = solution.includes(null) ? [] : solution.flatMap((point) => point ?? []);
  return [
    ...right.map((point) => ({ point, text: "✓", tone: /** @type {const} */ ("best") })),
    ...hints.flatMap((hint) => {
      const [point] = hint.variation;
      return point ? { point, text: lossOf(hints, hint) || "✓", tone: toneOf(hint) } : [];
    }),
  ];
}

/**
 * A point that is played twice keeps its first number.
 * @param {View} view
 * @param {(Point | null)[]} line
 */
export function variation({ to_move }, line) {
  return line.flatMap((point, index) => {
    if (!point || line.findIndex((it) => isSamePoint(it, point)) < index) return [];
    /** @type {Color} */
    const color = (to_move === "black") === (index % 2 === 0) ? "black" : "white";
    return { point, color, text: String(index + 1) };
  });
}
