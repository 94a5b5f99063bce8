/**
 * Provides the board component: a stack of canvases that draws a scene. It imports nothing from the
 * rest of the app.
 * @import { Frame } from "./layer.js"
 * @import { Handlers, Scene } from "./scene.js"
 */

import { advice, countMarks, losses, previewStone, spotlight } from "./aids.js";
import { createCaptureAnimationLayer } from "./captures.js";
import { grain, grid } from "./grid.js";
import { createLayer } from "./layer.js";
import { DEFAULT_CAMERA, computeLayout } from "./layout.js";
import { createTerritoryMapLayer } from "./map.js";
import { badges, marks } from "./marks.js";
import { hiddenPoints, linesAndSelectionPainter } from "./markup.js";
import { doubts, photo } from "./photo.js";
import { watchPointer } from "./pointer.js";
import { stones } from "./stones.js";
import { createTooltip } from "./tooltip.js";
import { createLibertyWarningLayer } from "./warnings.js";

/**
 * Creates a board that fills an element, which the caller must size. Without handlers it takes no
 * input.
 * @param {HTMLElement} element
 * @param {Handlers} [handlers]
 * @returns {{ set: (scene: Scene) => void }}
 */
export function createBoard(element, handlers) {
  element.classList.add("board");
  // The stacking order of the layers is set in `board.css`.
  const parts = [
    ...[
      grain,
      losses,
      grid,
      stones,
      marks,
      linesAndSelectionPainter,
      hiddenPoints,
      badges,
      advice,
      spotlight,
      countMarks,
      previewStone,
      photo,
      doubts,
    ].map((painter) => createLayer(element, painter)),
    ...[
      createTerritoryMapLayer,
      createCaptureAnimationLayer,
      createLibertyWarningLayer,
      createTooltip,
    ].map((create) => create(element)),
  ];
  /**
   * Holds the element's size in CSS pixels, as last observed. Measuring it at each draw would force
   * a layout.
   */
  let box = { width: 0, height: 0 };
  /** @type {Scene | undefined} */
  let scene;
  /** @type {Frame | undefined} */
  let frame;

  function draw() {
    if (!scene || !box.width || !box.height) return;
    // A detached element has no CSS colours, so drawing is tried again in the next frame.
    if (!element.isConnected) return void requestAnimationFrame(draw);
    const ratio = window.devicePixelRatio;
    const [width, height] = [box.width, box.height].map((length) => Math.round(length * ratio));
    const camera = scene.camera ?? DEFAULT_CAMERA;
    const surface = { width, height, ratio };
    const layout = computeLayout(surface, scene.size, !!scene.columnLetters, camera, scene.frame);
    const before = frame;
    const color =
      before && before.scene.theme === scene.theme ? before.color : createThemeColorReader(element);
    const now = (frame = { scene, layout, color });
    parts.forEach((update) => update(now, before));
    // Tests find points by these numbers: the top left point's centre and the cell size, in CSS
    // pixels.
    element.dataset.grid = [layout.left, layout.top, layout.cell]
      .map((pixels) => pixels / ratio)
      .join(" ");
    if (layout.cell !== before?.layout.cell) handlers?.measure?.(layout.cell / ratio);
  }

  new ResizeObserver(([{ contentRect }]) => {
    box = contentRect;
    draw();
  }).observe(element);
  if (handlers) {
    watchPointer(element, handlers, () => frame);
    watchPixelRatio(draw);
  }
  return {
    set(next) {
      scene = next;
      draw();
    },
  };
}

/**
 * Returns a function that reads the theme's colours from CSS variables, and caches them.
 * @param {HTMLElement} element
 * @returns {Frame["color"]}
 */
function createThemeColorReader(element) {
  /** @type {Record<string, string>} */
  const known = {};
  return (name) => (known[name] ??= getComputedStyle(element).getPropertyValue(`--${name}`).trim());
}

/**
 * Calls back when the device pixel ratio changes, as it does when the window moves to another
 * monitor.
 * @param {() => void} onChange
 */
function watchPixelRatio(onChange) {
  const query = matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
  query.addEventListener(
    "change",
    () => {
      onChange();
      watchPixelRatio(onChange);
    },
    { once: true },
  );
}
