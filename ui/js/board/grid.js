/**
 * Paints the empty board: wood grain, lines, star points and coordinates.
 * @import { Frame, Painter } from "./layer.js"
 */

import { setCenteredFont, traceCircles } from "./layer.js";
import { centerOf, clamp } from "./layout.js";

/** @type {Painter} */
export const grain = { name: "grain", data: ({ theme }) => theme === "wood", draw: drawGrain };

/** @type {Painter} */
export const grid = {
  name: "grid",
  data: ({ columnLetters, starPoints }) => [columnLetters, starPoints],
  draw(ctx, frame) {
    const { scene, layout, color } = frame;
    const { cell, line } = layout;
    trimMapEdges(ctx, frame);
    // On a thumbnail even one-pixel lines are too heavy, so they are drawn fainter.
    ctx.globalAlpha = Math.min(0.62, cell / (16 * line));
    if (color("line-shadow")) drawLines(ctx, layout, color("line-shadow"), line);
    drawLines(ctx, layout, color("line"), 0);
    ctx.globalAlpha = 0.85;
    traceCircles(ctx, layout, scene.starPoints ?? [], clamp(0.07, (2 * line) / cell, 0.12));
    ctx.fill();
    if (scene.columnLetters) drawCoordinates(ctx, frame, scene.columnLetters);
  },
};

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame["layout"]} layout
 * @param {string} ink
 * @param {number} shift Moves the lines down and to the right by so many pixels.
 */
function drawLines(ctx, { left, top, cell, line, columns, rows }, ink, shift) {
  const [x0, y0] = [left, top].map((center) => center - line / 2 + shift);
  ctx.beginPath();
  for (let x = 0; x < columns; x++) ctx.rect(x0 + x * cell, y0, line, cell * (rows - 1) + line);
  for (let y = 0; y < rows; y++) ctx.rect(x0, y0 + y * cell, cell * (columns - 1) + line, line);
  ctx.fillStyle = ink;
  ctx.fill();
}

/**
 * Gives the territory map straight edges and round corners, by painting the board's colour around
 * it. Clipping the map instead would be slower in every frame.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 */
function trimMapEdges(ctx, { layout, color }) {
  const [left, top] = centerOf(layout, { x: -0.5, y: -0.5 }).map(Math.round);
  const right = left + layout.columns * layout.cell;
  const bottom = top + layout.rows * layout.cell;
  const radius = 0.3 * layout.cell;
  const rim = Math.ceil(0.14 * layout.cell);
  ctx.beginPath();
  ctx.rect(left - rim, top - rim, right - left + 2 * rim, bottom - top + 2 * rim);
  ctx.moveTo(left, top + radius);
  ctx.arcTo(left, top, right, top, radius);
  ctx.arcTo(right, top, right, bottom, radius);
  ctx.arcTo(right, bottom, left, bottom, radius);
  ctx.arcTo(left, bottom, left, top, radius);
  ctx.fillStyle = color("board");
  ctx.fill("evenodd");
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 * @param {string} letters
 */
function drawCoordinates(ctx, { layout, color }, letters) {
  ctx.fillStyle = color("coordinates");
  ctx.globalAlpha = 1;
  const { cell, ratio, columns, rows, width, height } = layout;
  const size = clamp(Math.min(cell * 0.36, Math.min(width, height) / 36), 9 * ratio, 13 * ratio);
  const labelOffset = 0.5 + size / cell;
  setCenteredFont(ctx, size, 500);
  [...letters].forEach((letter, x) => {
    for (const y of [-labelOffset, rows - 1 + labelOffset])
      ctx.fillText(letter, ...centerOf(layout, { x, y }));
  });
  for (let y = 0; y < rows; y++) {
    for (const x of [-labelOffset, columns - 1 + labelOffset]) {
      ctx.fillText(String(rows - y), ...centerOf(layout, { x, y }));
    }
  }
}

/**
 * Draws wood grain as faint wavy streaks, which are the same at every redraw.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 */
function drawGrain(ctx, { layout: { width, height, ratio }, color }) {
  /** @param {number} seed */
  const noise = (seed) => Math.abs((Math.sin(seed * 12.9898) * 43758.5453) % 1);
  ctx.strokeStyle = color("grain");
  for (let streak = 0, x = 0; x < width; streak++, x += (3 + 9 * noise(streak)) * ratio) {
    const sway = 14 * ratio * Math.sin(x / (170 * ratio));
    // The streaks fade toward both sides, where the board meets the plain window.
    ctx.globalAlpha =
      (0.03 + 0.09 * noise(streak + 0.3)) * Math.sqrt(Math.sin((Math.PI * x) / width));
    ctx.lineWidth = (0.6 + 2.4 * noise(streak + 0.6)) * ratio;
    ctx.beginPath();
    ctx.moveTo(x, 0);
    ctx.bezierCurveTo(x + sway, height / 3, x - sway, (2 * height) / 3, x + sway / 2, height);
    ctx.stroke();
  }
}
