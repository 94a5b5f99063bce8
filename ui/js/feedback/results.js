/**
 * Classifies the results of games and exercises, to choose their banner and their sound.
 * @import { View } from "../../types/ipc"
 */

import { describeRank, ownColor } from "../words.js";

/**
 * Returns how a finished game ended for the user. If two people share the screen, any win counts as
 * "won". A win that raises the rank is a "milestone".
 * @param {View} view
 * @returns {"won" | "milestone" | "lost" | "ended" | null}
 */
export function gameResultKind(view) {
  const { outcome } = view;
  const { rank_change } = view.rating;
  if (view.phase !== "finished" || !outcome) return null;
  if (outcome.kind !== "win") return "ended";
  if (outcome.winner !== (ownColor(view) ?? outcome.winner)) return "lost";
  const hasRisen =
    rank_change &&
    !rank_change.is_provisional &&
    rank_change.steps > 0 &&
    describeRank(rank_change.after) !== describeRank(rank_change.before);
  return hasRisen ? "milestone" : "won";
}

/**
 * Returns the result that was reached between two views, or null. Returning to an earlier result
 * does not count.
 * @param {View} view
 * @param {View} previous
 */
export function newResultKind(view, previous) {
  if (view.game_number !== previous.game_number) return null;
  const stage = view.practice?.stage;
  if (stage === "solved" || stage === "failed") {
    const hasPassedSet = stage === "solved" && view.practice?.result?.is_passed;
    return stage === previous.practice?.stage ? null : hasPassedSet ? "milestone" : stage;
  }
  return ["playing", "counting"].includes(previous.phase) && !previous.is_side_line
    ? gameResultKind(view)
    : null;
}
