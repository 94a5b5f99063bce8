/**
 * Paints the stones, with the last move's mark, move numbers, and crosses on dead stones.
 * @import { Color, Point } from "../../types/ipc"
 * @import { Frame, Painter } from "./layer.js"
 */

import { drawLabel, offscreenContext, traceCircles } from "./layer.js";
import { centerOf, indexOf, pointAtIndex } from "./layout.js";

/** Gives a stone's radius in cells. */
export const STONE_RADIUS_CELLS = 0.475;
const DEAD_STONE_RADIUS_CELLS = 0.33;
const CAPTURED_OPACITY = 0.4;

const STONE_GRADIENT_COLORS = {
  black: ["#62676f", "#22252b", "#0b0c0f"],
  white: ["#ffffff", "#f6f4ee", "#cfccc2"],
};
/** Gives the colour of text and marks on a stone of each colour. */
export const TEXT_COLOR_ON = { black: "#ffffff", white: "#1c1c1f" };

/**
 * Limits the cache of stone images, since every zoom step adds new ones. A board and a list of
 * thumbnails fit.
 */
const MAX_CACHED_SPRITES = 32;
/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/** @type {Painter} */
export const stones = {
  name: "stones",
  data: (scene) => [
    scene.stones,
    scene.lastMove,
    scene.dead,
    scene.marks,
    scene.numbers,
    scene.captured,
  ],
  draw(ctx, frame) {
    const { scene, layout } = frame;
    const dead = new Set(scene.dead?.map((point) => indexOf(layout, point)));
    const marked = new Set(scene.marks?.map(({ point }) => indexOf(layout, point)));
    const last = scene.lastMove ? indexOf(layout, scene.lastMove) : -1;
    ctx.lineWidth = Math.max(layout.cell * 0.058, layout.ratio);
    ctx.lineCap = "round";
    ctx.globalAlpha = CAPTURED_OPACITY;
    for (const { point, color, number } of scene.captured ?? []) {
      drawStone(ctx, frame, color, point);
      if (number && scene.numbers)
        drawLabel(ctx, layout, point, String(number), TEXT_COLOR_ON[color], 0.44);
    }
    ctx.globalAlpha = 1;
    [...scene.stones].forEach((letter, index) => {
      if (letter === ".") return;
      const color = colorOf(letter);
      const point = pointAtIndex(layout, index);
      drawStone(ctx, frame, color, point, dead.has(index));
      if (marked.has(index)) return;
      if (dead.has(index)) return drawCross(ctx, frame, point, TEXT_COLOR_ON[color]);

      const number = scene.numbers?.[index];
      if (number)
        drawLabel(
          ctx,
          layout,
          point,
          String(number),
          TEXT_COLOR_ON[color],
          number < 100 ? 0.44 : 0.36,
        );
      if (index === last) {
        traceCircles(ctx, layout, [point], number ? 0.39 : 0.22);
        ctx.strokeStyle = TEXT_COLOR_ON[color];
        ctx.stroke();
      }
    });
  },
};

/** @type {(letter: string) => Color} */
export const colorOf = (letter) => (letter === "X" ? "black" : "white");

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 * @param {Point} point
 * @param {string} ink
 */
function drawCross(ctx, { layout }, point, ink) {
  const [x, y] = centerOf(layout, point);
  const arm = layout.cell * 0.125;
  ctx.beginPath();
  for (const slant of [arm, -arm]) {
    ctx.moveTo(x - arm, y - slant);
    ctx.lineTo(x + arm, y + slant);
  }
  ctx.strokeStyle = ink;
  ctx.stroke();
}

/**
 * Draws a stone. Its shading and shadow are slow to paint, so each kind is painted once and then
 * copied.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 * @param {Color} color
 * @param {Point} point
 */
export function drawStone(ctx, frame, color, point, isDead = false) {
  const key = `${frame.layout.cell} ${frame.layout.line} ${frame.color("stone-rim")} ${color} ${isDead}`;
  let sprite = sprites.get(key);
  if (!sprite) {
    if (sprites.size >= MAX_CACHED_SPRITES) sprites.clear();
    sprites.set(
      key,
      (sprite = paintSprite(frame, color, isDead ? DEAD_STONE_RADIUS_CELLS : STONE_RADIUS_CELLS)),
    );
  }
  const [x, y] = centerOf(frame.layout, point);
  ctx.drawImage(sprite, x - sprite.width / 2, y - sprite.height / 2);
}

/**
 * @param {Frame} frame
 * @param {Color} color
 * @param {number} cells The stone's radius in cells.
 */
function paintSprite({ layout: { cell, line }, color: themeColor }, color, cells) {
  // The image's size is odd or even like the grid lines' width, so that it lands on whole pixels
  // and stays sharp.
  const side = 2 * Math.ceil(cell * 0.65) + (line % 2);
  const ctx = offscreenContext(side, side);
  const middle = side / 2;
  const radius = cell * cells;
  const lit = middle - radius * 0.36;
  const shading = ctx.createRadialGradient(lit, lit, radius * 0.05, lit, lit, radius * 1.55);
  STONE_GRADIENT_COLORS[color].forEach((shade, index) =>
    shading.addColorStop([0, 0.42, 1][index], shade),
  );
  ctx.arc(middle, middle, radius, 0, 2 * Math.PI);
  ctx.fillStyle = shading;
  ctx.shadowColor = "rgb(20 12 0 / 40%)";
  ctx.shadowBlur = cell * 0.1;
  ctx.shadowOffsetY = cell * 0.05;
  ctx.fill();
  ctx.shadowColor = "transparent";
  ctx.strokeStyle = color === "black" ? themeColor("stone-rim") : "rgb(70 55 30 / 42%)";
  ctx.lineWidth = Math.max(cell / 60, 0.75);
  ctx.stroke();
  return ctx.canvas;
}
