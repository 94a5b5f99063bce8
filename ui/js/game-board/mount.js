/** The large board: it puts the view on a board component, and holds the camera. */

import { createBoard } from "../board/board.js";
import { HOME } from "../board/layout.js";
import { one } from "../dom.js";
import { onChange, settings, shownSettings, view } from "../state.js";
import { lifted, tool } from "../study/tools.js";
import { aim, mountInput, pointing, pressed } from "./input.js";
import { mountNote, note } from "./note.js";
import { sceneOf } from "./scene.js";

let camera = HOME;
let redraw = () => {};

export function mountBoard() {
  const element = one("#board");
  const board = createBoard(element, {
    ...pointing,
    moveCamera(next) {
      if (settings.zoom_and_pan) camera = next;
      redraw();
    },
    measure(cell) {
      pointing.measure?.(cell);
      if (!performance.getEntriesByName("playable").length) performance.mark("playable");
    },
  });
  redraw = () => {
    const scene = sceneOf(view, shownSettings(), { aim, pressed, tool: tool() });
    board.set({ ...scene, camera, note, selected: lifted });
  };
  mountInput(element, redraw);
  mountNote(redraw);
  onChange((view, previous) => {
    if (view.game_number !== previous.game_number || !settings.zoom_and_pan) camera = HOME;
    redraw();
  });
}

export function resetView() {
  camera = HOME;
  redraw();
}
