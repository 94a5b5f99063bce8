/**
 * Creates the Edit tab: the tools that change the board, and the buttons that change the game tree.
 * @import { Action, Color, Edit } from "../../types/ipc"
 * @import { Table, Tool } from "../scene/ui-state.js"
 */

import { acting } from "../actions.js";
import { confirm } from "../dialog.js";
import { el, setText } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { send, view } from "../state.js";
import { button, choose, chosen, field, segments, select, stone, textInput } from "../widgets.js";
import { COLORS, colorName } from "../words.js";
import { createComposer } from "./problem-editor.js";

/** @type {Tool[]} */
const TOOLS = [
  "play",
  "black",
  "white",
  "erase",
  "correct",
  "circle",
  "square",
  "triangle",
  "cross",
  "label",
];

/** @param {Edit} edit */
const edit = (edit) => send({ type: "edit", edit });

/** @param {Table} table */
export function createEditor({ watch, picks, pick }) {
  const choice = segments(
    "tool",
    t("study-tools"),
    TOOLS.map((tool) => [
      tool,
      tool === "black" || tool === "white" ? stone(tool) : icon(tool),
      el("small", "", t(`tool_name-${tool}`)),
    ]),
  );
  choice.id = "tools";
  choice.addEventListener("change", () =>
    pick({ tool: /** @type {Tool} */ (chosen(choice)), lifted: null }),
  );
  const help = el("small", { id: "tool-help", role: "status" });
  const label = textInput({
    id: "label-text",
    maxLength: 8,
    oninput: () => pick({ label: label.value }),
  });
  const labelField = field(t("tool-label"), label);

  const onchange = () => edit({ kind: "to_move", color: /** @type {Color} */ (toMove.value) });
  const toMove = select(
    { id: "to-move", onchange },
    COLORS.map((color) => [color, colorName(color)]),
  );
  const promote = button(
    { id: "promote", onclick: () => edit({ kind: "promote" }) },
    t("study-promote"),
  );
  const remove = button({ id: "delete-node", onclick: deleteNode }, t("study-delete"));
  const actions = [
    button(acting("undo"), t("study-undo")),
    button(acting("redo"), t("study-redo")),
    button(acting("pass"), t("action-pass")),
  ];

  watch((view) => {
    if (view.phase !== "studying") return;
    choose(choice, picks.tool);
    setText(help, t(picks.lifted ? "tool-correct_to" : `tool-${picks.tool}`));
    labelField.hidden = picks.tool !== "label";
    if (label.value !== picks.label) label.value = picks.label;
    toMove.value = view.to_move;
    promote.disabled = view.is_on_main_line;
    remove.disabled = view.is_at_start;
    for (const it of actions)
      it.disabled = !view.allowed.includes(/** @type {Action} */ (it.dataset.action));
  });
  const buttons = el("div", "buttons", actions[0], actions[1], promote, remove, actions[2]);
  return {
    tools: el("div", "stack", choice, help),
    edits: el(
      "div",
      "stack",
      labelField,
      buttons,
      field(t("study-to_move"), toMove),
      createComposer(watch),
    ),
  };
}

/**
 * Deletes the current move and what follows it. It asks first only if later moves of the main line
 * would be lost.
 */
async function deleteNode() {
  const isGrave = view.is_on_main_line && !view.is_at_end;
  if (isGrave && !(await confirm(t("confirm-delete_moves"), t("study-delete")))) return;
  await edit({ kind: "delete" });
}
