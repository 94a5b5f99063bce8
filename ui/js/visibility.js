/**
 * Works out which overlays the board shows, from the user's settings and the modes that override
 * them.
 * @import { Settings, View } from "../types/ipc"
 */

import { changeSettings, settings, view } from "./state.js";

/** @typedef {{ [K in keyof Settings]: Settings[K] extends boolean ? K : never }[keyof Settings]} BooleanSetting */

/**
 * Lists the settings that each mode overrides. The user's stored settings are not changed.
 * @type {Record<"beginner_mode" | "fair_game", Partial<Settings>>}
 */
const MODE_OVERRIDES = {
  beginner_mode: {
    mask: true,
    border: true,
    heat_map: false,
    coordinates: false,
    move_numbers: false,
    liberty_aids: false,
    group_marks: false,
  },
  fair_game: {
    mask: false,
    border: false,
    heat_map: false,
    group_marks: false,
    situation_bar: false,
    lead_graph: false,
    change_line: false,
  },
};

/**
 * Returns the user's settings with the overrides of the current modes and exercise applied.
 * @returns {Settings}
 */
export function effectiveSettings() {
  return {
    ...settings,
    ...(settings.beginner_mode && MODE_OVERRIDES.beginner_mode),
    ...(view.practice && exerciseOverrides(view.practice)),
    ...(!view.map && MODE_OVERRIDES.fair_game),
  };
}

/**
 * @param {NonNullable<View["practice"]>} practice
 * @returns {Partial<Settings>}
 */
function exerciseOverrides({ aid, guidance }) {
  const marks = {
    liberty_counts: aid === "liberties",
    eye_marks: aid === "eyes",
    ladder_marks: false,
    group_numbers: false,
    // Move numbers make a sequence of several moves readable from its final position.
    move_numbers: view.move_number > (guidance === "demonstrated" ? 1 : 2),
  };
  return {
    ...MODE_OVERRIDES.beginner_mode,
    ...marks,
    coordinates: settings.coordinates,
    lead_graph: false,
    change_line: false,
  };
}

/**
 * Tells whether a setting is on after beginner mode and fair game are applied. It ignores the game
 * or exercise on the board.
 * @param {BooleanSetting} name
 */
export function isSettingOn(name) {
  const { beginner_mode, fair_game } = settings;
  const modes = {
    ...(beginner_mode && MODE_OVERRIDES.beginner_mode),
    ...(fair_game && MODE_OVERRIDES.fair_game),
  };
  return modes[name] ?? settings[name];
}

/**
 * Flips a setting, and turns off any mode that would override it.
 * @param {BooleanSetting} name
 */
export function toggleSetting(name) {
  const overriding = Object.entries(MODE_OVERRIDES).filter(([, shown]) => name in shown);
  const modesOff = Object.fromEntries(overriding.map(([mode]) => [mode, false]));
  return changeSettings({ [name]: !isSettingOn(name), ...modesOff });
}
