/**
 * What the record and the reading put on points: shapes, labels, variations, groups in danger.
 * @import { Mark, Point } from "../../types/ipc"
 * @import { Painter, Scene } from "./layer.js"
 */

import { centerText, circles } from "./layer.js";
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

/** @param {Scene} scene */
const dangers = ({ view, settings }) => (settings.group_marks && !view.count ? view.dangers : []);

/** @type {Painter} */
export const marks = {
  name: "marks",
  data(scene) {
    const data = [scene.view.marks, scene.view.next_moves, dangers(scene)];
    return data.some((it) => it.length) && [data, scene.view.marks.length && scene.view.stones];
  },
  draw(ctx, scene) {
    const { view, layout } = scene;
    for (const { color, point } of view.next_moves) {
      circles(ctx, layout, [point], 0.15);
      Object.assign(ctx, {
        fillStyle: INK[color === "black" ? "white" : "black"],
        strokeStyle: INK[color],
      });
      ctx.lineWidth = layout.ratio;
      ctx.fill();
      ctx.stroke();
    }
    view.marks.forEach(({ point, mark }) => drawMark(ctx, scene, point, mark));
    dangers(scene).forEach((point) => drawDanger(ctx, scene, point));
  },
};

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Scene} scene
 * @param {Point} point
 * @param {Mark} mark
 */
function drawMark(ctx, { view, layout, color }, point, mark) {
  const stone = view.stones[indexOf(view.size, point)];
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

/**
 * A small badge on the stone's shoulder, clear of its number and of the last-move mark.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Scene} scene
 * @param {Point} stone
 */
function drawDanger(ctx, { layout, color }, stone) {
  const radius = Math.max(0.19, (5 * layout.ratio) / layout.cell);
  const shoulder = { x: stone.x + 0.28, y: stone.y - 0.28 };
  circles(ctx, layout, [shoulder], radius);
  ctx.fillStyle = color("accent");
  ctx.fill();
  ctx.fillStyle = color("on-accent");
  centerText(ctx, 1.5 * radius * layout.cell, 700);
  const [x, y] = centerOf(layout, shoulder);
  ctx.fillText("!", x, y + 0.1 * radius * layout.cell);
}
