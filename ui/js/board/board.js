/**
 * The board: a stack of canvases, and the camera that looks at them.
 * @import { Scene } from "./layer.js"
 * @import { Layout } from "./layout.js"
 */

import { one } from "../dom.js";
import { onChange, onSettings, shownSettings, view } from "../state.js";
import { lifted, tool } from "../study/tools.js";
import { atari, countMarks, ghost, twoLiberties } from "./aids.js";
import { grid } from "./grid.js";
import { aim, mountInput } from "./input.js";
import { border, land } from "./land.js";
import { createLayer } from "./layer.js";
import { HOME, layOut, moveCamera } from "./layout.js";
import { marks } from "./marks.js";
import { stones } from "./stones.js";

const element = one("#board");
const layers = [grid, land, border, stones, twoLiberties, atari, marks, countMarks, ghost].map(
  (painter) => createLayer(element, painter),
);

let camera = HOME;
/** In CSS pixels. It is kept from the observer, since asking the element would force a layout. */
let box = { width: 0, height: 0 };
/** @type {Map<string, string>} */
const themeColors = new Map();
/** @type {Layout | undefined} */
let layout;

export function mountBoard() {
  mountInput(element, {
    layout: () => layout,
    redraw,
    moveCamera(gesture) {
      if (layout) camera = moveCamera(camera, layout, gesture);
      redraw();
    },
  });
  new ResizeObserver(([{ contentRect }]) => {
    box = contentRect;
    redraw();
  }).observe(element);
  watchPixelRatio();
  onSettings((settings) => {
    themeColors.clear();
    if (!settings.zoom_and_pan) camera = HOME;
  });
  onChange((view, previous) => {
    if (view.game_number !== previous.game_number) camera = HOME;
    redraw();
  });
}

export function resetView() {
  camera = HOME;
  redraw();
}

function redraw() {
  if (!box.width || !box.height) return;
  const [settings, ratio] = [shownSettings(), window.devicePixelRatio];
  const surface = {
    width: Math.round(box.width * ratio),
    height: Math.round(box.height * ratio),
    ratio,
  };
  layout = layOut(surface, view.size, settings.coordinates, camera);
  /** @type {Scene} */
  const scene = { view, settings, layout, aim, color, tool: tool(), lifted };
  layers.forEach((update) => update(scene));
  if (!element.dataset.grid) performance.mark("playable");
  // Lets tests and tools find a point: the top left one's centre and the cell, in CSS pixels.
  element.dataset.grid = [layout.left, layout.top, layout.cell].map((it) => it / ratio).join(" ");
}

/** @param {string} name */
function color(name) {
  const value = themeColors.get(name) ?? getComputedStyle(element).getPropertyValue(`--${name}`);
  themeColors.set(name, value);
  return value;
}

/** Moving the window to another screen changes the ratio without resizing anything. */
function watchPixelRatio() {
  const query = matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
  query.addEventListener("change", () => (redraw(), watchPixelRatio()), { once: true });
}
