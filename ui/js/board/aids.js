/**
 * What lies on top of the stones: liberty warnings, the marks of a count, and the ghost stone.
 * @import { Painter, Scene } from "./layer.js"
 */

import { circles } from "./layer.js";
import { centerOf, indexOf } from "./layout.js";
import { STONE_RADIUS, drawStone } from "./stones.js";

/**
 * Rings the chains with that many liberties, and dashes the liberties. CSS makes the layer pulse.
 * @param {"atari" | "two-liberties"} name
 * @param {number} liberties
 * @param {number} thickness In cells.
 * @returns {Painter}
 */
function libertyWarning(name, liberties, thickness) {
  /** @param {Scene} scene */
  const chains = ({ view, settings }) =>
    settings.liberty_aids && !view.count
      ? view.short_of_liberties.filter((chain) => chain.liberties.length === liberties)
      : [];
  return {
    name,
    data: (scene) => chains(scene).length > 0 && chains(scene),
    draw(ctx, scene) {
      const { layout, color } = scene;
      ctx.strokeStyle = color(name);
      ctx.lineWidth = Math.max(layout.cell * thickness, layout.ratio);
      circles(
        ctx,
        layout,
        chains(scene).flatMap((it) => it.stones),
        STONE_RADIUS - thickness / 4,
      );
      ctx.stroke();
      ctx.lineWidth *= 0.75;
      const dash = (2 * Math.PI * 0.22 * layout.cell) / 16;
      ctx.setLineDash([dash * 1.2, dash * 0.8]);
      circles(
        ctx,
        layout,
        chains(scene).flatMap((it) => it.liberties),
        0.22,
      );
      ctx.stroke();
    },
  };
}

export const twoLiberties = libertyWarning("two-liberties", 2, 0.045);
export const atari = libertyWarning("atari", 1, 0.1);

/**
 * A cross on each dead stone, and a dot on each open point.
 * @type {Painter}
 */
export const countMarks = {
  name: "count-marks",
  data: ({ view: { count } }) => count && [count.dead, count.open],
  draw(ctx, { view: { count }, layout, color }) {
    const arm = layout.cell * 0.2;
    ctx.beginPath();
    for (const [x, y] of (count?.dead ?? []).map((point) => centerOf(layout, point))) {
      for (const slant of [arm, -arm]) {
        ctx.moveTo(x - arm, y - slant);
        ctx.lineTo(x + arm, y + slant);
      }
    }
    ctx.strokeStyle = color("atari");
    ctx.lineWidth = layout.cell * 0.08;
    ctx.lineCap = "round";
    ctx.stroke();

    circles(ctx, layout, count?.open ?? [], 0.09);
    ctx.fillStyle = color("marker");
    ctx.strokeStyle = "#ffffff";
    ctx.lineWidth = layout.ratio;
    ctx.fill();
    ctx.stroke();
  },
};

/** @param {Scene} scene */
function ghostColor({ view, aim, tool }) {
  const isFree = aim && view.stones[indexOf(view.size, aim.point)] === ".";
  const color = tool === "play" ? view.to_move : tool === "black" || tool === "white" ? tool : null;
  return isFree && view.can_play ? color : null;
}

/** @type {Painter} */
export const ghost = {
  name: "ghost",
  data: (scene) => (scene.aim || scene.lifted) && [scene.aim, scene.lifted, ghostColor(scene)],
  draw(ctx, scene) {
    const { aim, lifted, layout, color } = scene;
    ctx.strokeStyle = color("marker");
    ctx.lineWidth = layout.cell * 0.1;
    circles(ctx, layout, lifted ? [lifted] : [], STONE_RADIUS);
    ctx.stroke();
    if (!aim) return;
    if (aim.isHeld) {
      const [x, y] = centerOf(layout, aim.point);
      const [right, bottom] = centerOf(layout, { x: layout.columns - 1, y: layout.rows - 1 });
      circles(ctx, layout, [aim.point], STONE_RADIUS + 0.05);
      ctx.moveTo(layout.left, y);
      ctx.lineTo(right, y);
      ctx.moveTo(x, layout.top);
      ctx.lineTo(x, bottom);
      ctx.lineWidth = layout.line + 2 * Math.round(layout.ratio / 2);
      ctx.stroke();
    }
    const stone = ghostColor(scene);
    ctx.globalAlpha = aim.isHeld ? 0.75 : 0.55;
    if (stone) drawStone(ctx, scene, stone, aim.point);
  },
};
