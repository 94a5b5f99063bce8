/**
 * Creates the settings for what the board shows. They appear in Settings and in the board's Map
 * dialog.
 */

import { t } from "../i18n.js";
import { choice, group, slider, switches } from "./controls.js";

const THRESHOLDS = [3, 5, 10, 20];

/** @param {import("../state.js").Watch} watch */
export const boardSections = (watch) => [
  group(
    t("group-map"),
    ...switches(watch, "mask", "border", "heat_map", "beginner_mode", "fair_game", "reading_map"),
    slider(watch, "mask_opacity", { min: 0.1, max: 1, step: 0.05 }),
    slider(watch, "border_width", { min: 1, max: 6, step: 0.5 }),
  ),
  group(
    t("group-board"),
    ...switches(
      watch,
      "coordinates",
      "move_numbers",
      "group_marks",
      "liberty_aids",
      "situation_bar",
      "lead_graph",
      "change_line",
    ),
  ),
  group(
    t("group-teaching"),
    ...switches(
      watch,
      "explain_moves",
      "liberty_counts",
      "group_numbers",
      "eye_marks",
      "ladder_marks",
    ),
    choice(watch, "teaching_threshold", [
      [0, t("setting-never")],
      ...THRESHOLDS.map((it) => /** @type {[number, string]} */ ([it, String(it)])),
    ]),
  ),
];
