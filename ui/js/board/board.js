/**
 * The board: a stack of canvases that draws a scene, and knows nothing of the app.
 * @import { Frame } from "./layer.js"
 * @import { Handlers, Scene } from "./scene.js"
 */

import { advice, ghost, losses, spotlight, tally } from "./aids.js";
import { createCaptures } from "./captures.js";
import { grain, grid } from "./grid.js";
import { createLayer } from "./layer.js";
import { HOME, layOut } from "./layout.js";
import { createLand } from "./map.js";
import { badges, marks } from "./marks.js";
import { strokes, veil } from "./markup.js";
import { watchPointer } from "./pointer.js";
import { stones } from "./stones.js";
import { createNote } from "./tooltip.js";
import { createWarnings } from "./warnings.js";

/**
 * Fills an element, whose size is the caller's business. Without handlers it is only a picture.
 * @param {HTMLElement} element
 * @param {Handlers} [handlers]
 * @returns {{ set: (scene: Scene) => void }}
 */
export function createBoard(element, handlers) {
  element.classList.add("board");
  // `board.css` has their order from the bottom.
  const parts = [
    ...[
      grain,
      losses,
      grid,
      stones,
      marks,
      strokes,
      veil,
      badges,
      advice,
      spotlight,
      tally,
      ghost,
    ].map((painter) => createLayer(element, painter)),
    ...[createLand, createCaptures, createWarnings, createNote].map((create) => create(element)),
  ];
  /** In CSS pixels. It is kept from the observer, since asking the element would force a layout. */
  let box = { width: 0, height: 0 };
  /** @type {Scene | undefined} */
  let scene;
  /** @type {Frame | undefined} */
  let frame;

  function draw() {
    if (!scene || !box.width || !box.height) return;
    // Out of the page it has no colours. The observer will tell of that, unless it is back at once.
    if (!element.isConnected) return void requestAnimationFrame(draw);
    const ratio = window.devicePixelRatio;
    const [width, height] = [box.width, box.height].map((length) => Math.round(length * ratio));
    const camera = scene.camera ?? HOME;
    const surface = { width, height, ratio };
    const layout = layOut(surface, scene.size, !!scene.columnLetters, camera, scene.frame);
    const before = frame;
    const color = before && before.scene.theme === scene.theme ? before.color : colorsOf(element);
    const now = (frame = { scene, layout, color });
    parts.forEach((update) => update(now, before));
    // Lets tests and tools find a point: the top left one's centre and the cell, in CSS pixels.
    element.dataset.grid = [layout.left, layout.top, layout.cell].map((it) => it / ratio).join(" ");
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
 * @param {HTMLElement} element
 * @returns {Frame["color"]}
 */
function colorsOf(element) {
  /** @type {Record<string, string>} */
  const known = {};
  return (name) => (known[name] ??= getComputedStyle(element).getPropertyValue(`--${name}`).trim());
}

/**
 * Moving the window to another screen changes the ratio without resizing anything.
 * @param {() => void} onChange
 */
function watchPixelRatio(onChange) {
  const query = matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
  query.addEventListener("change", () => (onChange(), watchPixelRatio(onChange)), { once: true });
}
