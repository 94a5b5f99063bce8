/**
 * Connects the large board to the view, and keeps its zoom and pan.
 * @import { BoardContext } from "../scene/ui-state.js"
 */

import { createBoard } from "../board/board.js";
import { DEFAULT_CAMERA } from "../board/layout.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { capturedInDemonstration } from "../scene/captured-stones.js";
import { sceneOf } from "../scene/scene.js";
import { settings, view } from "../state.js";
import { isBrush, toolOf } from "../study/tools.js";
import { effectiveSettings } from "../visibility.js";
import { iconButton } from "../widgets.js";
import { createBoardInput } from "./board-input.js";
import { createCoordinateEntryForm } from "./typed-move.js";

/** @param {BoardContext} context */
export function createLargeBoard(context) {
  const element = el("div", {
    id: "board",
    tabIndex: 0,
    role: "application",
    "aria-label": t("board-label"),
  });
  const reset = iconButton("fit", t("view-reset"), {
    id: "reset-view",
    onclick: () => {
      moveCamera(DEFAULT_CAMERA);
      element.focus();
    },
  });
  const boardInput = createBoardInput(element, context, draw);
  let camera = DEFAULT_CAMERA;
  /** @type {ReturnType<typeof capturedInDemonstration>} */
  let captured = [];

  /** @param {typeof DEFAULT_CAMERA} next */
  function moveCamera(next) {
    if (settings.zoom_and_pan) camera = next;
    draw();
  }

  function draw() {
    const { uiState } = context;
    const { aim, tooltip } = boardInput.shown;
    const tool = toolOf(view, uiState);
    const scene = sceneOf(view, effectiveSettings(), { ...uiState, aim, tool });
    const selected = uiState.pickedUp;
    board.set({ ...scene, camera, tooltip, captured, selected, isPainting: isBrush(tool) });
    // The reset button can cover a corner of the board, so it shows only after a zoom or a pan.
    reset.hidden = camera === DEFAULT_CAMERA;
  }

  const board = createBoard(element, {
    ...boardInput.handlers,
    moveCamera,
    measure(cell) {
      boardInput.handlers.measure?.(cell);
      if (!performance.getEntriesByName("playable").length) performance.mark("playable");
    },
  });
  context.watch((view, previous) => {
    if (view.game_number !== previous.game_number || !settings.zoom_and_pan)
      camera = DEFAULT_CAMERA;
    captured = capturedInDemonstration(captured, view, previous);
    draw();
  });
  return el("div", { id: "stage" }, element, reset, createCoordinateEntryForm(boardInput, element));
}
