/**
 * Turns a tap on the board into a command, according to the chosen editing tool.
 * @import { Command, Edit, Point, View } from "../../types/ipc"
 * @import { UiState, BoardContext, Tool } from "../scene/ui-state.js"
 */

import { indexOf, isSamePoint } from "../board/layout.js";

/** @type {(view: View, uiState: UiState) => boolean} */
const isEditing = ({ phase }, { tab }) => phase === "studying" && tab === "edit";

/** @type {(view: View, uiState: UiState) => Tool} */
export const toolOf = (view, uiState) => (isEditing(view, uiState) ? uiState.tool : "play");

/** @param {Tool} tool */
export const isBrush = (tool) => tool === "black" || tool === "white" || tool === "erase";

/** @type {(tool: Tool, point: Point) => Command} */
export const commandForBrush = (tool, point) => ({
  type: "edit",
  edit: { kind: "stone", point, color: tool === "black" || tool === "white" ? tool : null },
});

/**
 * Returns the command for a tap with the current tool, or null if the tool needs a second tap.
 * @param {View} view
 * @param {BoardContext} context
 * @param {Point} point
 * @returns {Command | null}
 */
export function commandForToolTap(view, context, point) {
  if (!isEditing(view, context.uiState)) return { type: "play", point };
  const edit = applyToolAt(view, context, context.uiState.tool, point);
  return edit && { type: "edit", edit };
}

/**
 * @param {View} view
 * @param {BoardContext} context
 * @param {Tool} kind
 * @param {Point} point
 * @returns {Edit | null}
 */
function applyToolAt(view, { uiState, setUiState }, kind, point) {
  if (kind === "play") return { kind: "move", point };
  const stone = view.stones[indexOf(view.size, point)];
  const mark = view.marks.find((marked) => isSamePoint(marked.point, point))?.mark;
  if (kind === "black" || kind === "white") {
    return { kind: "stone", point, color: stone === (kind === "black" ? "X" : "O") ? null : kind };
  }
  if (kind === "correct") {
    const from = uiState.pickedUp;
    setUiState({ pickedUp: stone === "." ? null : point });
    return from && stone === "." ? { kind, from, to: point } : null;
  }
  if (mark && (kind === "erase" || kind === mark.kind)) return { kind: "mark", point, mark: null };
  if (kind === "erase") return { kind: "stone", point, color: null };
  if (kind !== "label") return { kind: "mark", point, mark: { kind } };
  const text = uiState.label.trim() || "A";
  setUiState({ label: labelAfter(text) });
  return { kind: "mark", point, mark: { kind, text } };
}

/**
 * Returns the next letter or number after a label. Any other text stays the same.
 * @param {string} text
 */
function labelAfter(text) {
  if (/^\d+$/.test(text)) return String(Number(text) + 1);
  return /^[a-y]$/i.test(text) ? String.fromCharCode(text.charCodeAt(0) + 1) : text;
}
