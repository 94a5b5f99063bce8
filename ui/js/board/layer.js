/**
 * @import { Point, Settings, View } from "../../types/ipc"
 * @import { Layout } from "./layout.js"
 */

import { create } from "../dom.js";
import { centerOf } from "./layout.js";

/**
 * @typedef {object} Scene All that the picture depends on.
 * @property {View} view
 * @property {Settings} settings
 * @property {Layout} layout
 * @property {(name: string) => string} color A colour of the theme, by its CSS variable.
 * @property {{ point: Point, isHeld: boolean } | null} aim Where the user points. It is held
 *   there by a first tap or by the keyboard, and otherwise follows the mouse.
 */

/**
 * @typedef {object} Painter
 * @property {string} name
 * @property {(scene: Scene) => unknown} data What it draws, layout and theme apart. Falsy for nothing.
 * @property {(ctx: CanvasRenderingContext2D, scene: Scene) => void} draw
 */

/**
 * One canvas of the stack. The function that comes back redraws it only if its data has changed.
 * @param {HTMLElement} parent
 * @param {Painter} painter
 * @returns {(scene: Scene) => void}
 */
export function createLayer(parent, painter) {
  const canvas = parent.appendChild(create("canvas", { className: painter.name, hidden: true }));
  const ctx = context(canvas);
  let drawn = "";
  return (scene) => {
    const data = painter.data(scene);
    const wanted = data ? JSON.stringify([data, scene.layout, scene.settings.theme]) : "";
    if (wanted === drawn) return;
    drawn = wanted;
    canvas.hidden = !data;
    if (!data) return;

    const { width, height, ratio } = scene.layout;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    ctx.clearRect(0, 0, width, height);
    ctx.save();
    painter.draw(ctx, scene);
    ctx.restore();
  };
}

/** @param {HTMLCanvasElement} canvas */
export function context(canvas) {
  const ctx = canvas.getContext("2d");
  if (!ctx) throw new Error("this web view has no 2D canvas");
  return ctx;
}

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
