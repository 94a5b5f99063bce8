/**
 * Creates the panel for recording a game from a physical board, with buttons to finish or to
 * correct a move.
 * @import { UiState, BoardContext } from "../scene/ui-state.js"
 */

import { actionProps, browse } from "../actions.js";
import { el, setText } from "../dom.js";
import { showGameDetailsDialog } from "../games/details.js";
import { t } from "../i18n.js";
import { isCorrecting } from "../scene/scene.js";
import { view } from "../state.js";
import { button, getChoice, radioGroup, setChoice } from "../widgets.js";

const TOOLS = /** @type {const} */ (["insert", "move"]);

/** @param {BoardContext} context */
export function createRecordingPanel({ watch, uiState, setUiState }) {
  const help = el("p", { id: "recording-help", role: "status" });
  const tools = radioGroup(
    "correction",
    t("recording-correct"),
    TOOLS.map((tool) => [tool, t(`recording-${tool}`)]),
  );
  tools.addEventListener("change", () =>
    setUiState({ correction: /** @type {UiState["correction"]} */ (getChoice(tools)) }),
  );
  const remove = button(actionProps("remove_move"), t("recording-remove"));
  const continueButton = button(
    { "data-do": "goOn", onclick: continueRecording },
    t("recording-go_on"),
  );
  const correctionTools = el("div", "stack", tools, el("div", "buttons", remove, continueButton));
  const finish = button(
    { "data-do": "finish", onclick: () => showGameDetailsDialog(true) },
    t("recording-finish"),
  );
  const recordingButtons = el(
    "div",
    "buttons",
    button({ "data-do": "correct", onclick: correct }, t("recording-correct")),
    finish,
  );
  const element = el(
    "div",
    { id: "recording", className: "stack" },
    help,
    recordingButtons,
    correctionTools,
  );

  async function continueRecording() {
    await browse({ kind: "end" });
    setUiState({ correction: null });
  }
  async function correct() {
    const illegal = view.recording?.illegal_move;
    if (illegal) await browse({ kind: "node", id: illegal.node });
    setUiState({ correction: illegal ? "move" : "insert" });
  }

  watch((view) => {
    element.hidden = !view.recording;
    if (!view.recording) return;
    const illegal = view.recording.illegal_move;
    const tool = uiState.correction ?? "insert";
    recordingButtons.hidden = isCorrecting(view, uiState);
    correctionTools.hidden = !recordingButtons.hidden;
    setChoice(tools, tool);
    remove.disabled = !view.allowed.includes("remove_move");
    finish.disabled = !view.allowed.includes("finish_recording");
    const advice = t(recordingButtons.hidden ? `recording-${tool}_help` : "recording-help", {
      number: view.move_number,
    });
    const fault = illegal && { ...illegal, reason: t(`illegal-${illegal.reason}`) };
    setText(help, fault ? t("recording-illegal_move", fault) : advice);
    help.classList.toggle("illegal", Boolean(illegal));
  });
  return element;
}
