/**
 * Draws the border between the two territories, and hatches the contested band.
 * @import { MapShapes, Line } from "../../types/ipc"
 * @import { Field } from "./field.js"
 * @import { Frame } from "./layer.js"
 * @import { Layout } from "./layout.js"
 * @import { MapStyle } from "./scene.js"
 */

import { moveTowardZeroOwnership } from "./field.js";
import { offscreenContext } from "./layer.js";
import { clamp } from "./layout.js";

/** @type {Map<string, CanvasPattern | null>} */
const hatchPatternCache = new Map();

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 * @param {MapStyle} look
 * @param {MapShapes} land
 * @param {{ opacity: number, field: Field }} [animation] This is given while the map is animated. The
 *   border then bends to follow its field.
 */
export function drawBorder(ctx, { layout, color }, look, land, animation) {
  const opacity = animation?.opacity ?? 1;
  if (look.paint === "countries") {
    ctx.globalAlpha = opacity * Math.min(2 * look.strength, 1);
    hatch(ctx, layout, land.band, color("hatch"));
  }
  if (!look.borderWidth) return;
  // The chosen width applies to large cells, and the line gets thinner on small ones.
  const width = clamp(look.borderWidth, 1, 6) * Math.min(layout.ratio, 0.3 + layout.cell / 40);
  ctx.strokeStyle = color(look.paint === "heat" ? "heat-border" : "border");
  ctx.lineJoin = "round";
  for (const level of new Set(land.border.map(({ firmness }) => firmness))) {
    const lines = land.border.filter(({ firmness }) => firmness === level).map(({ line }) => line);
    ctx.globalAlpha = opacity * level;
    ctx.lineWidth = (width * (1.2 + level)) / 2;
    traceMapLines(ctx, layout, lines, animation?.field);
    ctx.stroke();
  }
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Layout} layout
 * @param {Line[]} lines Their coordinates are in hundredths of a cell.
 * @param {Field} [field]
 */
function traceMapLines(ctx, { left, top, cell }, lines, field) {
  ctx.beginPath();
  for (const line of lines) {
    line.forEach(([east, south], index) => {
      const [x, y] = field
        ? moveTowardZeroOwnership(field, east / 100, south / 100)
        : [east / 100, south / 100];
      if (index) ctx.lineTo(left + x * cell, top + y * cell);
      else ctx.moveTo(left + x * cell, top + y * cell);
    });
  }
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Layout} layout
 * @param {Line[]} band
 * @param {string} ink
 */
function hatch(ctx, layout, band, ink) {
  // The stripes are whole CSS pixels apart, so that they do not shift when an animation lowers the
  // resolution.
  const period = Math.round(clamp(layout.cell / layout.ratio / 10, 3, 5)) * 2;
  const side = Math.round(period * layout.ratio);
  const key = `${side} ${layout.ratio} ${ink}`;
  if (!hatchPatternCache.has(key)) {
    const tile = offscreenContext(side, side);
    for (const start of [0, side, 2 * side]) {
      tile.moveTo(start + side, -side);
      tile.lineTo(start - 2 * side, 2 * side);
    }
    Object.assign(tile, { strokeStyle: ink, lineWidth: layout.ratio * 0.9 }).stroke();
    hatchPatternCache.set(key, ctx.createPattern(tile.canvas, "repeat"));
  }
  ctx.fillStyle = hatchPatternCache.get(key) ?? ink;
  traceMapLines(ctx, layout, band);
  ctx.fill("evenodd");
}
