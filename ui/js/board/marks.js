/**
 * What is put on points: shapes, labels, the next moves of a record, and badges.
 * @import { Mark, Point } from "../../types/ipc"
 * @import { Frame, Painter } from "./layer.js"
 */

import { centerText, circles, ifAny, pointsOf, write } from "./layer.js";
import { centerOf, indexOf } from "./layout.js";
import { INK } from "./stones.js";

/**
 * Lines through corners, in cells from the centre.
 * @type {Record<string, string | undefined>}
 */
const SHAPES = {
  circle: "M.24 0A.24 .24 0 1 0 -.24 0A.24 .24 0 1 0 .24 0",
  square: "M-.21 -.21H.21V.21H-.21Z",
  triangle: "M0 -.29L.26 .17H-.26Z",
  cross: "M-.2 -.2L.2 .2M.2 -.2L-.2 .2",
};

/** For each tone of a badge, the names of the colours of its disc and its sign. */
const TONES = {
  plain: ["panel", "text"],
  info: ["marker", "on-accent"],
  danger: ["danger", "on-danger"],
};

/** @type {Painter} */
export const marks = {
  name: "marks",
  data: ({ marks, nextMoves, stones }) => ifAny(marks, nextMoves) && [marks, nextMoves, stones],
  extent: ({ marks, nextMoves }) => [marks, nextMoves].flatMap((it) => pointsOf(it)),
  draw(ctx, frame) {
    const { scene, layout } = frame;
    for (const { color, point } of scene.nextMoves ?? []) {
      circles(ctx, layout, [point], 0.15);
      Object.assign(ctx, {
        fillStyle: INK[color === "black" ? "white" : "black"],
        strokeStyle: INK[color],
      });
      ctx.lineWidth = layout.ratio;
      ctx.fill();
      ctx.stroke();
    }
    scene.marks?.forEach(({ point, mark }) => drawMark(ctx, frame, point, mark));
  },
};

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 * @param {Point} point
 * @param {Mark} mark
 */
function drawMark(ctx, { scene, layout, color }, point, mark) {
  const stone = scene.stones[indexOf(layout, point)];
  const [x, y] = centerOf(layout, point);
  if (stone === ".") {
    circles(ctx, layout, [point], 0.38);
    ctx.fillStyle = color("panel");
    ctx.fill();
  }
  ctx.fillStyle = ctx.strokeStyle =
    stone === "." ? color("text") : INK[stone === "X" ? "black" : "white"];
  if (mark.kind === "label") {
    centerText(ctx, layout.cell * (mark.text.length > 2 ? 0.36 : 0.5), 600);
    return ctx.fillText(mark.text, x, y + layout.cell * 0.03, layout.cell * 0.9);
  }
  ctx.save();
  ctx.transform(layout.cell, 0, 0, layout.cell, x, y);
  ctx.lineWidth = Math.max(0.06, layout.ratio / layout.cell);
  ctx.stroke(new Path2D(SHAPES[mark.kind]));
  ctx.restore();
}

/** @type {Painter} */
export const badges = {
  name: "badges",
  data: (scene) => ifAny(scene.badges),
  extent: (scene) => pointsOf(scene.badges),
  draw(ctx, { scene, layout, color }) {
    const radius = Math.max(0.17, (5.5 * layout.ratio) / layout.cell);
    for (const { point, text, tone } of scene.badges ?? []) {
      const [paper, ink] = TONES[tone].map(color);
      circles(ctx, layout, [point], radius);
      ctx.fillStyle = paper;
      ctx.fill();
      write(ctx, layout, point, text, ink, 1.5 * radius);
    }
  },
};
