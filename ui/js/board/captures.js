/**
 * Animates captured stones rising off the board and fading out.
 * @import { Layer } from "./layer.js"
 */

import { createCanvas, mayAnimate } from "./layer.js";
import { indexOf, pointAtIndex } from "./layout.js";
import { colorOf, drawStone } from "./stones.js";

const CAPTURE_ANIMATION_MS = 240;

/**
 * @param {HTMLElement} parent
 * @returns {Layer}
 */
export function createCaptureAnimationLayer(parent) {
  const canvasLayer = createCanvas(parent, "captures");
  return (frame, before) => {
    const { stones, size, lastMove } = frame.scene;
    if (stones === before?.scene.stones) return;
    canvasLayer.canvas.getAnimations().forEach((animation) => animation.cancel());
    canvasLayer.hide();
    if (!lastMove || !mayAnimate(frame, before)) return;
    const old = before.scene.stones;
    const changed = [...old].flatMap((letter, index) => (letter === stones[index] ? [] : index));
    const [taken, added] = [true, false].map((isGone) =>
      changed.filter((index) => (stones[index] === ".") === isGone),
    );
    if (!taken.length || added.length !== 1 || added[0] !== indexOf(size, lastMove)) return;

    const shrunk = new Set(before.scene.dead?.map((point) => indexOf(size, point)));
    const extent = taken.map((at) => pointAtIndex(size, at));
    canvasLayer.draw(frame.layout, extent, (ctx) => {
      for (const at of taken)
        drawStone(ctx, frame, colorOf(old[at]), pointAtIndex(size, at), shrunk.has(at));
    });
    const rise = (0.35 * frame.layout.cell) / frame.layout.ratio;
    const lifted = { opacity: 0, transform: `translateY(${-rise}px)` };
    const timing = /** @type {const} */ ({
      duration: CAPTURE_ANIMATION_MS,
      easing: "ease-in",
      fill: "forwards",
    });
    const lift = canvasLayer.canvas.animate([{ opacity: 1, transform: "none" }, lifted], timing);
    lift.onfinish = () => {
      canvasLayer.hide();
      lift.cancel();
    };
  };
}
