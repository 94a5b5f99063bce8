/**
 * Moves a cursor over a board by the arrow keys.
 * @import { Point, Size } from "../../types/ipc"
 */

import { clamp } from "./layout.js";

/**
 * Gives the step across and down for each arrow key.
 * @type {Record<string, [number, number] | undefined>}
 */
export const STEP_BY_ARROW_KEY = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Tells where a key takes the cursor, and whether it chooses that point. The first key only puts the
 * cursor on its starting point. It returns null for a key that has no meaning on a board.
 * @param {KeyboardEvent} event
 * @param {Size} size
 * @param {Point | null} cursor
 * @param {Point} start
 */
export function cursorAfterKey(event, { columns, rows }, cursor, start) {
  const step = STEP_BY_ARROW_KEY[event.key];
  if (!step && event.key !== "Enter" && event.key !== " ") return null;
  event.preventDefault();
  const [across, down] = (cursor && step) ?? [0, 0];
  const { x, y } = cursor ?? start;
  const point = { x: clamp(x + across, 0, columns - 1), y: clamp(y + down, 0, rows - 1) };
  return { point, isChosen: Boolean(cursor) && !step };
}
