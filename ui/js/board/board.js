/**
 * The board: a stack of canvases, and the camera that looks at them.
 * @import { Scene } from "./layer.js"
 * @import { Layout } from "./layout.js"
 */

import { one } from "../dom.js";
import { onChange, onSettings, shownSettings, view } from "../state.js";
import { lifted, tool } from "../study/tools.js";
import { atari, countMarks, ghost, twoLiberties } from "./aids.js";
import { advice, swing, teaching } from "./coaching.js";
import { grid } from "./grid.js";
import { aim, mountInput, pressed } from "./input.js";
import { border, land } from "./land.js";
import { createLayer } from "./layer.js";
import { HOME, isSamePoint, layOut, moveCamera } from "./layout.js";
import { marks } from "./marks.js";
import { stones } from "./stones.js";

const element = one("#board");
const layers = [
  grid,
  land,
  swing,
  border,
  stones,
  twoLiberties,
  atari,
  marks,
  teaching,
  advice,
  countMarks,
  ghost,
].map((painter) => createLayer(element, painter));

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
  const pointed = pressed ?? aim?.point;
  const preview = pointed && view.hints.find(({ variation }) => isSamePoint(variation[0], pointed));
  /** @type {Scene} */
  const scene = {
    view: preview ? { ...view, ...mapOf(preview.shades) } : view,
    settings,
    layout,
    aim: preview ? null : aim,
    preview,
    color,
    tool: tool(),
    lifted,
  };
  layers.forEach((update) => update(scene));
  if (!element.dataset.grid) performance.mark("playable");
  // Lets tests and tools find a point: the top left one's centre and the cell, in CSS pixels.
  element.dataset.grid = [layout.left, layout.top, layout.cell].map((it) => it / ratio).join(" ");
}

/** @param {string} shades */
function mapOf(shades) {
  const weights = [...shades].map((shade) => ({ B: 90, b: 35, w: -35, W: -90 })[shade] ?? 0);
  return { shades, owners: shades.toUpperCase(), weights, fates: "", dangers: [] };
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
