/**
 * Draws rings on the chains that have one or two liberties. A new ring pulses twice.
 * @import { Painter, Layer } from "./layer.js"
 * @import { Scene } from "./scene.js"
 */

import { createLayer, listsIfAnyNonEmpty, mayAnimate, traceCircles } from "./layer.js";
import { indexOf } from "./layout.js";
import { STONE_RADIUS_CELLS } from "./stones.js";

/** The pulse uses stepped easing, so that it needs a few frames instead of dozens. */
const PULSE = { duration: 300, iterations: 4, easing: "steps(3, jump-none)" };

/** Describes the two kinds of ring. Their thickness is in cells. */
const LIBERTY_RING_STYLES = [
  { name: "two-liberties", liberties: 2, thickness: 0.04, opacity: 0.6 },
  { name: "atari", liberties: 1, thickness: 0.1, opacity: 1 },
];

/**
 * @param {HTMLElement} parent
 * @returns {Layer}
 */
export function createLibertyWarningLayer(parent) {
  const layers = LIBERTY_RING_STYLES.map((kind) => createLayer(parent, libertyRingPainter(kind)));
  return (frame, before) => {
    layers.forEach((update) => update(frame, before));
    if (frame.scene.stones === before?.scene.stones || !mayAnimate(frame, before)) return;
    for (const { name, liberties } of LIBERTY_RING_STYLES) {
      const known = ringedStoneIndexes(before.scene, liberties);
      if (ringedStoneIndexes(frame.scene, liberties).every((stone) => known.includes(stone)))
        continue;
      const canvas = parent.querySelector(`canvas.${name}`);
      canvas?.getAnimations().forEach((animation) => animation.cancel());
      canvas?.animate({ opacity: [1, 0.25] }, { ...PULSE, direction: "alternate" });
    }
  };
}

/** @type {(scene: Scene, liberties: number) => NonNullable<Scene["warnings"]>} */
const chains = ({ warnings = [] }, liberties) =>
  warnings.filter((chain) => chain.liberties.length === liberties);

/** @type {(scene: Scene, liberties: number) => number[]} */
const ringedStoneIndexes = (scene, liberties) =>
  chains(scene, liberties).flatMap(({ stones }) =>
    stones.map((stone) => indexOf(scene.size, stone)),
  );

/**
 * @param {(typeof LIBERTY_RING_STYLES)[number]} kind
 * @returns {Painter}
 */
function libertyRingPainter({ name, liberties, thickness, opacity }) {
  return {
    name,
    data: (scene) => listsIfAnyNonEmpty(chains(scene, liberties)),
    extent: (scene) =>
      chains(scene, liberties).flatMap((chain) => [...chain.stones, ...chain.liberties]),
    draw(ctx, { scene, layout, color }) {
      const short = chains(scene, liberties);
      const stones = short.flatMap((chain) => chain.stones);
      const free = short.flatMap((chain) => chain.liberties);
      ctx.globalAlpha = opacity;
      ctx.strokeStyle = color("danger");
      ctx.lineWidth = Math.max(layout.cell * thickness, layout.ratio);
      traceCircles(ctx, layout, stones, STONE_RADIUS_CELLS - thickness / 4);
      ctx.stroke();
      ctx.lineWidth *= 0.75;
      const dash = (2 * Math.PI * 0.22 * layout.cell) / 16;
      ctx.setLineDash([dash * 1.2, dash * 0.8]);
      traceCircles(ctx, layout, free, 0.22);
      ctx.stroke();
    },
  };
}
