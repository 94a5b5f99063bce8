/**
 * What is shown of all that could be: the user's switches, and the modes that override them.
 * @import { Settings, View } from "../types/ipc"
 */

import { changeSettings, settings, view } from "./state.js";

/** @typedef {{ [K in keyof Settings]: Settings[K] extends boolean ? K : never }[keyof Settings]} Switch */

/**
 * What each mode shows. The user's own toggles stay as they are underneath.
 * @type {Record<"beginner_mode" | "fair_game", Partial<Settings>>}
 */
const MODES = {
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

/** The map would give a problem's answer away. Even a fair game shows it for the last count. */
export function hidesLand() {
  if (view.recording) return true;
  if (view.count && (view.count.is_final || !settings.fair_game)) return false;
  if (view.practice) return view.practice.aid !== "map" && view.practice.aid !== "count";
  if (view.room?.is_live && !view.room.shows_map) return true;
  return settings.fair_game || view.setup.capture_goal !== null;
}

/**
 * The settings as the screen obeys them.
 * @returns {Settings}
 */
export function shownSettings() {
  return {
    ...settings,
    ...(settings.beginner_mode && MODES.beginner_mode),
    ...(view.practice && lookOfPractice(view.practice)),
    ...(hidesLand() && MODES.fair_game),
  };
}

/**
 * @param {NonNullable<View["practice"]>} practice
 * @returns {Partial<Settings>}
 */
function lookOfPractice({ aid, role }) {
  const marks = {
    liberty_counts: aid === "liberties",
    eye_marks: aid === "eyes",
    ladder_marks: false,
    group_numbers: false,
    // A line of several moves is hard to read from where it ends.
    move_numbers: view.move_number > (role === "show" ? 1 : 2),
  };
  return {
    ...MODES.beginner_mode,
    ...marks,
    coordinates: settings.coordinates,
    lead_graph: false,
    change_line: false,
  };
}

/**
 * The switches as the user's own modes leave them, whatever is on the board.
 * @param {Switch} name
 */
export function isOn(name) {
  const { beginner_mode, fair_game } = settings;
  const modes = { ...(beginner_mode && MODES.beginner_mode), ...(fair_game && MODES.fair_game) };
  return modes[name] ?? settings[name];
}

/**
 * Asking for something that a mode overrides leaves that mode.
 * @param {Switch} name
 */
export function toggle(name) {
  const overriding = Object.entries(MODES).filter(([, shown]) => name in shown);
  const left = Object.fromEntries(overriding.map(([mode]) => [mode, false]));
  return changeSettings({ [name]: !isOn(name), ...left });
}
