/** Keyboard shortcuts, and the dialog that lists them. */

import { actions, perform, toggle } from "./actions.js";
import { copyGame } from "./dialogs/text.js";
import { create, isTyping, one } from "./dom.js";
import { t } from "./i18n.js";
import { onSettings } from "./state.js";
import { go } from "./study/browse.js";

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);
/** @type {Record<string, string | undefined>} */
const STEP_KEYS = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Home: "Home",
  End: "End",
};

/**
 * Those without a function belong to the board or the browser, and are only listed here.
 * @type {[keys: string, label: import("./i18n.js").Key, run?: () => unknown][]}
 */
const SHORTCUTS = [
  ["Enter", "keys.play"],
  ["← ↑ → ↓", "keys.cursor"],
  ["/", "entry.label", () => one("#vertex").focus()],
  ["S", "entry.describe", actions.describeBoard],
  ["←", "go.back", () => go("back")],
  ["→", "go.forward", () => go("forward")],
  ["↑", "go.previous_variation", () => go("previous_variation")],
  ["↓", "go.next_variation", () => go("next_variation")],
  ["Home", "go.start", () => go("start")],
  ["End", "go.end", () => go("end")],
  ["E", "keys.study", () => perform("study", "return_to_game")],
  ["P", "action.pass", () => perform("pass")],
  ["Ctrl+Z", "action.undo", () => perform("undo")],
  ["Ctrl+Shift+Z", "action.redo", () => perform("redo")],
  ["R", "action.restart", actions.restart],
  ["Shift+M", "action.new", actions.chooseGame],
  ["Shift+P", "keys.pause", () => perform("pause", "continue")],
  ["Shift+A", "keys.opponent", actions.switchOpponent],
  ["I", "action.hint", () => perform("show_hints", "hide_hints")],
  ["V", "action.review", () => perform("review")],
  ["Shift+L", "learn.title", actions.showLearn],
  ["T", "action.count", actions.toggleCount],
  ["J", "action.ask_to_count", () => perform("ask_to_count")],
  ["Ctrl+O", "action.open", actions.openRecord],
  ["Ctrl+S", "action.export", actions.exportRecord],
  ["Ctrl+C", "text.copy", copyGame],
  ["Ctrl+V", "keys.paste"],
  ["Shift+G", "games.title", actions.showGames],
  ["D", "setting.reading_map", () => toggle("reading_map")],
  ["F", "setting.fair_game", () => toggle("fair_game")],
  ["C", "setting.confirm_moves", () => toggle("confirm_moves")],
  ["M", "setting.mask", () => toggle("mask")],
  ["B", "setting.border", () => toggle("border")],
  ["H", "setting.heat_map", () => toggle("heat_map")],
  ["G", "setting.coordinates", () => toggle("coordinates")],
  ["N", "setting.move_numbers", () => toggle("move_numbers")],
  ["L", "setting.liberty_aids", () => toggle("liberty_aids")],
  ["K", "setting.beginner_mode", () => toggle("beginner_mode")],
  ["A", "view.panel", actions.togglePanel],
  ["Esc", "keys.close"],
  ["?", "keys.title", actions.showKeys],
];

export function mountKeys() {
  window.addEventListener("keydown", (event) => {
    if (isTyping() || event.isComposing || event.defaultPrevented) return;
    if (document.querySelector("dialog[open]")) return;
    const [keys, , run] = SHORTCUTS.find(([keys]) => keys === chord(event)) ?? [];
    const isStep = event.key in STEP_KEYS;
    const hasOwnUse = isStep
      ? document.activeElement?.matches("[type=range], [type=radio]")
      : keys === "Ctrl+C" && String(getSelection());
    if (!run || hasOwnUse) return;
    event.preventDefault();
    // Holding P must not pass for both sides; holding undo or an arrow is useful.
    if (!event.repeat || isStep || keys?.endsWith("Z")) run();
  });
  one("#vertex").addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && one("#board").focus(),
  );

  onSettings(() => {
    const rows = SHORTCUTS.map(([keys, label]) => {
      const shown = create("kbd", {}, IS_APPLE ? keys.replace("Ctrl", "Cmd") : keys);
      return create("div", {}, create("dt", {}, shown), create("dd", {}, t(label)));
    });
    one("#key-list").replaceChildren(...rows);
  });
}

/** @param {KeyboardEvent} event */
function chord({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  const [command, foreign] = IS_APPLE ? [metaKey, ctrlKey] : [ctrlKey, metaKey];
  if (altKey || foreign) return "";
  const shift = shiftKey && !"?/".includes(key);
  return `${command ? "Ctrl+" : ""}${shift ? "Shift+" : ""}${STEP_KEYS[key] ?? key.toUpperCase()}`;
}
