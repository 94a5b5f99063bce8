/**
 * Animates captured stones rising off the board and fading out.
 * @import { Part } from "./layer.js"
 */

import { createSheet, mayAnimate } from "./layer.js";
import { indexOf, pointOf } from "./layout.js";
import { colorOf, drawStone } from "./stones.js";

const LIFT_MS = 240;

/**
 * @param {HTMLElement} parent
 * @returns {Part}
 */
export function createCaptures(parent) {
  const sheet = createSheet(parent, "captures");
  return (frame, before) => {
    const { stones, size, lastMove } = frame.scene;
    if (stones === before?.scene.stones) return;
    sheet.canvas.getAnimations().forEach((animation) => animation.cancel());
    sheet.hide();
    if (!lastMove || !mayAnimate(frame, before)) return;
    const old = before.scene.stones;
    const changed = [...old].flatMap((letter, index) => (letter === stones[index] ? [] : index));
    const [taken, added] = [true, false].map((isGone) =>
      changed.filter((index) => (stones[index] === ".") === isGone),
    );
    if (!taken.length || added.length !== 1 || added[0] !== indexOf(size, lastMove)) return;

    const shrunk = new Set(before.scene.dead?.map((point) => indexOf(size, point)));
    const extent = taken.map((at) => pointOf(size, at));
    sheet.draw(frame.layout, extent, (ctx) => {
      for (const at of taken)
        drawStone(ctx, frame, colorOf(old[at]), pointOf(size, at), shrunk.has(at));
    });
    const rise = (0.35 * frame.layout.cell) / frame.layout.ratio;
    const lifted = { opacity: 0, transform: `translateY(${-rise}px)` };
    const timing = /** @type {const} */ ({
      duration: LIFT_MS,
      easing: "ease-in",
      fill: "forwards",
    });
    const lift = sheet.canvas.animate([{ opacity: 1, transform: "none" }, lifted], timing);
    lift.onfinish = () => (sheet.hide(), lift.cancel());
  };
}
