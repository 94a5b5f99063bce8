/**
 * What a record's author has put on the board, and the letters of its variations.
 * @import { Point, View } from "../../types/ipc"
 * @import { Scene } from "../board/scene.js"
 * @import { Picks } from "./ui-state.js"
 */

import { isSamePoint } from "../board/layout.js";

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/**
 * A variation whose point the author has labelled goes by that label, which the comment will use.
 * @param {View} view
 */
export function letteredBranches({ reading, marks }) {
  const labels = marks.flatMap(({ point, mark }) => ("text" in mark ? { point, ...mark } : []));
  const free = ALPHABET.filter((it) => !labels.some(({ text }) => text.toUpperCase() === it));
  return reading.branches.map((branch) => {
    const given = labels.find(({ point }) => isSamePoint(point, branch.point));
    return { ...branch, letter: given?.text ?? free.shift() ?? "?" };
  });
}

/**
 * @param {View} view
 * @param {Partial<Picks>} picks
 * @returns {Partial<Scene>}
 */
export function authoredMarks(view, { tab, guess }) {
  if (view.practice) return {};
  const { arrows, lines, selected, dimmed, visible, territory } = view.reading.markup;
  const drawn = { arrows, lines, chosen: selected, dimmed };
  if (tab !== "record" || view.count) return drawn;

  const isBare = (/** @type {Point} */ at) => !view.marks.some((it) => isSamePoint(it.point, at));
  const letters = (guess ? [] : letteredBranches(view)).flatMap(({ point, letter: text }) =>
    point && isBare(point) ? { point, mark: /** @type {const} */ ({ kind: "label", text }) } : [],
  );
  const settled = /** @type {const} */ (["black", "white"]).flatMap((color) =>
    territory[color].map((point) => ({ point, color })),
  );
  // Whoever plays on needs the whole board.
  const isCropped = visible.length > 0 && (view.phase === "studying" || !view.is_side_line);
  return {
    ...drawn,
    marks: [...view.marks, ...letters],
    ...(guess && { nextMoves: [] }),
    ...(settled.length > 0 && { settled }),
    ...(view.reading.agreed && { dead: view.reading.agreed.dead }),
    ...(isCropped && { visible, frame: cornersOf(visible) }),
  };
}

/** @type {(points: Point[]) => [Point, Point]} */
function cornersOf(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  /** @param {(...values: number[]) => number} most */
  const corner = (most) => ({ x: most(...xs), y: most(...ys) });
  return [corner(Math.min), corner(Math.max)];
}
