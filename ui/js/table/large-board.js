/**
 * Connects the large board to the view, and keeps its zoom and pan.
 * @import { Table } from "../scene/ui-state.js"
 */

import { createBoard } from "../board/board.js";
import { HOME } from "../board/layout.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { fallenAfter } from "../scene/captured-stones.js";
import { sceneOf } from "../scene/scene.js";
import { settings, view } from "../state.js";
import { toolOf } from "../study/tools.js";
import { shownSettings } from "../visibility.js";
import { iconButton } from "../widgets.js";
import { createPointing } from "./board-input.js";
import { createEntry } from "./typed-move.js";

/** @param {Table} table */
export function createLargeBoard(table) {
  const element = el("div", {
    id: "board",
    tabIndex: 0,
    role: "application",
    "aria-label": t("board-label"),
  });
  const reset = iconButton("fit", t("view-reset"), {
    id: "reset-view",
    onclick: () => (moveCamera(HOME), element.focus()),
  });
  const pointing = createPointing(element, table, draw);
  let camera = HOME;
  /** @type {ReturnType<typeof fallenAfter>} */
  let fallen = [];

  /** @param {typeof HOME} next */
  function moveCamera(next) {
    if (settings.zoom_and_pan) camera = next;
    draw();
  }

  function draw() {
    const { picks } = table;
    const { aim, note } = pointing.shown;
    const scene = sceneOf(view, shownSettings(), { ...picks, aim, tool: toolOf(view, picks) });
    board.set({ ...scene, camera, note, fallen, selected: picks.lifted });
    // The reset button can cover a corner of the board, so it shows only after a zoom or a pan.
    reset.hidden = camera === HOME;
  }

  const board = createBoard(element, {
    ...pointing.handlers,
    moveCamera,
    measure(cell) {
      pointing.handlers.measure?.(cell);
      if (!performance.getEntriesByName("playable").length) performance.mark("playable");
    },
  });
  table.watch((view, previous) => {
    if (view.game_number !== previous.game_number || !settings.zoom_and_pan) camera = HOME;
    fallen = fallenAfter(fallen, view, previous);
    draw();
  });
  return el("div", { id: "stage" }, element, reset, createEntry(pointing, element));
}
