/**
 * Holds the app's state: the latest view from Rust, the settings, their listeners, and the queue of
 * commands.
 * @import { Command, FileCommand, PlayerCommand, RoomCommand, Settings, View } from "../types/ipc"
 */

import { useLanguage } from "./i18n.js";
import * as ipc from "./ipc.js";

/**
 * @typedef {(view: View, previous: View) => unknown} Draw Updates a part of the page. On the first
 *   call, and after a change of settings, `previous` is the same object as `view`.
 * @typedef {(draw: Draw) => void} Watch Registers a function to be called with each view while its
 *   screen is shown.
 */

/**
 * Gives the settings that each value of the `--view` command line option turns on.
 * @type {Record<NonNullable<ipc.Launch["look"]>, Partial<Settings>>}
 */
const LAUNCH_PRESETS = {
  beginner: { beginner_mode: true },
  dark: { theme: "dark" },
  heat: { heat_map: true, beginner_mode: false },
};

/** @type {View} */
export let view;
/** Holds the time at which the latest view arrived, by `performance.now()`. */
export let receivedAt = 0;
/** @type {Settings} */
export let settings;
/** @type {Omit<ipc.Launch, "view" | "settings">} */
export let device;

/** @type {Set<Draw>} */
const listeners = new Set();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Calls `draw` now, and after every change to the view or the settings.
 * @param {Draw} draw
 * @returns {() => void} A function that removes the listener.
 */
export function onChange(draw) {
  listeners.add(draw);
  drawAll([draw], view);
  return () => listeners.delete(draw);
}

/**
 * Calls each drawing function with the current view. If one throws, the error is logged and the
 * others still run.
 * @param {Iterable<Draw>} parts
 * @param {View} previous
 */
export function drawAll(parts, previous) {
  for (const draw of [...parts]) {
    try {
      draw(view, previous);
    } catch (error) {
      reportError(error);
    }
  }
}

/**
 * Calls back each time a screen is shown or the settings change, but not for every new view.
 * @param {Watch} watch
 * @param {() => unknown} callback
 */
export const whenShown = (watch, callback) =>
  watch((view, previous) => view === previous && callback());

/** @param {ipc.Launch} launch */
export function start({ view, settings, ...rest }) {
  device = rest;
  receiveView(view);
  applySettings({ ...settings, ...(device.look && LAUNCH_PRESETS[device.look]) });
}

/** @param {View} next */
export function receiveView(next) {
  if (view && next.revision <= view.revision) return;
  const previous = view;
  view = next;
  receivedAt = performance.now();
  drawAll(listeners, previous);
}

/**
 * Tells whether a move was played or redone between two views.
 * @param {View} view
 * @param {View} previous
 */
export function hasAdvanced(view, previous) {
  return view.game_number === previous.game_number && view.move_number > previous.move_number;
}

/**
 * Queues a call to Rust, so that commands arrive in the order in which the user gave them.
 * @template T
 * @param {() => Promise<T>} call
 */
function enqueue(call) {
  const answer = queue.then(call);
  queue = answer.catch(() => {});
  return answer;
}

/** @type {(command: Command) => Promise<void>} */
export const send = (command) => enqueue(() => ipc.command(command)).then(receiveView);

/** @type {(command: FileCommand) => Promise<void>} */
export const sendFileCommand = (command) =>
  enqueue(() => ipc.fileCommand(command)).then(receiveView);

/** @type {(command: RoomCommand) => Promise<void>} */
export const sendRoomCommand = (command) =>
  enqueue(() => ipc.roomCommand(command)).then(receiveView);

/** @type {(command: PlayerCommand) => Promise<void>} */
export const sendPlayerCommand = (command) =>
  enqueue(() => ipc.playerCommand(command)).then(receiveView);

/** Fetches the messages of the language that the saved settings or the system ask for. */
export async function loadWords() {
  const catalog = await enqueue(ipc.words);
  useLanguage(catalog);
  document.documentElement.lang = catalog.tag;
  drawAll(listeners, view);
}

/** @param {Partial<Settings>} changes */
export async function changeSettings(changes) {
  applySettings({ ...settings, ...changes });
  await enqueue(() => ipc.changeSettings(changes));
  if ("language" in changes) await loadWords();
}

export const resetSettings = () => enqueue(ipc.resetSettings).then(applySettings).then(loadWords);

/** @param {Settings} next */
function applySettings(next) {
  settings = next;
  document.documentElement.dataset.theme = next.theme;
  drawAll(listeners, view);
}
