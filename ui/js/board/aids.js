/**
 * Paints the player's aids: lost territory, suggested moves, the marks of a count, and the preview
 * stone.
 * @import { Point } from "../../types/ipc"
 * @import { Frame, Painter } from "./layer.js"
 */

import { drawLabel, listsIfAnyNonEmpty, pointsOf, traceCircles } from "./layer.js";
import { cellPixelRect, centerOf, pointAtIndex } from "./layout.js";
import { STONE_RADIUS_CELLS, TEXT_COLOR_ON, drawStone } from "./stones.js";

/** @type {Painter} */
export const losses = {
  name: "losses",
  data: (scene) => scene.losses,
  draw(ctx, { scene, layout, color }) {
    ctx.fillStyle = color("loss");
    [...(scene.losses ?? "")].forEach((digit, index) => {
      const [x, y] = centerOf(layout, pointAtIndex(layout, index)).map((pixel) =>
        Math.floor(pixel - layout.cell / 2),
      );
      ctx.globalAlpha = Number(digit) && 0.14 + 0.06 * Number(digit);
      ctx.fillRect(x, y, layout.cell, layout.cell);
    });
  },
};

/** @type {Painter} */
export const advice = {
  name: "advice",
  data: ({ variation, suggestions, area }) => listsIfAnyNonEmpty(variation, suggestions, area),
  extent: ({ variation, suggestions, area = [] }) =>
    [variation, suggestions].flatMap((moves) => pointsOf(moves)).concat(area),
  draw(ctx, frame) {
    const { scene, layout } = frame;
    if (scene.area) drawHintArea(ctx, frame, scene.area);
    for (const { point, color, text } of scene.variation ?? []) {
      drawStone(ctx, frame, color, point);
      drawLabel(ctx, layout, point, text, TEXT_COLOR_ON[color], 0.46);
    }
    for (const { point, text, tone, scale = 1 } of scene.suggestions ?? []) {
      traceCircles(ctx, layout, [point], scale * (STONE_RADIUS_CELLS - 0.04));
      ctx.fillStyle = frame.color(tone);
      ctx.fill();
      ctx.strokeStyle = "#ffffff";
      ctx.lineWidth = Math.min(1.5 * layout.ratio, 0.04 * layout.cell);
      ctx.stroke();
      drawLabel(ctx, layout, point, text, "#ffffff", scale * (text.length > 1 ? 0.4 : 0.64));
    }
  },
};

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 * @param {Point[]} area
 */
function drawHintArea(ctx, { layout, color }, area) {
  const margin = 0.42 * layout.cell;
  const [[left, top], [right, bottom]] = [area[0], area[area.length - 1]].map((corner) =>
    centerOf(layout, corner),
  );
  ctx.beginPath();
  ctx.rect(left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin);
  ctx.lineJoin = "round";
  for (const [style, width] of /** @type {const} */ ([
    ["#ffffff", 0.16],
    [color("best"), 0.1],
  ])) {
    Object.assign(ctx, {
      strokeStyle: style,
      lineWidth: width * Math.max(layout.cell, 12 * layout.ratio),
    });
    ctx.stroke();
  }
}

/**
 * Dims every point except those in the scene's spotlight.
 * @type {Painter}
 */
export const spotlight = {
  name: "spotlight",
  data: ({ spotlight }) => spotlight,
  draw(ctx, { scene, layout, color }) {
    ctx.globalAlpha = 0.78;
    ctx.fillStyle = color("board");
    ctx.fillRect(0, 0, layout.width, layout.height);
    for (const point of scene.spotlight ?? []) ctx.clearRect(...cellPixelRect(layout, point));
  },
};

/**
 * Paints a square in the owner's colour on each counted point, and a dot on each undecided one.
 * @type {Painter}
 */
export const countMarks = {
  name: "tally",
  data: ({ settled, open }) => listsIfAnyNonEmpty(settled, open),
  draw(ctx, { scene, layout, color: themeColor }) {
    const side = layout.cell * 0.26;
    ctx.lineWidth = layout.ratio;
    for (const { point, color } of scene.settled ?? []) {
      const [x, y] = centerOf(layout, point);
      ctx.beginPath();
      ctx.rect(x - side / 2, y - side / 2, side, side);
      ctx.fillStyle = TEXT_COLOR_ON[color === "black" ? "white" : "black"];
      ctx.strokeStyle = TEXT_COLOR_ON[color];
      ctx.fill();
      ctx.stroke();
    }
    traceCircles(ctx, layout, scene.open ?? [], 0.09);
    ctx.fillStyle = themeColor("marker");
    ctx.strokeStyle = "#ffffff";
    ctx.fill();
    ctx.stroke();
  },
};

/**
 * Paints the translucent stone under the pointer, and the ring around a selected stone.
 * @type {Painter}
 */
export const previewStone = {
  name: "ghost",
  data: ({ aim, selected }) => (aim || selected) && [aim, selected],
  extent: ({ aim, selected }) => (aim && !aim.isHeld && !selected ? [aim.point] : null),
  draw(ctx, frame) {
    const { aim, selected } = frame.scene;
    const { layout } = frame;
    ctx.strokeStyle = frame.color("marker");
    ctx.lineWidth = layout.cell * 0.1;
    traceCircles(ctx, layout, selected ? [selected] : [], STONE_RADIUS_CELLS);
    ctx.stroke();
    if (!aim) return;
    if (aim.isHeld) {
      const [x, y] = centerOf(layout, aim.point);
      const [right, bottom] = centerOf(layout, { x: layout.columns - 1, y: layout.rows - 1 });
      traceCircles(ctx, layout, [aim.point], STONE_RADIUS_CELLS + 0.05);
      ctx.moveTo(layout.left, y);
      ctx.lineTo(right, y);
      ctx.moveTo(x, layout.top);
      ctx.lineTo(x, bottom);
      ctx.lineWidth = layout.line + 2 * Math.round(layout.ratio / 2);
      ctx.stroke();
    }
    ctx.globalAlpha = aim.isHeld ? 0.75 : 0.55;
    if (aim.ghost) drawStone(ctx, frame, aim.ghost, aim.point);
  },
};
