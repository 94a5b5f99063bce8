/**
 * The latest view and the settings, and who wants to hear of their changes.
 * @import { Command, FileCommand, Settings, View } from "../types/ipc"
 */

import * as ipc from "./ipc.js";

/** @type {Record<NonNullable<ipc.Launch["look"]>, Partial<Settings>>} */
const LOOKS = {
  beginner: { beginner_mode: true },
  dark: { theme: "dark" },
  heat: { heat_map: true, beginner_mode: false },
};

/**
 * What each mode shows. The user's own toggles stay as they are underneath.
 * @type {Record<"beginner_mode" | "fair_game", Partial<Settings>>}
 */
export const MODES = {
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

/** @type {View} */
export let view;
/** @type {Settings} */
export let settings;
export let gamesFolder = "";
export let isPhone = false;
/** @type {ipc.Launch["levels"]} */
export let levels = [];

/** @type {((view: View, previous: View) => void)[]} */
const renderers = [];
/** @type {((settings: Settings) => void)[]} */
const settingsListeners = [];
/** Changes go to Rust one after the other, so that the last one made is the last one saved. */
let saving = Promise.resolve();

/**
 * Calls `render` after every change to the view or the settings.
 * @param {(view: View, previous: View) => void} render
 */
export function onChange(render) {
  renderers.push(render);
}

/** @param {(settings: Settings) => void} listener */
export function onSettings(listener) {
  settingsListeners.push(listener);
}

/** @param {ipc.Launch} launch */
export function start(launch) {
  gamesFolder = launch.games_folder;
  isPhone = launch.is_phone;
  levels = launch.levels;
  receiveView(launch.view);
  showSettings({ ...launch.settings, ...(launch.look && LOOKS[launch.look]) });
}

/** @param {View} next */
export function receiveView(next) {
  if (view && next.revision <= view.revision) return;
  const previous = view;
  view = next;
  if (settings) renderers.forEach((render) => render(view, previous));
}

/**
 * Whether a move has been played or redone between two views.
 * @param {View} view
 * @param {View} previous
 */
export function hasAdvanced(view, previous) {
  return view.game_number === previous.game_number && view.move_number > previous.move_number;
}

/** @param {Command} command */
export async function send(command) {
  // A game against an engine needs the settings that name it.
  await saving;
  receiveView(await ipc.command(command));
}

/** @param {FileCommand} command */
export async function sendFileCommand(command) {
  receiveView(await ipc.fileCommand(command));
}

/** The map would give a problem's answer away. Even a fair game shows it for the last count. */
export function hidesLand() {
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
    ...(view.swing && { mask: false, border: false, heat_map: false, liberty_aids: false }),
  };
}

/**
 * @param {NonNullable<View["practice"]>} practice
 * @returns {Partial<Settings>}
 */
function lookOfPractice({ aid }) {
  const marks = {
    liberty_counts: aid === "liberties",
    eye_marks: aid === "eyes",
    ladder_marks: false,
  };
  return {
    ...MODES.beginner_mode,
    ...marks,
    coordinates: settings.coordinates,
    lead_graph: false,
    change_line: false,
  };
}

/** @param {Partial<Settings>} changes */
export async function changeSettings(changes) {
  showSettings({ ...settings, ...changes });
  const saved = saving.then(() => ipc.changeSettings(changes));
  saving = saved.then(ignore, ignore);
  await saved;
}

export async function resetSettings() {
  await saving;
  showSettings(await ipc.resetSettings());
}

/** @param {Settings} next */
function showSettings(next) {
  settings = next;
  settingsListeners.forEach((listener) => listener(settings));
  renderers.forEach((render) => render(view, view));
}

function ignore() {}
