/**
 * Computes the parts of the board's scene that give advice: hints and suggested moves.
 * @import { Color, Hint, Point, View } from "../../types/ipc"
 * @import { Scene, Suggestion } from "../board/scene.js"
 * @import { UiState } from "./ui-state.js"
 */

import { isSamePoint } from "../board/layout.js";
import { drawingMarks } from "./explanation.js";

/**
 * A hint first outlines a square with this many points a side, or two more on a large board. It is
 * not centred on the move.
 */
const HINT_AREA_SIDE = 3;
/** A suggested move that loses at least this many points is coloured as fair, and not as best. */
const FAIR_MOVE_MIN_LOSS_POINTS = 1;
/** A suggested move that loses at least this many points is coloured as poor. */
const POOR_MOVE_MIN_LOSS_POINTS = 3;

/** @type {(view: View, uiState: Partial<UiState>) => Hint[]} */
const visibleSuggestedMoves = ({ hints, studying }, { hint }) =>
  hints ? (hint === "move" ? hints.moves : []) : (studying?.analysis?.candidates ?? []);

/** @type {(view: View, uiState: Partial<UiState>, point: Point | null | undefined) => Hint | undefined} */
export const suggestedAt = (view, uiState, point) =>
  visibleSuggestedMoves(view, uiState).find(
    ({ variation }) => point && isSamePoint(variation[0], point),
  );

/** @type {(hints: Hint[], hint: Hint) => number} */
const pointsLostAgainstBest = ([best], hint) => Math.max(best.movers_lead - hint.movers_lead, 0);

/**
 * Formats how many points a suggested move loses against the best one. The best one gets an empty
 * string.
 * @param {Hint[]} hints
 * @param {Hint} hint
 */
export function describeLoss(hints, hint) {
  const points = pointsLostAgainstBest(hints, hint);
  if (hint === hints[0]) return "";
  return points < 0.05 ? "0" : `−${points.toFixed(points < 9.95 ? 1 : 0)}`;
}

/**
 * Outlines the area of a hint. From the hint's second step on it marks the stones that the hint is
 * about.
 * @param {View} view
 * @param {Partial<UiState>} uiState
 * @returns {Partial<Scene>}
 */
export function hintMarks({ hints, size }, { hint }) {
  const best = hints?.moves[0]?.variation[0];
  if (!hints || !best) return {};
  const hasMarks = hint !== "area" && hints.drawing.stones.length > 0;
  const marks = hasMarks ? drawingMarks(hints.drawing) : {};
  if (hint === "move") return marks;
  const side = size.columns > 9 ? HINT_AREA_SIDE + 2 : HINT_AREA_SIDE;
  /** @type {(line: number, lines: number) => number} */
  const first = (line, lines) => Math.max(Math.min(line - (line % side), lines - side), 0);
  const left = first(best.x, size.columns);
  const top = first(best.y, size.rows);
  const right = Math.min(left + side, size.columns);
  const bottom = Math.min(top + side, size.rows);
  const area = [
    { x: left, y: top },
    { x: right - 1, y: bottom - 1 },
  ];
  return { area, ...marks };
}

/**
 * Returns the discs for the suggested moves with their losses, and for an exercise's revealed
 * solution.
 * @param {View} view
 * @param {Partial<UiState>} uiState
 * @returns {Suggestion[]}
 */
export function suggestions(view, uiState) {
  const hints = visibleSuggestedMoves(view, uiState);
  /** @type {(hint: Hint) => Suggestion["tone"]} */
  const toneOf = (hint) =>
    pointsLostAgainstBest(hints, hint) < FAIR_MOVE_MIN_LOSS_POINTS
      ? "best"
      : pointsLostAgainstBest(hints, hint) < POOR_MOVE_MIN_LOSS_POINTS
        ? "fair"
        : "poor";
  const solution = view.practice?.solution ?? [];
  // If passing is correct, then almost every point is too, so none is marked.
  const right = solution.includes(null) ? [] : solution.flatMap((point) => point ?? []);
  return [
    ...right.map((point) => ({ point, text: "✓", tone: /** @type {const} */ ("best") })),
    ...hints.flatMap((hint) => {
      const [point] = hint.variation;
      return point ? { point, text: describeLoss(hints, hint) || "✓", tone: toneOf(hint) } : [];
    }),
  ];
}

/**
 * Turns a sequence of moves into numbered stones. A point that is played twice keeps its first
 * number.
 * @param {View} view
 * @param {(Point | null)[]} line
 */
export function variation({ to_move }, line) {
  return line.flatMap((point, index) => {
    if (!point || line.findIndex((move) => isSamePoint(move, point)) < index) return [];
    /** @type {Color} */
    const color = (to_move === "black") === (index % 2 === 0) ? "black" : "white";
    return { point, color, text: String(index + 1) };
  });
}
