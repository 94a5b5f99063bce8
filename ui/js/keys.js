/** Keyboard shortcuts, and the dialog that lists them. */

import { actions, perform, toggle } from "./actions.js";
import { create, one } from "./dom.js";
import { t } from "./i18n.js";
import { onSettings } from "./state.js";

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

/**
 * Those without a function belong to the board or the browser, and are only listed here.
 * @type {[keys: string, label: import("./i18n.js").Key, run?: () => unknown][]}
 */
const SHORTCUTS = [
  ["← ↑ → ↓", "keys.cursor"],
  ["Enter", "keys.play"],
  ["P", "action.pass", () => perform("pass")],
  ["Ctrl+Z", "action.undo", () => perform("undo")],
  ["Ctrl+Shift+Z", "action.redo", () => perform("redo")],
  ["R", "action.restart", actions.restart],
  ["Shift+M", "action.new", actions.chooseGame],
  ["Shift+P", "keys.pause", () => perform("pause", "continue")],
  ["Shift+A", "keys.opponent", actions.switchOpponent],
  ["T", "action.count", actions.toggleCount],
  ["J", "action.ask_to_count", () => perform("ask_to_count")],
  ["Ctrl+O", "action.open", actions.openRecord],
  ["Ctrl+S", "action.export", actions.exportRecord],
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
    const isTyping = document.activeElement?.matches(
      "textarea, select, [type=number], [type=text]",
    );
    if (isTyping || event.isComposing || document.querySelector("dialog[open]")) return;
    const [keys, , run] = SHORTCUTS.find(([keys]) => keys === chord(event)) ?? [];
    if (!run) return;
    event.preventDefault();
    // Holding P must not pass for both sides; holding undo is useful.
    if (!event.repeat || keys?.endsWith("Z")) run();
  });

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
  const shift = shiftKey && key !== "?";
  return `${command ? "Ctrl+" : ""}${shift ? "Shift+" : ""}${key.toUpperCase()}`;
}
