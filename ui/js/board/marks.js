/**
 * Paints the marks on points: shapes, labels, a record's next moves, and badges.
 * @import { Mark, Point } from "../../types/ipc"
 * @import { Frame, Painter } from "./layer.js"
 */

import { drawLabel, listsIfAnyNonEmpty, pointsOf, setCenteredFont, traceCircles } from "./layer.js";
import { centerOf, indexOf } from "./layout.js";
import { TEXT_COLOR_ON } from "./stones.js";

/**
 * Gives each mark's SVG path, in cells from the centre of its point.
 * @type {Record<string, string | undefined>}
 */
const MARK_PATHS = {
  circle: "M.24 0A.24 .24 0 1 0 -.24 0A.24 .24 0 1 0 .24 0",
  square: "M-.21 -.21H.21V.21H-.21Z",
  triangle: "M0 -.29L.26 .17H-.26Z",
  cross: "M-.2 -.2L.2 .2M.2 -.2L-.2 .2",
};

const EYE_PATHS = {
  outline: "M-.34 0Q0 -.4 .34 0Q0 .4 -.34 0Z",
  pupil: "M.11 0A.11 .11 0 1 0 -.11 0A.11 .11 0 1 0 .11 0",
  stroke: "M-.24 .24L.24 -.24",
};

/** Gives the CSS variables of the background and the text for each kind of badge. */
const BADGE_COLOR_VARIABLES = {
  plain: ["panel", "text"],
  count: ["marker", "on-accent"],
  danger: ["danger", "on-danger"],
};

/** @type {Painter} */
export const marks = {
  name: "marks",
  data: ({ marks, nextMoves, stones }) =>
    listsIfAnyNonEmpty(marks, nextMoves) && [marks, nextMoves, stones],
  extent: ({ marks, nextMoves }) => [marks, nextMoves].flatMap((items) => pointsOf(items)),
  draw(ctx, frame) {
    const { scene, layout } = frame;
    for (const { color, point } of scene.nextMoves ?? []) {
      traceCircles(ctx, layout, [point], 0.15);
      Object.assign(ctx, {
        fillStyle: TEXT_COLOR_ON[color === "black" ? "white" : "black"],
        strokeStyle: TEXT_COLOR_ON[color],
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
  if (stone === "." && mark.kind === "label") {
    // A pale disc would look like a white stone, so the letter stands on a coloured square.
    const half = 0.34 * layout.cell;
    ctx.fillStyle = color("accent");
    ctx.fillRect(x - half, y - half, 2 * half, 2 * half);
  }
  const inkOnBoard = color(mark.kind === "label" ? "on-accent" : "text");
  ctx.fillStyle = ctx.strokeStyle =
    stone === "." ? inkOnBoard : TEXT_COLOR_ON[stone === "X" ? "black" : "white"];
  if (mark.kind === "label") {
    setCenteredFont(ctx, layout.cell * (mark.text.length > 2 ? 0.36 : 0.5), 600);
    return ctx.fillText(mark.text, x, y + layout.cell * 0.03, layout.cell * 0.9);
  }
  // On an empty point a circle of full size would look like a stone, so it is drawn smaller.
  const isRing = stone === "." && mark.kind === "circle";
  const shape = new Path2D(MARK_PATHS[mark.kind]);
  const scale = layout.cell * (isRing ? 0.65 : 1);
  const ink = isRing ? color("marker") : ctx.strokeStyle;
  const width = Math.max(0.06 * layout.cell, layout.ratio) / scale;
  ctx.save();
  ctx.transform(scale, 0, 0, scale, x, y);
  if (stone === ".") {
    Object.assign(ctx, { fillStyle: color("panel"), strokeStyle: color("panel") });
    Object.assign(ctx, { lineWidth: 2.2 * width, lineJoin: "round" });
    ctx.fill(shape);
    ctx.stroke(shape);
  }
  Object.assign(ctx, { strokeStyle: ink, lineWidth: width });
  ctx.stroke(shape);
  ctx.restore();
}

/** @type {Painter} */
export const badges = {
  name: "badges",
  data: (scene) => listsIfAnyNonEmpty(scene.badges),
  extent: (scene) => pointsOf(scene.badges),
  draw(ctx, frame) {
    const { scene, layout, color } = frame;
    const radius = Math.max(0.17, (5.5 * layout.ratio) / layout.cell);
    for (const { point, text, tone } of scene.badges ?? []) {
      if (tone === "eye" || tone === "false_eye") {
        drawEye(ctx, frame, point, tone === "eye");
        continue;
      }
      const [background, ink] = BADGE_COLOR_VARIABLES[tone].map(color);
      const [x, y] = centerOf(layout, point);
      const half = 0.9 * radius * layout.cell;
      traceCircles(ctx, layout, tone === "count" ? [] : [point], radius);
      if (tone === "count") ctx.rect(x - half, y - half, 2 * half, 2 * half);
      ctx.fillStyle = background;
      ctx.fill();
      drawLabel(ctx, layout, point, text, ink, 1.5 * radius);
    }
  },
};

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 * @param {Point} point
 * @param {boolean} isReal If false, the eye is drawn struck through.
 */
function drawEye(ctx, { layout, color }, point, isReal) {
  ctx.save();
  ctx.transform(layout.cell, 0, 0, layout.cell, ...centerOf(layout, point));
  const outline = new Path2D(EYE_PATHS.outline);
  Object.assign(ctx, { fillStyle: color("panel"), lineWidth: 0.06, lineCap: "round" });
  ctx.fill(outline);
  ctx.fillStyle = ctx.strokeStyle = color(isReal ? "text" : "danger");
  ctx.stroke(outline);
  if (isReal) ctx.fill(new Path2D(EYE_PATHS.pupil));
  else ctx.stroke(new Path2D(EYE_PATHS.stroke));
  ctx.restore();
}
