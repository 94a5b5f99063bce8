/** Handles the keyboard shortcuts, and shows the dialog that lists them. */

import { browse, perform, confirmAndRestart, stepToMistake } from "../actions.js";
import { showDialog, topDialog } from "../dialog.js";
import { el, isTextFieldFocused } from "../dom.js";
import { showBoardSummaryToast } from "../feedback/speech.js";
import { exportFile, openRecord } from "../files.js";
import { canGoBack, currentScreen, goBack, showMainScreen, showScreen } from "../frame/screens.js";
import { copyGame } from "../games/clipboard.js";
import { t } from "../i18n.js";
import { present } from "../present/start.js";
import { toggleComputerOpponent } from "../setup/change-opponent.js";
import { showNewGameDialog } from "../setup/new-game.js";
import { changeSettings, settings, view } from "../state.js";
import { toggleSetting } from "../visibility.js";
import { section } from "../widgets.js";

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);
/** @type {Record<string, string | undefined>} */
const NAVIGATION_KEY_LABELS = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Home: "Home",
  End: "End",
};

/**
 * A shortcut without a function is handled by the board or the browser, and is only listed in the
 * help.
 * @typedef {[keys: string, label: import("../i18n.js").Key, run?: () => unknown]} Shortcut
 */

/** @type {Shortcut[]} */
const GLOBAL_SHORTCUTS = [
  ["Shift+M", "action-new", () => showNewGameDialog()],
  ["Shift+H", "place-play", () => showMainScreen("play")],
  ["Shift+L", "place-learn", () => showMainScreen("learn")],
  ["Shift+G", "place-games", () => showMainScreen("games")],
  ["Shift+U", "place-me", () => showMainScreen("me")],
  ["Shift+S", "place-settings", () => showScreen("settings")],
  ["Ctrl+O", "action-open", () => openRecord(false)],
  ["Ctrl+V", "keys-paste"],
  ["Esc", "keys-close", () => currentScreen() !== "table" && canGoBack() && goBack()],
  ["?", "keys-title", showShortcutsDialog],
];

/** @type {Shortcut[]} */
const BOARD_SHORTCUTS = [
  ["Enter", "keys-play"],
  ["← ↑ → ↓", "keys-cursor"],
  ["/", "entry-label", () => document.getElementById("vertex")?.focus()],
  ["S", "entry-describe", showBoardSummaryToast],
  ["←", "go-back", () => browse({ kind: "back" })],
  ["→", "go-forward", () => browse({ kind: "forward" })],
  ["↑", "go-previous_variation", () => browse({ kind: "previous_variation" })],
  ["↓", "go-next_variation", () => browse({ kind: "next_variation" })],
  ["Home", "go-start", () => browse({ kind: "start" })],
  ["End", "go-end", () => browse({ kind: "end" })],
  ["Shift+↓", "go-next_comment", () => browse({ kind: "next_comment" })],
  ["Shift+↑", "go-main_line", () => browse({ kind: "main_line" })],
  ["Shift+←", "keys-previous_mistake", () => stepToMistake(-1)],
  ["Shift+→", "keys-next_mistake", () => stepToMistake(1)],
  ["Y", "why-ask", () => perform("ask_why", "close_explanation")],
  ["W", "review-show_why", () => perform("show_why", "hide_why")],
  ["E", "keys-study", () => perform("study", "return_to_game")],
  ["P", "action-pass", () => perform("pass")],
  ["Ctrl+Z", "action-undo", () => perform("undo", "take_back")],
  ["Ctrl+Shift+Z", "action-redo", () => perform("redo")],
  ["R", "action-restart", confirmAndRestart],
  ["Shift+P", "keys-pause", () => perform("pause", "continue")],
  ["Shift+A", "keys-opponent", toggleComputerOpponent],
  ["I", "action-hint", () => perform("show_hints", "hide_hints")],
  ["V", "action-review", () => perform("review")],
  ["T", "action-count", () => perform("show_count", "hide_count")],
  ["J", "action-ask_to_count", () => perform("ask_to_count")],
  ["Ctrl+S", "action-export", () => exportFile({ kind: "game" })],
  ["Ctrl+C", "text-copy", copyGame],
  ["D", "setting-reading_map", () => toggleSetting("reading_map")],
  ["F", "setting-fair_game", () => toggleSetting("fair_game")],
  ["C", "setting-confirm_moves", () => changeSettings({ confirm_moves: !settings.confirm_moves })],
  ["M", "setting-mask", () => toggleSetting("mask")],
  ["B", "setting-border", () => toggleSetting("border")],
  ["H", "setting-heat_map", () => toggleSetting("heat_map")],
  ["G", "setting-coordinates", () => toggleSetting("coordinates")],
  ["N", "setting-move_numbers", () => toggleSetting("move_numbers")],
  ["L", "setting-liberty_aids", () => toggleSetting("liberty_aids")],
  ["K", "setting-beginner_mode", () => toggleSetting("beginner_mode")],
  ["A", "view-panel", () => toggleSetting("panel")],
];

/** @type {Shortcut} The help lists it only on a device with several players. */
const PRESENT_SHORTCUT = ["F5", "present-title", present];

/** @param {KeyboardEvent} event */
export function runShortcut(event) {
  if (isTextFieldFocused() || event.isComposing || event.defaultPrevented || topDialog()) return;
  const known =
    currentScreen() === "table"
      ? [...GLOBAL_SHORTCUTS, ...BOARD_SHORTCUTS, PRESENT_SHORTCUT]
      : GLOBAL_SHORTCUTS;
  const [keys, , run] = known.find(([keys]) => keys === keyCombination(event)) ?? [];
  const isStep = event.key in NAVIGATION_KEY_LABELS;
  const hasOwnUse = isStep
    ? document.activeElement?.matches("[type=range], [type=radio]")
    : keys === "Ctrl+C" && String(getSelection());
  if (!run || hasOwnUse) return;
  event.preventDefault();
  // Only undo, redo and navigation repeat while a key is held. A held P would pass for both sides.
  if (!event.repeat || isStep || keys?.endsWith("Z")) run();
}

export function showShortcutsDialog() {
  /** @param {Shortcut} shortcut */
  const row = ([keys, label]) => {
    const shown = el("kbd", "", IS_APPLE ? keys.replace("Ctrl", "Cmd") : keys);
    return el("div", "", el("dt", "", shown), el("dd", "", t(label)));
  };
  return showDialog("keys", t("keys-title"), () => ({
    body: [
      section(t("keys-everywhere"), el("dl", "", ...GLOBAL_SHORTCUTS.map(row))),
      section(
        t("keys-at_the_board"),
        el("dl", "", ...BOARD_SHORTCUTS.map(row), !view.player.is_alone && row(PRESENT_SHORTCUT)),
      ),
    ],
  }));
}

/**
 * Returns the name of a key combination, such as `Ctrl+Shift+Z`.
 * @param {KeyboardEvent} event
 */
function keyCombination({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  const [command, otherModifier] = IS_APPLE ? [metaKey, ctrlKey] : [ctrlKey, metaKey];
  if (altKey || otherModifier) return "";
  if (key === "Escape") return "Esc";
  const shift = shiftKey && !"?/".includes(key);
  return `${command ? "Ctrl+" : ""}${shift ? "Shift+" : ""}${NAVIGATION_KEY_LABELS[key] ?? key.toUpperCase()}`;
}
