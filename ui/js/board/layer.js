/**
 * @import { Point, Settings, View } from "../../types/ipc"
 * @import { Layout } from "./layout.js"
 */

import { create } from "../dom.js";
import { centerOf, pointOf } from "./layout.js";

/**
 * @typedef {object} Scene All that the picture depends on.
 * @property {View} view
 * @property {Settings} settings
 * @property {Layout} layout
 * @property {(name: string) => string} color A colour of the theme, by its CSS variable.
 * @property {{ point: Point, isHeld: boolean } | null} aim Where the user points. It is held
 *   there by a first tap or by the keyboard, and otherwise follows the mouse.
 * @property {import("../study/tools.js").Tool} tool
 * @property {View["hints"][number] | undefined} preview The hint that the user points at.
 * @property {Point | null} lifted The stone that is being corrected.
 */

/** @typedef {[x: number, y: number, width: number, height: number]} Box */

/**
 * @typedef {object} Painter
 * @property {string} name
 * @property {(scene: Scene) => unknown} data What it draws, layout and theme apart. Falsy for nothing.
 * @property {(scene: Scene) => ArrayLike<unknown>} [cells] More data, a value for each point. If
 *   only that changes, only the part of the canvas around the changes is redrawn.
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
  /** @type {{ key: string, cells: ArrayLike<unknown> }} */
  let drawn = { key: "", cells: [] };
  return (scene) => {
    const [data, before] = [painter.data(scene), drawn];
    const key = data ? JSON.stringify([data, scene.layout, scene.settings.theme]) : "";
    drawn = { key, cells: (data ? painter.cells?.(scene) : null) ?? [] };
    const { width, height, ratio } = scene.layout;
    /** @type {Box | null} */
    const box =
      key === before.key
        ? changedBox(scene.layout, before.cells, drawn.cells)
        : [0, 0, width, height];
    if (!box) return;
    canvas.hidden = !data;
    if (!data) return;

    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    ctx.save();
    ctx.beginPath();
    ctx.rect(...box);
    ctx.clip();
    ctx.clearRect(...box);
    painter.draw(ctx, scene);
    ctx.restore();
  };
}

/**
 * The pixels around all points whose values differ, with room for what spills over from a cell.
 * @param {Layout} layout
 * @param {ArrayLike<unknown>} before
 * @param {ArrayLike<unknown>} after
 * @returns {Box | null}
 */
function changedBox(layout, before, after) {
  const spill = 2;
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let index = 0; index < after.length; index++) {
    if (before[index] === after[index]) continue;
    const { x, y } = pointOf(layout, index);
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
  }
  if (right < 0) return null;
  const [x, y] = centerOf(layout, { x: left - spill, y: top - spill }).map(Math.floor);
  return [x, y, (right - left + 2 * spill) * layout.cell, (bottom - top + 2 * spill) * layout.cell];
}

/** @param {HTMLCanvasElement} canvas */
export function context(canvas) {
  // This asks for a canvas in main memory. Copying hundreds of stones to a GPU one is slower.
  const ctx = canvas.getContext("2d", { willReadFrequently: true });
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
