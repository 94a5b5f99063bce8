/**
 * Draws an explained move on the position before it, and the replay of its two lines.
 * @import { Drawing, ExplanationView, Point, ReplayView, View } from "../../types/ipc"
 * @import { Badge, Scene } from "../board/scene.js"
 * @import { UiState } from "./ui-state.js"
 */

import { indexOf, isSamePoint } from "../board/layout.js";
import { eyeBadges, marksOn, numberedLiberties } from "./group-answer.js";

/**
 * Returns the explanation that the user has asked for, or on the Review tab the current move's.
 * @param {View} view
 * @param {Partial<UiState>} uiState
 */
export function shownExplanation({ studying, hints, group }, { tab, pickedStone }) {
  const isLesson = tab === "review" && studying?.pupil;
  const isWanted = studying?.has_question || studying?.explanation?.replay || isLesson;
  return (isWanted && !hints && !group && !pickedStone && studying?.explanation) || null;
}

/**
 * Marks the stones at stake, with their eyes, liberties or cutting point.
 * @param {Drawing} drawing
 * @returns {Pick<Scene, "marks" | "badges">}
 */
export function drawingMarks({ stones, others, eyes, liberties, rivals_liberties, cut }) {
  return {
    marks: [
      ...marksOn(stones, "triangle"),
      ...marksOn(others, "square"),
      ...marksOn(cut ? [cut] : [], "cross"),
    ],
    badges: [...eyes.flatMap(eyeBadges), ...numberedLiberties(liberties, rivals_liberties)],
  };
}

/**
 * Shows the move and the better one on the position before them. The map is of the position after,
 * so it is left out, and the land that the move gave away is tinted instead.
 * @param {ExplanationView} explanation
 * @param {Scene} scene
 * @returns {Partial<Scene>}
 */
export function explanationScene({ stones, drawing, point, color, better, loss, swing }, { map }) {
  const { marks, badges } = drawingMarks(drawing);
  return {
    stones,
    marks,
    badges: badges?.filter((badge) => ![point, better].some((at) => isSamePoint(at, badge.point))),
    lastMove: null,
    numbers: undefined,
    variation: point ? [{ point, color, text: loss === null ? "✓" : "?" }] : [],
    suggestions: better ? [{ point: better, text: "✓", tone: "best" }] : [],
    losses: swing || undefined,
    map: map && { ...map, paint: null, borderWidth: 0 },
  };
}

/**
 * Returns one position of a line, with its moves numbered.
 * @param {ReplayView} replay
 * @param {Scene} scene
 * @param {Partial<UiState>} uiState
 * @returns {Partial<Scene>}
 */
export function replayScene(replay, { size, map }, { line = "played", frame = 0 }) {
  const frames = replay[line].slice(0, frame + 1);
  const { stones, land, dead, point, drawing } = frames[frames.length - 1];
  const numbers = Array(stones.length).fill(0);
  frames.forEach(({ point }, number) => point && (numbers[indexOf(size, point)] = number));
  const { marks = [], badges } = drawingMarks(drawing);
  /** @param {Point} stone */
  const isMarked = (stone) => marks.some((mark) => isSamePoint(mark.point, stone));
  return {
    stones,
    numbers,
    // The stones at stake keep their marks, and the captions tell what becomes of them.
    dead: map?.paint ? dead.filter((stone) => !isMarked(stone)) : [],
    lastMove: point,
    marks: marks.filter(({ point }) => !numbers[indexOf(size, point)]),
    // The moves are numbered here, so a lone liberty is only a dot.
    badges: drawing.liberties.length === 1 ? badges?.map(withoutNumber) : badges,
    map: map && { ...map, land },
  };
}

/** @type {(badge: Badge) => Badge} */
const withoutNumber = (badge) => (badge.tone === "danger" ? { ...badge, text: "" } : badge);
