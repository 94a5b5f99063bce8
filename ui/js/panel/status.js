/**
 * What is always in sight: the turn, the players, and the situation bar.
 * @import { View } from "../../types/ipc"
 */

import { create, one, setText } from "../dom.js";
import { t } from "../i18n.js";
import { practiceTitle } from "../learn/practice.js";
import { onChange, shownSettings } from "../state.js";
import {
  COLORS,
  colorName,
  describeLead,
  describeOutcome,
  playerName,
  roundPoints,
} from "../words.js";

/** Each end of the bar keeps this much room for its figure. */
const SMALLEST_SHARE = 0.16;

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
    one("#situation").hidden = !shownSettings().situation_bar;
    showSituation(view);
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
  const isAlone = COLORS.some((color) => view.players[color].seat.kind !== "person");
  if (isAlone && view.can_play) return t("status.your_turn");
  return t("status.to_move", { color: colorName(view.to_move) });
}

/** @param {View} view */
function progress({ move_number, last_move, recorded_outcome, practice, setup }) {
  if (practice) return `${practice.index + 1} / ${practice.total}`;
  const parts = [move_number ? t("status.move", { number: move_number }) : t("status.no_moves")];
  if (setup.capture_goal) parts.push(t("status.capture_goal", { stones: setup.capture_goal }));
  if (recorded_outcome) {
    parts.push(t("status.recorded", { outcome: describeOutcome(recorded_outcome) }));
  } else if (last_move && !last_move.point) {
    parts.push(t("status.passed", { color: colorName(last_move.color) }));
  }
  return parts.join(" · ");
}

/** @param {View} view */
function showSituation({ estimate, count, map_source }) {
  one("#situation").classList.toggle("unknown", map_source === "blank");
  const isExact = Boolean(count?.outcome);
  const [black, white] = COLORS.map((color) => Math.max(estimate.points[color], 0));
  // On a nearly empty board komi is all that anyone has; the padding keeps it from filling the bar.
  const padding = isExact ? 0.01 : 20;
  const share = (black + padding) / (black + white + 2 * padding);
  const shown = Math.min(Math.max(share, SMALLEST_SHARE), 1 - SMALLEST_SHARE);
  one("#bar").style.setProperty("--black-share", `${(shown * 100).toFixed(1)}%`);
  for (const color of COLORS) {
    setText(`#${color}-points`, String(roundPoints(estimate.points[color], isExact)));
  }
  setText("#lead", describeLead(estimate, isExact));
  const color = colorName(estimate.black_win >= 0.5 ? "black" : "white");
  const percent = Math.min(Math.round(50 + 100 * Math.abs(estimate.black_win - 0.5)), 99);
  setText("#trend", isExact ? "" : t("situation.trend", { color, percent }));
}
