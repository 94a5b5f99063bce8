/**
 * What a tap on the board does while a record is edited, and the other edits.
 * @import { Color, Command, Edit, Point } from "../../types/ipc"
 */

import { indexOf, isSamePoint } from "../board/layout.js";
import { confirm } from "../dialogs/confirm.js";
import { one, setText } from "../dom.js";
import { t } from "../i18n.js";
import { onChange, send, view } from "../state.js";

/** @typedef {"play" | Color | "erase" | "correct" | "circle" | "square" | "triangle" | "cross" | "label"} Tool */

const fold = one("#edit-fold", HTMLDetailsElement);
const labelText = one("#label-text", HTMLInputElement);
const toMove = one("#to-move", HTMLSelectElement);

/**
 * The stone that is to be corrected.
 * @type {Point | null}
 */
export let lifted = null;

/** @param {Edit} edit */
const edit = (edit) => send({ type: "edit", edit });

export function mountTools() {
  one("#promote").addEventListener("click", () => edit({ kind: "promote" }));
  one("#delete-node").addEventListener("click", deleteNode);
  toMove.addEventListener("change", () =>
    edit({ kind: "to_move", color: /** @type {Color} */ (toMove.value) }),
  );
  one("#tools").addEventListener("change", () => lift(null));
  onChange((view, previous) => {
    toMove.value = view.to_move;
    one("#promote").toggleAttribute("disabled", view.is_on_main_line);
    one("#delete-node").toggleAttribute("disabled", view.is_at_start);
    if (view.phase !== "studying") one("[name=tool]", HTMLInputElement).checked = true;
    lift(view.stones === previous.stones ? lifted : null);
  });
}

/** A variation or the last move goes unasked, and Undo brings either back. */
async function deleteNode() {
  const isGrave = view.is_on_main_line && !view.is_at_end;
  if (isGrave && !(await confirm(t("confirm.delete_moves"), t("study.delete")))) return;
  await edit({ kind: "delete" });
}

/** @returns {Tool} */
export function tool() {
  const chosen = /** @type {Tool} */ (one("[name=tool]:checked", HTMLInputElement).value);
  return view.phase === "studying" && fold.open ? chosen : "play";
}

/** @param {Point | null} stone */
function lift(stone) {
  lifted = stone;
  one("#label-choice").hidden = one("[name=tool]:checked", HTMLInputElement).value !== "label";
  setText("#tool-help", t(lifted ? "tool.correct_to" : `tool.${tool()}`));
}

/**
 * The command that the tool gives at a point, unless it waits for a second one.
 * @param {Point} point
 * @returns {Command | null}
 */
export function useTool(point) {
  const chosen = tool();
  if (chosen === "play") return { type: "play", point };
  const edit = editAt(chosen, point);
  return edit && { type: "edit", edit };
}

/**
 * @param {Exclude<Tool, "play">} kind
 * @param {Point} point
 * @returns {Edit | null}
 */
function editAt(kind, point) {
  const stone = view.stones[indexOf(view.size, point)];
  const mark = view.marks.find((it) => isSamePoint(it.point, point))?.mark;
  if (kind === "black" || kind === "white") {
    return { kind: "stone", point, color: stone === (kind === "black" ? "X" : "O") ? null : kind };
  }
  if (kind === "correct") {
    const from = lifted;
    lift(stone === "." ? null : point);
    return from && stone === "." ? { kind, from, to: point } : null;
  }
  if (mark && (kind === "erase" || kind === mark.kind)) return { kind: "mark", point, mark: null };
  if (kind === "erase") return { kind: "stone", point, color: null };
  return { kind: "mark", point, mark: kind === "label" ? { kind, text: takeLabel() } : { kind } };
}

/** A letter or a number is followed by the next. */
function takeLabel() {
  const text = labelText.value.trim() || "A";
  if (/^\d+$/.test(text)) labelText.value = String(Number(text) + 1);
  else if (/^[a-y]$/i.test(text)) labelText.value = String.fromCharCode(text.charCodeAt(0) + 1);
  return text;
}
