/**
 * Manages one canvas of the board's stack, and holds the drawing helpers that all layers share.
 * @import { Point } from "../../types/ipc"
 * @import { Layout } from "./layout.js"
 * @import { Scene } from "./scene.js"
 */

import { centerOf, clamp } from "./layout.js";

/**
 * @typedef {object} Frame Everything that is needed to draw the board once.
 * @property {Scene} scene
 * @property {Layout} layout
 * @property {(name: string) => string} color Returns the theme's colour for a CSS variable's name.
 */

/**
 * @typedef {(frame: Frame, before: Frame | undefined) => void} Layer A function that updates one
 *   layer of the board.
 */

/**
 * @typedef {object} Painter Describes how one layer of the board is drawn.
 * @property {string} name
 * @property {(scene: Scene) => unknown} data Returns the scene's data that the layer depends on, or
 *   a falsy value to hide the layer.
 * @property {(scene: Scene) => Point[] | null} [extent] Returns the points that the layer draws on.
 *   The canvas is cropped to them, because transparent pixels are slow to composite without a GPU.
 * @property {(ctx: CanvasRenderingContext2D, frame: Frame) => void} draw
 */

/**
 * Creates a layer that is redrawn only when its data, the layout or the theme changes.
 * @param {HTMLElement} parent
 * @param {Painter} painter
 * @returns {Layer}
 */
export function createLayer(parent, painter) {
  const canvasLayer = createCanvas(parent, painter.name);
  let lastKey = "";
  return (frame) => {
    const data = painter.data(frame.scene);
    const key = data ? JSON.stringify([data, frame.layout, frame.scene.theme]) : "";
    if (key === lastKey) return;
    lastKey = key;
    if (data)
      canvasLayer.draw(frame.layout, painter.extent?.(frame.scene), (ctx) =>
        painter.draw(ctx, frame),
      );
    else canvasLayer.hide();
  };
}

/**
 * Creates a canvas that is attached to the page only while it has something to show.
 * @param {HTMLElement} parent
 * @param {string} className
 */
export function createCanvas(parent, className) {
  const canvas = Object.assign(document.createElement("canvas"), { className });
  return {
    canvas,
    hide: () => canvas.remove(),
    /**
     * @param {Layout} layout
     * @param {Point[] | null | undefined} extent The points to cover. Without them, the canvas
     *   covers the whole board.
     * @param {(ctx: CanvasRenderingContext2D) => void} paint Draws in the layout's pixel
     *   coordinates.
     */
    draw(layout, extent, paint) {
      const [left, right] = pixelRange(layout, extent, 0, layout.width);
      const [top, bottom] = pixelRange(layout, extent, 1, layout.height);
      const width = right - left;
      const height = bottom - top;
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      positionCanvas(canvas, layout, { left, top, width, height });
      const ctx = context2d(canvas);
      ctx.clearRect(0, 0, width, height);
      ctx.save();
      ctx.translate(-left, -top);
      paint(ctx);
      ctx.restore();
      if (!canvas.parentNode) parent.append(canvas);
    },
  };
}

/**
 * Returns the range of pixels along one axis that covers all the points, with a margin for shadows
 * and badges.
 * @param {Layout} layout
 * @param {Point[] | null | undefined} points
 * @param {0 | 1} axis
 * @param {number} length
 */
function pixelRange(layout, points, axis, length) {
  if (!points?.length) return [0, length];
  const centers = points.map((point) => centerOf(layout, point)[axis]);
  const start = clamp(Math.floor(Math.min(...centers) - layout.cell), 0, length - 1);
  return [start, clamp(Math.ceil(Math.max(...centers) + layout.cell), start + 1, length)];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Layout} layout
 * @param {Record<"left" | "top" | "width" | "height", number>} box The canvas's position and size,
 *   in device pixels.
 */
export function positionCanvas(canvas, { ratio }, box) {
  for (const [name, pixels] of Object.entries(box))
    canvas.style.setProperty(name, `${pixels / ratio}px`);
}

/**
 * @param {{ point: Point }[] | undefined} items
 */
export const pointsOf = (items = []) => items.map(({ point }) => point);

/**
 * Creates an off-screen canvas, and returns its context.
 * @param {number} width
 * @param {number} height
 */
export const offscreenContext = (width, height) =>
  context2d(Object.assign(document.createElement("canvas"), { width, height }));

/** @param {HTMLCanvasElement} canvas */
export function context2d(canvas) {
  // This option keeps the canvas in main memory, where copying hundreds of stones is faster than on
  // the GPU.
  const ctx = canvas.getContext("2d", { willReadFrequently: true });
  if (!ctx) throw new Error("this web view has no 2D canvas");
  return ctx;
}

/**
 * Tells whether the change between two frames may be animated: both show the same game, and the
 * user has not asked for reduced motion.
 * @param {Frame} frame
 * @param {Frame | undefined} before
 * @returns {before is Frame}
 */
export function mayAnimate({ scene }, before) {
  return (
    !!before &&
    before.scene.subject === scene.subject &&
    before.scene.size.columns === scene.size.columns &&
    before.scene.size.rows === scene.size.rows &&
    !matchMedia("(prefers-reduced-motion: reduce)").matches
  );
}

/**
 * Returns the lists, or false if all of them are empty.
 * @param {(ArrayLike<unknown> | undefined)[]} lists
 */
export const listsIfAnyNonEmpty = (...lists) => lists.some((list) => list?.length) && lists;

/**
 * Begins a new path with a circle around each point.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Layout} layout
 * @param {Point[]} points
 * @param {number} radius The radius in cells.
 */
export function traceCircles(ctx, layout, points, radius) {
  ctx.beginPath();
  for (const point of points) {
    const [x, y] = centerOf(layout, point);
    ctx.moveTo(x + radius * layout.cell, y);
    ctx.arc(x, y, radius * layout.cell, 0, 2 * Math.PI);
  }
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} pixels
 * @param {number} weight
 */
export function setCenteredFont(ctx, pixels, weight) {
  ctx.font = `${weight} ${Math.round(pixels)}px system-ui, sans-serif`;
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
}

/**
 * Draws text centred on a point of the board.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Layout} layout
 * @param {Point} point
 * @param {string} text
 * @param {string} ink
 * @param {number} height The font size in cells.
 */
export function drawLabel(ctx, layout, point, text, ink, height) {
  const [x, y] = centerOf(layout, point);
  setCenteredFont(ctx, height * layout.cell, 600);
  ctx.fillStyle = ink;
  ctx.fillText(text, x, y + 0.05 * height * layout.cell, 0.8 * layout.cell);
}
