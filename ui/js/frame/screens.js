/**
 * Navigates between screens, and keeps the history that Back follows. A screen is built when it is
 * first shown, and is updated only while it is visible.
 * @import { View } from "../../types/ipc"
 * @import { Draw, Watch } from "../state.js"
 * @import { NavbarItem } from "./navbar.js"
 */

import { language } from "../i18n.js";
import { clearError } from "../notices.js";
import { drawAll, isAsideFromGame, onChange, send, settings, view } from "../state.js";
import { drawNavbar } from "./navbar.js";
import { loadStyle } from "./style.js";

/**
 * @typedef {{ name: ScreenName, argument?: unknown }} Route
 * @typedef {{ element: HTMLElement, parts: Draw[] }} Screen
 *
 * @typedef {object} ScreenEntry
 * @property {() => Promise<{ build: Build }>} load Imports the screen's module.
 * @property {string} style The folder whose style sheet the screen needs.
 * @property {NavbarItem} [navbar] Makes it a main screen, with this button in the navigation bar.
 */

/**
 * Creates a screen's elements. The argument is the one that `showScreen` was given.
 * @template [Argument=any]
 * @typedef {(watch: Watch, argument: Argument) => HTMLElement} Build
 */

/** @type {Record<ScreenName, ScreenEntry>} */
let entries;
const container = /** @type {HTMLElement} */ (document.querySelector("#screens"));
/** @type {Map<ScreenName, Screen>} */
const cachedScreens = new Map();
/**
 * Holds the navigation history, from a main screen to the screen that is shown.
 * @type {Route[]}
 */
let history = [];
/** @type {Screen | undefined} */
let shown;
/** Counts the running commands that may change the game but must not open the board. */
let backgroundCommands = 0;
/**
 * This is true while the board shows an exercise that was opened from a game record, to which Back
 * returns.
 */
let isExerciseFromRecord = false;

/** @param {Record<ScreenName, ScreenEntry>} screens */
export function registerScreens(screens) {
  entries = screens;
}

/** Lists the screens that have a button in the navigation bar, apart from Settings. */
export const mainScreens = () =>
  /** @type {ScreenName[]} */ (Object.keys(entries)).flatMap((name) => {
    const { navbar } = entries[name];
    return navbar ? { name, ...navbar, onclick: () => showMainScreen(name) } : [];
  });

/** Settings opens on top of the current screen, so that Back returns there. */
const SETTINGS_ITEM = /** @type {const} */ ({
  name: "settings",
  icon: "settings",
  label: "place-settings",
  onclick: () => showScreen("settings"),
});

export const currentScreen = () => history.at(-1)?.name;

/** @param {View} view */
export const isUnfinished = ({ game_number, phase }) =>
  game_number > 0 && ["playing", "paused", "counting"].includes(phase);

/**
 * Tells whether a file with several games is open, and the user has not chosen one yet.
 * @param {View} view
 */
const awaitsChoice = ({ opened }) => !!opened && opened.games > 1 && opened.chosen === null;

export async function showFirstScreen() {
  let shownLanguage = language;
  let shownTheme = settings.theme;
  const hasBoard = isUnfinished(view) || view.opened || view.phase === "studying";
  history = hasBoard ? routesToBoard(view) : [{ name: "play" }];
  onChange((view, previous) => {
    const hasNewLanguage = shownLanguage !== language;
    const isStale =
      hasNewLanguage || shownTheme !== settings.theme || view.player.id !== previous.player.id;
    shownLanguage = language;
    shownTheme = settings.theme;
    if (isStale) mainScreens().forEach(({ name }) => cachedScreens.delete(name));
    if (hasNewLanguage) cachedScreens.delete("table");
    if (view.game_number !== previous.game_number) {
      const isFromRecord = previous.phase === "studying" && currentScreen() === "table";
      isExerciseFromRecord = Boolean(view.practice) && (isExerciseFromRecord || isFromRecord);
    }
    if (view.game_number !== previous.game_number && !backgroundCommands && !isExerciseFromRecord) {
      const isLeaving = !view.game_number && currentScreen() === "table";
      if (isLeaving) return showRoutes(history.slice(0, -1));
      const next = view.game_number ? routesToBoard(view) : history;
      if (
        next.some(({ name }, index) => name !== history[index]?.name) ||
        next.length !== history.length
      ) {
        return showRoutes(next);
      }
    }
    if (isStale) return showRoutes(history);
    if (shown) drawAll(shown.parts, previous);
  });
  await showRoutes(history);
}

/**
 * Returns a history that ends at the board. It keeps the screens that the user came through if they
 * suit this kind of game, so that Back returns to them.
 * @param {View} view
 * @returns {Route[]}
 */
function routesToBoard(view) {
  if (awaitsChoice(view)) return [{ name: "games" }, { name: "collection" }];
  const isLearning = isAsideFromGame(view) || Boolean(view.setup.capture_goal);
  const isSaved = !isAsideFromGame(view) && view.move_number > 0;
  const home = isAsideFromGame(view)
    ? "learn"
    : view.opened || view.phase === "studying"
      ? "games"
      : "play";
  /** @type {Partial<Record<ScreenName, boolean>>} */
  const leadsThere = {
    play: !view.opened && !view.is_exploring,
    learn: isLearning || history.some(({ name }) => name === "chapter" || name === "books"),
    games: isSaved,
    me: isSaved || (!isAsideFromGame(view) && history.some(({ name }) => name === "desk")),
    [home]: true,
  };
  const from = history.filter(
    ({ name }) =>
      !["table", "settings", "players", "trash", "real-board", "present"].includes(name),
  );
  return [
    ...(leadsThere[from[0]?.name] ? from : [/** @type {Route} */ ({ name: home })]),
    { name: "table" },
  ];
}

export const showBoard = () => showRoutes(routesToBoard(view));

/**
 * Shows a main screen, and clears the history.
 * @param {ScreenName} name
 */
export const showMainScreen = (name) => pauseAndNavigate([{ name }]);

/**
 * Opens a screen on top of the current one, so that Back returns to the current one.
 * @param {ScreenName} name
 * @param {unknown} [argument]
 */
export async function showScreen(name, argument) {
  const known = history.findIndex((route) => route.name === name);
  await pauseAndNavigate([...(known < 0 ? history : history.slice(0, known)), { name, argument }]);
}

export const canGoBack = () => history.length > 1 || currentScreen() !== "play";

export async function goBack() {
  // The board's screen sets `data-detour` while the user browses the moves of a game in progress.
  if (isExerciseFromRecord || shown?.element.hasAttribute("data-detour"))
    return send({ type: "act", action: "return_to_game" });
  await pauseAndNavigate(history.length > 1 ? history.slice(0, -1) : [{ name: "play" }]);
}

/**
 * Runs work that may change the current game, without opening the board as a new game usually does.
 * @template T
 * @param {() => Promise<T>} work
 */
export function withoutOpeningBoard(work) {
  backgroundCommands++;
  return work().finally(() => backgroundCommands--);
}

/**
 * Goes to another screen. It first pauses a running clock, or ends the exercise on the board.
 * @param {Route[]} next
 */
async function pauseAndNavigate(next) {
  const isAtBoard = next.some(({ name }) => name === "table");
  const shouldPause = view.clocks?.running && !view.room && view.allowed.includes("pause");
  const action = isAsideFromGame(view) && !isAtBoard ? "return_to_game" : shouldPause && "pause";
  const sent = action && withoutOpeningBoard(() => send({ type: "act", action }));
  // Other screens cannot draw an exercise's view, so they wait until Rust has ended the exercise.
  if (isAsideFromGame(view)) await sent;
  await Promise.all([sent, showRoutes(next)]);
}

/**
 * Makes a list of routes the history, and shows its last screen.
 * @param {Route[]} next
 */
async function showRoutes(next) {
  const isFirst = !shown;
  const isNewScreen = next.at(-1) !== history.at(-1);
  const scroll = isNewScreen ? 0 : (shown?.element.scrollTop ?? 0);
  const focusedId = document.activeElement?.id;
  history = next;
  const { name, argument } = next[next.length - 1];
  const build = await loadScreen(name);
  if (history !== next) return;

  const screen = cachedScreens.get(name) ?? createScreen(name, build, argument);
  shown = screen;
  for (const other of /** @type {HTMLElement[]} */ ([...container.children])) {
    other.hidden = other !== screen.element;
    if (other.hidden && ![...cachedScreens.values()].some((cached) => cached.element === other))
      other.remove();
  }
  if (!screen.element.isConnected) container.append(screen.element);
  document.body.dataset.screen = name;
  drawNavbar([...mainScreens(), SETTINGS_ITEM], name === "settings" ? name : next[0].name);
  if (isNewScreen) clearError();
  drawAll(screen.parts, view);
  if (scroll) screen.element.scrollTop = scroll;
  const focusTarget = !isNewScreen && focusedId && document.getElementById(focusedId);
  if (!isFirst) (focusTarget || screen.element).focus({ preventScroll: true });
  document.dispatchEvent(new Event("screenchange"));
}

/**
 * @param {ScreenName} name
 * @param {Build} build
 * @param {unknown} argument
 */
function createScreen(name, build, argument) {
  /** @type {Draw[]} */
  const parts = [];
  const element = build((draw) => parts.push(draw), argument);
  Object.assign(element, { id: name, tabIndex: -1 });
  const screen = { element, parts };
  if (name === "table" || entries[name].navbar) cachedScreens.set(name, screen);
  return screen;
}

/**
 * Fetches a screen's module and style sheet.
 * @param {ScreenName} name
 */
export async function loadScreen(name) {
  const { load, style } = entries[name];
  const [module] = await Promise.all([load(), loadStyle(style)]);
  return module.build;
}
