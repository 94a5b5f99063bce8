/**
 * What the review, hints, exercises and teaching marks put on the board.
 * @import { Point } from "../../types/ipc"
 * @import { Painter, Scene } from "./layer.js"
 */

import { signed } from "../words.js";
import { centerText, circles } from "./layer.js";
import { centerOf, isSamePoint, pointOf } from "./layout.js";
import { INK, STONE_RADIUS, drawStone } from "./stones.js";

/**
 * The land that a mistake gave away.
 * @type {Painter}
 */
export const swing = {
  name: "swing",
  data: ({ view }) => view.swing,
  draw(ctx, { view, layout, color }) {
    ctx.fillStyle = color("atari");
    [...view.swing].forEach((digit, index) => {
      const [x, y] = centerOf(layout, pointOf(view.size, index)).map((it) =>
        Math.floor(it - layout.cell / 2),
      );
      ctx.globalAlpha = Number(digit) && 0.14 + 0.06 * Number(digit);
      ctx.fillRect(x, y, layout.cell, layout.cell);
    });
  },
};

/**
 * Each suggested move, with what is written on it.
 * @param {Scene} scene
 * @returns {[Point | null, string][]}
 */
function suggestions({ view: { hints, practice, mistakes, node } }) {
  if (hints.length)
    return hints.map(({ variation, movers_lead }) => [variation[0], signed(movers_lead)]);
  const points =
    practice?.solution ?? (mistakes ?? []).filter((it) => it.node === node).map((it) => it.best);
  return points.map((point) => [point, "✓"]);
}

/** @type {Painter} */
export const advice = {
  name: "advice",
  data: (scene) => scene.preview?.variation ?? (suggestions(scene).length && suggestions(scene)),
  draw(ctx, scene) {
    const { preview, layout, view, color } = scene;
    preview?.variation.forEach((point, index, line) => {
      if (!point || line.findIndex((it) => isSamePoint(it, point)) < index) return;
      const side = (view.to_move === "black") === (index % 2 === 0) ? "black" : "white";
      ctx.globalAlpha = 0.8;
      drawStone(ctx, scene, side, point);
      ctx.globalAlpha = 1;
      write(ctx, scene, point, String(index + 1), INK[side], 0.46);
    });
    for (const [point, text] of preview ? [] : suggestions(scene)) {
      if (!point) continue;
      circles(ctx, layout, [point], STONE_RADIUS - 0.03);
      ctx.fillStyle = color("marker");
      ctx.fill();
      write(ctx, scene, point, text, color("on-accent"), text.length > 1 ? 0.36 : 0.55);
    }
  },
};

/** @type {Painter} */
export const teaching = {
  name: "teaching",
  data({ view, settings: { group_numbers, liberty_counts, eye_marks, ladder_marks } }) {
    const shown = [group_numbers, liberty_counts, eye_marks, ladder_marks];
    return shown.includes(true) && !view.count && view.teaching && [view.teaching, shown];
  },
  draw(ctx, scene) {
    const { view, settings, layout, color } = scene;
    if (!view.teaching) return;
    const { chains, liberties, eyes, ladders } = view.teaching;
    /** @type {(at: Point, dx: number, dy: number, text: string, paper: string, ink: string) => void} */
    const badge = ({ x, y }, dx, dy, text, paper, ink) => {
      const [corner, radius] = [
        { x: x + dx, y: y + dy },
        Math.max(0.17, (5.5 * layout.ratio) / layout.cell),
      ];
      circles(ctx, layout, [corner], radius);
      ctx.fillStyle = color(paper);
      ctx.fill();
      write(ctx, scene, corner, text, color(ink), 1.5 * radius);
    };
    chains.forEach((chain, index) => {
      const point = pointOf(view.size, index);
      if (chain && settings.group_numbers)
        badge(point, -0.28, -0.28, String(chain), "panel", "text");
      if (chain && settings.liberty_counts && chains.indexOf(chain) === index) {
        badge(point, 0.3, 0.3, String(liberties[chain - 1]), "marker", "on-accent");
      }
    });
    for (const [point, isReal] of settings.eye_marks ? eyes : []) {
      badge(point, 0, 0, isReal ? "✓" : "✗", isReal ? "marker" : "accent", "on-accent");
    }
    for (const [stone, isCaught] of settings.ladder_marks ? ladders : []) {
      badge(
        stone,
        -0.3,
        0.3,
        isCaught ? "✗" : "↗",
        isCaught ? "accent" : "panel",
        isCaught ? "on-accent" : "text",
      );
    }
  },
};

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Scene} scene
 * @param {Point} point
 * @param {string} text
 * @param {string} ink
 * @param {number} height In cells.
 */
function write(ctx, { layout }, point, text, ink, height) {
  const [x, y] = centerOf(layout, point);
  centerText(ctx, height * layout.cell, 600);
  ctx.fillStyle = ink;
  ctx.fillText(text, x, y + 0.05 * height * layout.cell, 0.8 * layout.cell);
}
