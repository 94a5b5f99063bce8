/**
 * The stones, with the last-move mark and move numbers.
 * @import { Color, Point } from "../../types/ipc"
 * @import { Painter, Scene } from "./layer.js"
 */

import { create } from "../dom.js";
import { centerText, circles, context } from "./layer.js";
import { centerOf, indexOf, pointOf } from "./layout.js";

/** In cells. */
export const STONE_RADIUS = 0.47;

const SHADES = {
  black: ["#74757a", "#2a2a2e", "#060607"],
  white: ["#ffffff", "#f4f2ec", "#c4c1b8"],
};
export const INK = { black: "#ffffff", white: "#1c1c1f" };

/** @type {{ key: string, sprites: Record<Color, HTMLCanvasElement> } | undefined} */
let cache;

/** @type {Painter} */
export const stones = {
  name: "stones",
  data: (scene) => [
    scene.view.stones,
    scene.view.last_move,
    deadStones(scene),
    scene.view.marks,
    scene.settings.move_numbers && scene.view.move_numbers,
  ],
  draw(ctx, scene) {
    const { view, settings, layout } = scene;
    const dead = new Set(deadStones(scene));
    const marked = new Set(view.marks.map(({ point }) => indexOf(view.size, point)));
    const last = view.last_move?.point ? indexOf(view.size, view.last_move.point) : -1;
    [...view.stones].forEach((letter, index) => {
      if (letter === ".") return;
      const [color, point] = [colorOf(letter), pointOf(view.size, index)];
      ctx.globalAlpha = dead.has(index) ? 0.5 : 1;
      drawStone(ctx, scene, color, point);
      if ((dead.has(index) && view.count) || marked.has(index)) return;
      ctx.globalAlpha = 1;

      const number = settings.move_numbers ? view.move_numbers[index] : 0;
      if (number) {
        centerText(ctx, layout.cell * (number < 100 ? 0.44 : 0.36), 600);
        ctx.fillStyle = INK[color];
        const [x, y] = centerOf(layout, point);
        ctx.fillText(String(number), x, y + layout.cell * 0.02, layout.cell * 0.72);
      }
      if (index === last) {
        circles(ctx, layout, [point], number ? 0.38 : 0.22);
        ctx.strokeStyle = INK[color];
        ctx.lineWidth = Math.max(layout.cell * 0.055, layout.ratio);
        ctx.stroke();
      }
    });
  },
};

/**
 * By the count, or else by the reading if the map is shown.
 * @param {Scene} scene
 */
function deadStones({ view, settings }) {
  if (view.count) return view.count.dead.map((point) => indexOf(view.size, point));
  const fates = settings.mask || settings.heat_map ? [...view.fates] : [];
  return fates.flatMap((fate, index) => (fate === "x" ? [index] : []));
}

/** @type {(letter: string) => Color} */
const colorOf = (letter) => (letter === "X" ? "black" : "white");

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Scene} scene
 * @param {Color} color
 * @param {Point} point
 */
export function drawStone(ctx, scene, color, point) {
  const key = `${scene.layout.cell} ${scene.layout.line} ${scene.settings.theme}`;
  if (cache?.key !== key) {
    cache = {
      key,
      sprites: { black: paintSprite(scene, "black"), white: paintSprite(scene, "white") },
    };
  }
  const [sprite, [x, y]] = [cache.sprites[color], centerOf(scene.layout, point)];
  ctx.drawImage(sprite, x - sprite.width / 2, y - sprite.height / 2);
}

/**
 * Shading and shadow are slow to paint, so each colour is painted once and then copied.
 * @param {Scene} scene
 * @param {Color} color
 */
function paintSprite({ layout: { cell, line }, color: themeColor }, color) {
  // With the parity of the grid lines, the sprite lands on whole pixels and is not resampled.
  const side = 2 * Math.ceil(cell * 0.65) + (line % 2);
  const sprite = create("canvas", { width: side, height: side });
  const ctx = context(sprite);
  const [middle, radius] = [side / 2, cell * STONE_RADIUS];
  const lit = middle - radius * 0.38;
  const shading = ctx.createRadialGradient(lit, lit, radius * 0.05, lit, lit, radius * 1.55);
  SHADES[color].forEach((shade, index) => shading.addColorStop([0, 0.42, 1][index], shade));
  ctx.arc(middle, middle, radius, 0, 2 * Math.PI);
  ctx.fillStyle = shading;
  ctx.shadowColor = "rgb(0 0 0 / 45%)";
  ctx.shadowBlur = cell * 0.09;
  ctx.shadowOffsetX = cell * 0.025;
  ctx.shadowOffsetY = cell * 0.045;
  ctx.fill();
  ctx.shadowColor = "transparent";
  ctx.strokeStyle = color === "black" ? themeColor("stone-rim") : "rgb(0 0 0 / 28%)";
  ctx.lineWidth = Math.max(cell / 60, 1);
  ctx.stroke();
  return sprite;
}
