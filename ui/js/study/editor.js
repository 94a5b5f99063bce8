/**
 * Creates the Edit tab: the tools that change the board, and the buttons that change the game tree.
 * @import { Action, Color, Edit } from "../../types/ipc"
 * @import { BoardContext, Tool } from "../scene/ui-state.js"
 */

import { actionProps } from "../actions.js";
import { confirm } from "../dialog.js";
import { el, setText } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { send, view } from "../state.js";
import {
  button,
  field,
  getChoice,
  radioGroup,
  select,
  setChoice,
  stoneIcon,
  textInput,
} from "../widgets.js";
import { COLORS, colorName } from "../words.js";
import { createProblemEditor } from "./problem-editor.js";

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

/** @param {BoardContext} context */
export function createEditTab({ watch, uiState, setUiState }) {
  const choice = radioGroup(
    "tool",
    t("study-tools"),
    TOOLS.map((tool) => [
      tool,
      tool === "black" || tool === "white" ? stoneIcon(tool) : icon(tool),
      el("small", "", t(`tool_name-${tool}`)),
    ]),
  );
  choice.id = "tools";
  choice.addEventListener("change", () =>
    setUiState({ tool: /** @type {Tool} */ (getChoice(choice)), pickedUp: null }),
  );
  const help = el("small", { id: "tool-help", role: "status" });
  const label = textInput({
    id: "label-text",
    maxLength: 8,
    oninput: () => setUiState({ label: label.value }),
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
    button(actionProps("undo"), t("study-undo")),
    button(actionProps("redo"), t("study-redo")),
    button(actionProps("pass"), t("action-pass")),
  ];

  watch((view) => {
    if (view.phase !== "studying") return;
    setChoice(choice, uiState.tool);
    setText(help, t(uiState.pickedUp ? "tool-correct_to" : `tool-${uiState.tool}`));
    labelField.hidden = uiState.tool !== "label";
    if (label.value !== uiState.label) label.value = uiState.label;
    toMove.value = view.to_move;
    promote.disabled = view.is_on_main_line;
    remove.disabled = view.is_at_start;
    for (const action of actions)
      action.disabled = !view.allowed.includes(/** @type {Action} */ (action.dataset.action));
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
      createProblemEditor(watch),
    ),
  };
}

/**
 * Deletes the current move and what follows it. It asks first only if later moves of the main line
 * would be lost.
 */
async function deleteNode() {
  const losesMainLine = view.is_on_main_line && !view.is_at_end;
  if (losesMainLine && !(await confirm(t("confirm-delete_moves"), t("study-delete")))) return;
  await edit({ kind: "delete" });
}
