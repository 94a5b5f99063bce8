/**
 * What a tap on the board does while a game is recorded.
 * @import { Command, Point, View } from "../../types/ipc"
 * @import { Picks } from "../scene/ui-state.js"
 */

import { indexOf } from "../board/layout.js";
import { isCorrecting } from "../scene/scene.js";

/**
 * While correcting, a stone leads back to the move that put it there.
 * @param {View} view
 * @param {Picks} picks
 * @param {Point} point
 * @returns {Command}
 */
export function recordingTap(view, picks, point) {
  if (!isCorrecting(view, picks)) return { type: "play", point };
  const number = view.move_numbers[indexOf(view.size, point)];
  if (number) return { type: "browse", to: { kind: "move", number } };
  return picks.correction === "move"
    ? { type: "edit", edit: { kind: "replace_move", point } }
    : { type: "play", point };
}
