/** Creates the settings for what the board shows. */

import { t } from "../i18n.js";
import { settingSelect, settingSlider, settingSwitches, settingsGroup } from "./controls.js";

const TEACHING_THRESHOLD_POINTS = [3, 5, 10, 20];

/** @param {import("../state.js").Watch} watch */
export const boardSettingsSections = (watch) => [
  settingsGroup(
    t("group-map"),
    ...settingSwitches(
      watch,
      "mask",
      "border",
      "heat_map",
      "beginner_mode",
      "fair_game",
      "reading_map",
    ),
    settingSlider(watch, "mask_opacity", { min: 0.1, max: 1, step: 0.05 }),
    settingSlider(watch, "border_width", { min: 1, max: 6, step: 0.5 }),
  ),
  settingsGroup(
    t("group-board"),
    ...settingSwitches(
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
  settingsGroup(
    t("group-teaching"),
    ...settingSwitches(
      watch,
      "explain_moves",
      "liberty_counts",
      "group_numbers",
      "eye_marks",
      "ladder_marks",
    ),
    settingSelect(watch, "teaching_threshold", [
      [0, t("setting-never")],
      ...TEACHING_THRESHOLD_POINTS.map(
        (points) => /** @type {[number, string]} */ ([points, String(points)]),
      ),
    ]),
  ),
];
