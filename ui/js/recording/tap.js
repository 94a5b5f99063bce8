/**
 * Turns a tap on the board into a command while a game is being recorded.
 * @import { Command, Point, View } from "../../types/ipc"
 * @import { UiState } from "../scene/ui-state.js"
 */

import { indexOf } from "../board/layout.js";
import { isCorrecting } from "../scene/scene.js";

/**
 * Returns the command for a tap. During a correction, a tap on a stone goes back to the move that
 * placed it.
 * @param {View} view
 * @param {UiState} uiState
 * @param {Point} point
 * @returns {Command}
 */
export function commandForRecordingTap(view, uiState, point) {
  if (!isCorrecting(view, uiState)) return { type: "play", point };
  const number = view.move_numbers[indexOf(view.size, point)];
  if (number) return { type: "browse", to: { kind: "move", number } };
  return uiState.correction === "move"
    ? { type: "edit", edit: { kind: "replace_move", point } }
    : { type: "play", point };
}
