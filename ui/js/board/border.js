/**
 * The border, and the hatching of the contested band.
 * @import { Land, Line } from "../../types/ipc"
 * @import { Field } from "./field.js"
 * @import { Frame } from "./layer.js"
 * @import { Layout } from "./layout.js"
 * @import { MapLook } from "./scene.js"
 */

import { towardZero } from "./field.js";
import { scratch } from "./layer.js";
import { clamp } from "./layout.js";

/** @type {{ key: string, pattern: CanvasPattern | null } | undefined} */
let hatching;

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 * @param {MapLook} look
 * @param {Land} land
 * @param {{ opacity: number, field: Field }} [flow] While the land flows, the border follows this field.
 */
export function drawBorder(ctx, { layout, color }, look, land, flow) {
  const opacity = flow?.opacity ?? 1;
  if (look.paint === "countries") {
    ctx.globalAlpha = opacity * Math.min(2 * look.strength, 1);
    ctx.fillStyle = hatch(ctx, layout, color("hatch")) ?? "transparent";
    trace(ctx, layout, land.band);
    ctx.fill("evenodd");
  }
  if (!look.borderWidth) return;
  // The slider's width holds for cells of 36 px and more, and thins with smaller ones.
  const width = clamp(look.borderWidth, 1, 6) * Math.min(layout.ratio, 0.3 + layout.cell / 40);
  ctx.strokeStyle = color(look.paint === "heat" ? "heat-border" : "border");
  ctx.lineJoin = "round";
  for (const degree of new Set(land.border.map(({ firmness }) => firmness))) {
    const lines = land.border.filter(({ firmness }) => firmness === degree).map(({ line }) => line);
    ctx.globalAlpha = opacity * degree;
    ctx.lineWidth = (width * (1.2 + degree)) / 2;
    trace(ctx, layout, lines, flow?.field);
    ctx.stroke();
  }
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Layout} layout
 * @param {Line[]} lines In hundredths of a cell.
 * @param {Field} [field]
 */
function trace(ctx, { left, top, cell }, lines, field) {
  ctx.beginPath();
  for (const line of lines) {
    line.forEach(([east, south], index) => {
      const [x, y] = field ? towardZero(field, east / 100, south / 100) : [east / 100, south / 100];
      if (index) ctx.lineTo(left + x * cell, top + y * cell);
      else ctx.moveTo(left + x * cell, top + y * cell);
    });
  }
}

/**
 * @param {CanvasRenderingContext2D} target
 * @param {Layout} layout
 * @param {string} ink
 */
function hatch(target, { cell, ratio }, ink) {
  const side = Math.round(clamp(cell / 5, 5 * ratio, 10 * ratio));
  const key = [side, ratio, ink].join();
  if (hatching?.key !== key) {
    const ctx = scratch(side, side);
    for (const start of [0, side, 2 * side]) {
      ctx.moveTo(start + side, -side);
      ctx.lineTo(start - 2 * side, 2 * side);
    }
    Object.assign(ctx, { strokeStyle: ink, lineWidth: ratio * 0.9 }).stroke();
    hatching = { key, pattern: target.createPattern(ctx.canvas, "repeat") };
  }
  return hatching.pattern;
}
