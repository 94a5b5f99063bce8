/**
 * Holds the app's state: the latest view from Rust, the settings, their listeners, and the queue of
 * commands.
 * @import { Command, Device, Event, FileCommand, Launch, Notices } from "../types/ipc"
 * @import { PlayerCommand, Request, RoomCommand, Settings, Tasks, View } from "../types/ipc"
 */

import { useLanguage } from "./i18n.js";
import { ask } from "./ipc.js";

/**
 * @typedef {(view: View, previous: View) => unknown} Draw Updates a part of the page. On the first
 *   call, and after a change of settings, `previous` is the same object as `view`.
 * @typedef {(draw: Draw) => void} Watch Registers a function to be called with each view while its
 *   screen is shown.
 */

/**
 * Gives the settings that each value of the `--view` command line option turns on.
 * @type {Record<string, Partial<Settings>>}
 */
const LAUNCH_PRESETS = {
  beginner: { beginner_mode: true },
  dark: { theme: "dark" },
  heat: { heat_map: true, beginner_mode: false },
};

/** @type {View} */
export let view;
/** Holds the time at which the latest view arrived, by `performance.now()`. */
export let viewReceivedAtMs = 0;
/** @type {Settings} */
export let settings;
/** @type {Device} */
export let device;

/** @type {Notices} */
export let notices = { revision: 0, list: [], save_fault: null };
/** @type {Tasks} */
export let tasks = { revision: 0, import: null, review: null, index: null, export: null };

/** @type {Map<string, (tasks: Tasks, previous: Tasks) => unknown>} */
const taskListeners = new Map();
/** @type {Set<() => unknown>} */
const noticeListeners = new Set();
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

/**
 * Calls `draw` now, and after every report of a background task. It replaces an earlier function of
 * the same name, so that a screen that is built again leaves nothing behind.
 * @param {string} name
 * @param {(tasks: Tasks, previous: Tasks) => unknown} draw
 */
export function onTasks(name, draw) {
  taskListeners.set(name, draw);
  draw(tasks, tasks);
}

/** @param {() => unknown} draw */
export const onNotices = (draw) => noticeListeners.add(draw);

/** @param {Launch} launch */
export function initializeState(launch) {
  device = launch.device;
  receiveView(launch.view);
  receiveEvent({ type: "notices", value: launch.notices });
  receiveEvent({ type: "tasks", value: launch.tasks });
  applySettings({ ...launch.settings, ...(device.look && LAUNCH_PRESETS[device.look]) });
}

/** @param {Event} event */
export function receiveEvent({ type, value }) {
  if (type === "view") {
    receiveView(value);
  } else if (type === "notices" && value.revision > notices.revision) {
    notices = value;
    for (const draw of noticeListeners) draw();
  } else if (type === "tasks" && value.revision > tasks.revision) {
    const previous = tasks;
    tasks = value;
    for (const draw of taskListeners.values()) draw(tasks, previous);
  }
}

/** @param {View} next */
export function receiveView(next) {
  if (view && next.revision <= view.revision) return;
  const previous = view;
  view = next;
  viewReceivedAtMs = performance.now();
  drawAll(listeners, previous);
}

/**
 * Tells whether a move was played or redone between two views.
 * @param {View} view
 * @param {View} previous
 */
export function hasMoveNumberIncreased(view, previous) {
  return view.game_number === previous.game_number && view.move_number > previous.move_number;
}

/**
 * Tells whether the record on the board is being reviewed right now.
 * @param {View} view
 */
export const isReviewing = ({ studying }) => typeof studying?.review_progress === "number";

/**
 * Tells whether an exercise or the opening book is on the board, while the game waits.
 * @param {View} view
 */
export const isAsideFromGame = ({ practice, is_exploring }) => Boolean(practice) || is_exploring;

/**
 * Queues a call to Rust, so that commands arrive in the order in which the user gave them.
 * @template T
 * @param {() => Promise<T>} call
 */
export function enqueue(call) {
  const answer = queue.then(call);
  queue = answer.catch(() => {});
  return answer;
}

/** @param {Exclude<Extract<Request, { command: unknown }>, { type: "real_board" | "present" }>} request */
const sendQueued = (request) => enqueue(() => ask(request)).then(receiveView);

/** @param {Command} command */
export const send = (command) => sendQueued({ type: "command", command });

/** @param {FileCommand} command */
export const sendFileCommand = (command) => sendQueued({ type: "file_command", command });

/** @param {RoomCommand} command */
export const sendRoomCommand = (command) => sendQueued({ type: "room_command", command });

/** @param {PlayerCommand} command */
export const sendPlayerCommand = (command) => sendQueued({ type: "player_command", command });

/** Fetches the messages of the language that the saved settings or the system ask for. */
export async function loadLanguageCatalog() {
  const catalog = await enqueue(() =>
    ask({ type: "words", system_tags: [...navigator.languages] }),
  );
  useLanguage(catalog);
  document.documentElement.lang = catalog.tag;
  drawAll(listeners, view);
}

/** @param {Partial<Settings>} changes */
export async function changeSettings(changes) {
  applySettings({ ...settings, ...changes });
  await enqueue(() => ask({ type: "change_settings", changes }));
  if ("language" in changes) await loadLanguageCatalog();
}

export const resetSettings = () =>
  enqueue(() => ask({ type: "reset_settings" }))
    .then(applySettings)
    .then(loadLanguageCatalog);

/** @param {Settings} next */
function applySettings(next) {
  settings = next;
  document.documentElement.dataset.theme = next.theme;
  drawAll(listeners, view);
}
