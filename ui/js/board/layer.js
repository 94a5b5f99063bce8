/**
 * One canvas of the stack, and what all painters share.
 * @import { Point } from "../../types/ipc"
 * @import { Layout } from "./layout.js"
 * @import { Scene } from "./scene.js"
 */

import { centerOf, clamp } from "./layout.js";

/**
 * @typedef {object} Frame All that the picture depends on.
 * @property {Scene} scene
 * @property {Layout} layout
 * @property {(name: string) => string} color A colour of the theme, by its CSS variable.
 */

/** @typedef {(frame: Frame, before: Frame | undefined) => void} Part */

/**
 * @typedef {object} Painter
 * @property {string} name
 * @property {(scene: Scene) => unknown} data What it draws, layout and theme apart. Falsy for nothing.
 * @property {(scene: Scene) => Point[] | null} [extent] The points that it draws on. Its canvas is
 *   cut down to them, since a compositor without a GPU pays for every clear pixel in every frame.
 * @property {(ctx: CanvasRenderingContext2D, frame: Frame) => void} draw
 */

/**
 * A part that is redrawn only when its data changes.
 * @param {HTMLElement} parent
 * @param {Painter} painter
 * @returns {Part}
 */
export function createLayer(parent, painter) {
  const sheet = createSheet(parent, painter.name);
  let drawn = "";
  return (frame) => {
    const data = painter.data(frame.scene);
    const key = data ? JSON.stringify([data, frame.layout, frame.scene.theme]) : "";
    if (key === drawn) return;
    drawn = key;
    if (data)
      sheet.draw(frame.layout, painter.extent?.(frame.scene), (ctx) => painter.draw(ctx, frame));
    else sheet.hide();
  };
}

/**
 * A canvas that is in the page only while it shows something.
 * @param {HTMLElement} parent
 * @param {string} className
 */
export function createSheet(parent, className) {
  const canvas = Object.assign(document.createElement("canvas"), { className });
  return {
    canvas,
    hide: () => canvas.remove(),
    /**
     * @param {Layout} layout
     * @param {Point[] | null | undefined} extent Without one, it covers the board's element.
     * @param {(ctx: CanvasRenderingContext2D) => void} paint In the pixels of the layout.
     */
    draw(layout, extent, paint) {
      const [left, right] = span(layout, extent, 0, layout.width);
      const [top, bottom] = span(layout, extent, 1, layout.height);
      const [width, height] = [right - left, bottom - top];
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      place(canvas, layout, { left, top, width, height });
      const ctx = context(canvas);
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
 * The pixels along one axis that hold all the points, with room for a shadow or a badge.
 * @param {Layout} layout
 * @param {Point[] | null | undefined} points
 * @param {0 | 1} axis
 * @param {number} length
 */
function span(layout, points, axis, length) {
  if (!points?.length) return [0, length];
  const centers = points.map((point) => centerOf(layout, point)[axis]);
  const start = clamp(Math.floor(Math.min(...centers) - layout.cell), 0, length - 1);
  return [start, clamp(Math.ceil(Math.max(...centers) + layout.cell), start + 1, length)];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Layout} layout
 * @param {Record<"left" | "top" | "width" | "height", number>} box In the pixels of the layout.
 */
export function place(canvas, { ratio }, box) {
  for (const [name, pixels] of Object.entries(box))
    canvas.style.setProperty(name, `${pixels / ratio}px`);
}

/**
 * @param {{ point: Point }[] | undefined} items
 */
export const pointsOf = (items = []) => items.map(({ point }) => point);

/**
 * @param {number} width
 * @param {number} height
 */
export const scratch = (width, height) =>
  context(Object.assign(document.createElement("canvas"), { width, height }));

/** @param {HTMLCanvasElement} canvas */
export function context(canvas) {
  // This asks for a canvas in main memory. Copying hundreds of stones to a GPU one is slower.
  const ctx = canvas.getContext("2d", { willReadFrequently: true });
  if (!ctx) throw new Error("this web view has no 2D canvas");
  return ctx;
}

/**
 * Whether the step from one frame to the next may be shown as a movement.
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
 * The lists, or false if there is nothing in any of them.
 * @param {(ArrayLike<unknown> | undefined)[]} lists
 */
export const ifAny = (...lists) => lists.some((list) => list?.length) && lists;

/**
 * Adds a circle around each point to a new path.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Layout} layout
 * @param {Point[]} points
 * @param {number} radius In cells.
 */
export function circles(ctx, layout, points, radius) {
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
export function centerText(ctx, pixels, weight) {
  ctx.font = `${weight} ${Math.round(pixels)}px system-ui, sans-serif`;
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Layout} layout
 * @param {Point} point
 * @param {string} text
 * @param {string} ink
 * @param {number} height In cells.
 */
export function write(ctx, layout, point, text, ink, height) {
  const [x, y] = centerOf(layout, point);
  centerText(ctx, height * layout.cell, 600);
  ctx.fillStyle = ink;
  ctx.fillText(text, x, y + 0.05 * height * layout.cell, 0.8 * layout.cell);
}
