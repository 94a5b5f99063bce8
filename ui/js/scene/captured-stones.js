/**
 * Tracks the stones that are captured during a lesson's demonstration. They stay faintly visible,
 * because the lesson's text refers to them.
 * @import { View } from "../../types/ipc"
 * @import { Scene } from "../board/scene.js"
 */

import { indexOf, pointAtIndex } from "../board/layout.js";
import { colorOf } from "../board/stones.js";

/**
 * @param {NonNullable<Scene["captured"]>} captured The stones that were captured up to the previous
 *   view.
 * @param {View} view
 * @param {View} previous
 */
export function capturedInDemonstration(captured, view, previous) {
  const { practice, size, stones } = view;
  const isSameDemonstration =
    practice?.guidance === "demonstrated" &&
    previous.practice?.guidance === "demonstrated" &&
    view.game_number === previous.game_number &&
    view.move_number >= previous.move_number;
  if (!isSameDemonstration) return [];
  const taken = [...previous.stones].flatMap((letter, index) =>
    letter !== "." && stones[index] === "."
      ? {
          point: pointAtIndex(size, index),
          color: colorOf(letter),
          number: previous.move_numbers[index],
        }
      : [],
  );
  return [...captured.filter(({ point }) => stones[indexOf(size, point)] === "."), ...taken];
}
