/**
 * Paints the SGF markup that spans several points: arrows, lines, selections, and dimmed or hidden
 * regions.
 * @import { Painter } from "./layer.js"
 */

import { listsIfAnyNonEmpty } from "./layer.js";
import { cellPixelRect, centerOf, indexOf, pointAtIndex } from "./layout.js";

/** Gives the width of lines and arrows, in cells. */
const LINE_WIDTH_CELLS = 0.06;
/** Gives the length of an arrow's head, in cells. */
const ARROWHEAD_LENGTH_CELLS = 0.36;
const DIMMED_OPACITY = 0.65;

/** @type {Painter} */
export const linesAndSelectionPainter = {
  name: "strokes",
  data: ({ arrows, lines, chosen }) => listsIfAnyNonEmpty(arrows, lines, chosen),
  draw(ctx, { scene, layout, color }) {
    const path = new Path2D();
    for (const [from, to] of [...(scene.lines ?? []), ...(scene.arrows ?? [])]) {
      path.moveTo(...centerOf(layout, from));
      path.lineTo(...centerOf(layout, to));
    }
    for (const [from, to] of scene.arrows ?? []) {
      const back = Math.atan2(from.y - to.y, from.x - to.x);
      /** @param {number} angle */
      const barb = (angle) =>
        centerOf(layout, {
          x: to.x + ARROWHEAD_LENGTH_CELLS * Math.cos(angle),
          y: to.y + ARROWHEAD_LENGTH_CELLS * Math.sin(angle),
        });
      path.moveTo(...barb(back - 0.5));
      path.lineTo(...centerOf(layout, to));
      path.lineTo(...barb(back + 0.5));
    }
    for (const { x, y } of scene.chosen ?? []) {
      const side = 0.8 * layout.cell;
      path.rect(...centerOf(layout, { x: x - 0.4, y: y - 0.4 }), side, side);
    }
    Object.assign(ctx, { lineCap: "round", lineJoin: "round" });
    // A wider pale stroke goes underneath, so that the line is visible on both dark and light
    // backgrounds.
    for (const [ink, widths] of Object.entries({ panel: 2, marker: 1 })) {
      ctx.strokeStyle = color(ink);
      ctx.lineWidth = widths * Math.max(LINE_WIDTH_CELLS * layout.cell, layout.ratio);
      ctx.stroke(path);
    }
  },
};

/** @type {Painter} */
export const hiddenPoints = {
  name: "hidden-points",
  data: ({ dimmed, visible }) => listsIfAnyNonEmpty(dimmed, visible),
  draw(ctx, { scene, layout, color }) {
    ctx.fillStyle = color("board");
    const visible = new Set(scene.visible?.map((point) => indexOf(layout, point)));
    for (let index = 0; visible.size && index < scene.stones.length; index++)
      if (!visible.has(index)) ctx.fillRect(...cellPixelRect(layout, pointAtIndex(layout, index)));
    ctx.globalAlpha = DIMMED_OPACITY;
    for (const point of scene.dimmed ?? []) ctx.fillRect(...cellPixelRect(layout, point));
  },
};
