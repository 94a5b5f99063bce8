/**
 * What a tap on the board does while a game is recorded.
 * @import { Command, Point, View } from "../../types/ipc"
 * @import { Picks } from "../table/picks.js"
 */

import { indexOf } from "../board/layout.js";

/** @type {(view: View, picks: Partial<Picks>) => boolean} */
export const isCorrecting = ({ recording, is_at_end }, { correction }) =>
  Boolean(recording) && (!is_at_end || Boolean(correction));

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
