/**
 * Computes the parts of the board's scene that come from a game record: its markup, and a letter
 * for each variation.
 * @import { Point, View } from "../../types/ipc"
 * @import { Scene } from "../board/scene.js"
 * @import { UiState } from "./ui-state.js"
 */

import { isSamePoint } from "../board/layout.js";

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/**
 * Gives each variation a letter. If the author labelled its point, that label is used, since the
 * comment may refer to it.
 * @param {View} view
 */
export function letteredBranches({ annotations, marks }) {
  const labels = marks.flatMap(({ point, mark }) => ("text" in mark ? { point, ...mark } : []));
  const free = ALPHABET.filter(
    (letter) => !labels.some(({ text }) => text.toUpperCase() === letter),
  );
  return annotations.branches.map((branch) => {
    const given = labels.find(({ point }) => isSamePoint(point, branch.point));
    return { ...branch, letter: given?.text ?? free.shift() ?? "?" };
  });
}

/**
 * @param {View} view
 * @param {Partial<UiState>} uiState
 * @returns {Partial<Scene>}
 */
export function recordMarkup(view, { tab, guess }) {
  if (view.practice) return {};
  const { arrows, lines, selected, dimmed, visible, territory } = view.annotations.markup;
  const drawn = { arrows, lines, chosen: selected, dimmed };
  if (tab !== "record" || view.count) return drawn;

  const isUnmarked = (/** @type {Point} */ at) =>
    !view.marks.some((marked) => isSamePoint(marked.point, at));
  const letters = (guess ? [] : letteredBranches(view)).flatMap(({ point, letter: text }) =>
    point && isUnmarked(point)
      ? { point, mark: /** @type {const} */ ({ kind: "label", text }) }
      : [],
  );
  const settled = /** @type {const} */ (["black", "white"]).flatMap((color) =>
    territory[color].map((point) => ({ point, color })),
  );
  // The record's cropping is ignored once the user plays their own moves, which need the whole
  // board.
  const isCropped = visible.length > 0 && (view.phase === "studying" || !view.is_side_line);
  return {
    ...drawn,
    marks: [...view.marks, ...letters],
    ...(guess && { nextMoves: [] }),
    ...(settled.length > 0 && { settled }),
    ...(view.annotations.agreed && { dead: view.annotations.agreed.dead }),
    ...(isCropped && { visible, frame: cornersOf(visible) }),
  };
}

/** @type {(points: Point[]) => [Point, Point]} */
function cornersOf(points) {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  /** @param {(...values: number[]) => number} extreme */
  const corner = (extreme) => ({ x: extreme(...xs), y: extreme(...ys) });
  return [corner(Math.min), corner(Math.max)];
}
