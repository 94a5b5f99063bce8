/**
 * Describes in words whose turn it is and how far the game has come.
 * @import { View } from "../../types/ipc"
 */

import { t } from "../i18n.js";
import { exerciseTitle } from "../learn/sentences.js";
import { effectiveSettings } from "../visibility.js";
import { colorName, describeOutcome, describeResult, ownColor } from "../words.js";

/** @param {View} view */
export function statusLine(view) {
  if (view.practice) return exerciseTitle(view.practice);
  if (view.phase === "studying") return t("status-studying");
  if (view.outcome) return describeResult(view, view.outcome);
  if (view.phase === "paused" || view.phase === "counting") return t(`status-${view.phase}`);
  if (view.stones_to_place > 0) return t("status-placing", { stones: view.stones_to_place });
  if (view.playing?.is_thinking) return t("status-thinking");
  if (view.recorded_outcome && !view.recording) return t("status-record_end");
  if (ownColor(view) && view.can_play) return t("status-your_turn");
  return t("status-to_move", { color: colorName(view.to_move) });
}

/** @param {View} view */
export function progressLines({ move_number, recorded_outcome, count, setup, phase }) {
  if (phase === "counting") return [];
  const parts = move_number ? [t("status-move", { number: move_number })] : [];
  if (setup.capture_goal) parts.push(t("status-capture_goal", { stones: setup.capture_goal }));
  // The recorded result is added here only when the score's headline is hidden or shows a count
  // instead.
  if (recorded_outcome && (count?.outcome || !effectiveSettings().situation_bar)) {
    parts.push(t("status-recorded", { outcome: describeOutcome(recorded_outcome) }));
  }
  return parts;
}

/**
 * Tells whether the board shows a record to step through, and not a game to play on.
 * @param {View} view
 */
export const isViewingRecord = ({ phase, recorded_outcome, recording }) =>
  phase === "studying" || (phase === "playing" && recorded_outcome !== null && !recording);
