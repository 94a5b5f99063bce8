/**
 * Paints a straightened photo in place of the wood, and over it what was read from it.
 * @import { Painter } from "./layer.js"
 */

import { listsIfAnyNonEmpty, traceCircles } from "./layer.js";
import { centerOf, pointAtIndex } from "./layout.js";

/** A disc is smaller than a stone, so that the real stone still shows around it. */
const DISC_RADIUS = 0.24;
const DISCS = [
  { sign: "X", fillStyle: "#000", strokeStyle: "#fff" },
  { sign: "O", fillStyle: "#fff", strokeStyle: "#000" },
];

/** @type {Painter} */
export const photo = {
  name: "photo",
  data: ({ photo, stones }) => photo && [photo.number, stones],
  draw(ctx, { scene, layout }) {
    if (!scene.photo) return;
    const { cell, columns, rows, ratio } = layout;
    const [left, top] = centerOf(layout, { x: -0.5, y: -0.5 });
    ctx.drawImage(scene.photo.picture, left, top, columns * cell, rows * cell);
    for (const { sign, ...style } of DISCS) {
      const points = [...scene.stones].flatMap((stone, index) =>
        stone === sign ? pointAtIndex(layout, index) : [],
      );
      traceCircles(ctx, layout, points, DISC_RADIUS);
      Object.assign(ctx, { ...style, lineWidth: ratio });
      ctx.fill();
      ctx.stroke();
    }
  },
};

/** @type {Painter} */
export const doubts = {
  name: "doubts",
  data: ({ unsure, impossible }) => listsIfAnyNonEmpty(unsure, impossible),
  draw(ctx, { scene, layout, color }) {
    const width = Math.max(0.1 * layout.cell, 2 * layout.ratio);
    for (const [points, ink] of /** @type {const} */ ([
      [scene.unsure, "marker"],
      [scene.impossible, "danger"],
    ])) {
      traceCircles(ctx, layout, points ?? [], 0.46);
      // The white rim makes a ring show on any photo.
      Object.assign(ctx, { strokeStyle: "#fff", lineWidth: 1.8 * width });
      ctx.stroke();
      Object.assign(ctx, { strokeStyle: color(ink), lineWidth: width });
      ctx.stroke();
    }
  },
};
