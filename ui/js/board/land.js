/**
 * Who owns what: the mask or the heat map, and the border.
 * @import { Painter, Scene } from "./layer.js"
 * @import { Layout } from "./layout.js"
 * @import { Corner } from "./outline.js"
 */

import { create } from "../dom.js";
import { context } from "./layer.js";
import { clamp } from "./layout.js";
import { borders, outlines } from "./outline.js";

/** White needs more paint than black to stand out as much from a board of middle tone. */
const STRENGTH = { black: 0.95, white: 1.2, contested: 0.55 };
/** The share of that which loose land gets. */
const LOOSE = 0.6;

/** @type {{ key: string, pattern: CanvasPattern | null } | undefined} */
let hatching;

/** @type {Painter} */
export const land = {
  name: "land",
  data({ view, settings: { heat_map, mask, mask_opacity } }) {
    return (heat_map || (mask && isClaimed(view.owners))) && [heat_map, mask_opacity];
  },
  cells: ({ view, settings }) => (settings.heat_map ? view.weights : view.shades),
  draw: (ctx, scene) => (scene.settings.heat_map ? drawHeat : drawMask)(ctx, scene),
};

/** @type {Painter} */
export const border = {
  name: "border",
  data: ({ settings }) => settings.border && [settings.border_width],
  cells: ({ view }) => view.owners,
  draw(ctx, { view, settings, layout, color }) {
    // The slider's width holds for cells of 36 px and more, and thins with smaller ones.
    const scale = Math.min(layout.ratio, layout.cell / 36);
    ctx.lineWidth = Math.max(Math.round(clamp(settings.border_width, 1, 6) * scale), 1);
    ctx.strokeStyle = color("border");
    ctx.lineCap = "round";
    const nudge = (ctx.lineWidth % 2) / 2;
    ctx.translate(nudge, nudge);
    ctx.stroke(
      pathOf(
        layout,
        borders(view.owners, view.size, (one, other) => one !== other),
      ),
    );
  },
};

/**
 * An empty board is all contested, and more inviting without the hatching.
 * @param {string} owners
 */
const isClaimed = (owners) => /[BW]/.test(owners);

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Scene} scene
 */
function drawMask(ctx, { view, settings, layout, color }) {
  /** @type {(owner: string, style: string | CanvasPattern, strength: number) => void} */
  const fill = (owner, style, strength) => {
    ctx.globalAlpha = clamp(settings.mask_opacity * strength, 0, 0.9);
    ctx.fillStyle = style;
    ctx.fill(pathOf(layout, outlines(view.shades, view.size, owner)), "evenodd");
  };
  fill("B", color("black-land"), STRENGTH.black);
  fill("W", color("white-land"), STRENGTH.white);
  fill("b", color("black-land"), STRENGTH.black * LOOSE);
  fill("w", color("white-land"), STRENGTH.white * LOOSE);
  const key = `${layout.cell} ${layout.ratio} ${settings.theme}`;
  if (hatching?.key !== key) {
    hatching = {
      key,
      pattern: ctx.createPattern(hatchTile(layout, color("contested-land")), "repeat"),
    };
  }
  if (hatching.pattern) fill("?", hatching.pattern, 1.3);
}

/**
 * Grey, with a stronger diagonal stripe.
 * @param {Layout} layout
 * @param {string} grey
 */
function hatchTile({ cell, ratio }, grey) {
  const side = Math.round(clamp(cell / 5, 5 * ratio, 9 * ratio));
  const tile = create("canvas", { width: side, height: side });
  const ctx = context(tile);
  ctx.fillStyle = ctx.strokeStyle = grey;
  ctx.lineWidth = ratio;
  for (const start of [0, side, 2 * side]) {
    ctx.moveTo(start + side, -side);
    ctx.lineTo(start - 2 * side, 2 * side);
  }
  ctx.stroke();
  ctx.globalAlpha = STRENGTH.contested;
  ctx.fillRect(0, 0, side, side);
  return tile;
}

/**
 * Paints one pixel a point, and lets the canvas smooth them as it enlarges them.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Scene} scene
 */
function drawHeat(ctx, { view, settings, layout, color }) {
  const { columns, rows } = layout;
  const small = create("canvas", { width: columns, height: rows });
  const pixels = context(small);
  view.weights.forEach((weight, index) => {
    const side = weight > 0 ? "black" : "white";
    const strength = 1.6 * settings.mask_opacity * STRENGTH[side];
    pixels.fillStyle = color(`${side}-land`);
    pixels.globalAlpha = (Math.abs(weight) / 100) * clamp(strength, 0, 0.95);
    pixels.fillRect(index % columns, Math.floor(index / columns), 1, 1);
  });
  ctx.imageSmoothingQuality = "high";
  ctx.drawImage(small, ...pixelOf(layout, [0, 0]), columns * layout.cell, rows * layout.cell);
}

/**
 * @param {Layout} layout
 * @param {Corner[][]} lines
 */
function pathOf(layout, lines) {
  const path = new Path2D();
  for (const [first, ...rest] of lines) {
    path.moveTo(...pixelOf(layout, first));
    rest.forEach((corner) => path.lineTo(...pixelOf(layout, corner)));
  }
  return path;
}

/**
 * @param {Layout} layout
 * @param {Corner} corner
 * @returns {[number, number]}
 */
function pixelOf({ left, top, cell }, [x, y]) {
  return [Math.floor(left + (x - 0.5) * cell), Math.floor(top + (y - 0.5) * cell)];
}
