/**
 * What is always in sight: the turn and the players.
 * @import { View } from "../../types/ipc"
 */

import { create, one, setText } from "../dom.js";
import { t } from "../i18n.js";
import { practiceTitle } from "../learn/practice.js";
import { onChange, shownSettings } from "../state.js";
import { COLORS, colorName, describeOutcome, playerName } from "../words.js";

export function mountStatus() {
  one("#turn").append(create("b", {}), create("small", {}));
  onChange((view) => {
    setText("#turn b", headline(view));
    setText("#turn small", progress(view));
    for (const color of COLORS) {
      const card = `#player-${color}`;
      one(card).classList.toggle(
        "to-move",
        ["playing", "studying"].includes(view.phase) && view.to_move === color,
      );
      setText(`${card} .name`, playerName(view, color));
      setText(
        `${card} .prisoners`,
        t("player.prisoners", { stones: view.players[color].prisoners }),
      );
    }
  });
}

/** @param {View} view */
export function headline(view) {
  if (view.practice) return practiceTitle(view.practice);
  if (view.phase === "studying") return t("status.studying");
  if (view.outcome) return describeOutcome(view.outcome);
  if (view.phase === "paused" || view.phase === "counting") return t(`status.${view.phase}`);
  if (view.stones_to_place > 0) return t("status.placing", { stones: view.stones_to_place });
  if (view.thinking) return t("status.thinking");
  if (view.recorded_outcome) return t("status.record_end");
  const isAlone = COLORS.some((color) => view.players[color].seat.kind !== "person");
  if (isAlone && view.can_play) return t("status.your_turn");
  return t("status.to_move", { color: colorName(view.to_move) });
}

/** @param {View} view */
function progress({ move_number, last_move, recorded_outcome, count, practice, setup }) {
  if (practice) return `${practice.index + 1} / ${practice.total}`;
  const parts = [move_number ? t("status.move", { number: move_number }) : t("status.no_moves")];
  if (setup.capture_goal) parts.push(t("status.capture_goal", { stones: setup.capture_goal }));
  // The situation bar tells it, unless that is hidden or has a count of its own to tell.
  if (recorded_outcome && (count?.outcome || !shownSettings().situation_bar)) {
    parts.push(t("status.recorded", { outcome: describeOutcome(recorded_outcome) }));
  } else if (last_move && !last_move.point) {
    parts.push(t("status.passed", { color: colorName(last_move.color) }));
  }
  return parts.join(" · ");
}
