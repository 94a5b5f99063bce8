/**
 * Draws the territory map, and animates the change from one map to the next.
 * @import { MapShapes } from "../../types/ipc"
 * @import { Field } from "./field.js"
 * @import { Frame, Layer } from "./layer.js"
 */

import { drawBorder } from "./border.js";
import { decode, interpolate } from "./field.js";
import { createCanvas, mayAnimate } from "./layer.js";
import { scaleToPixelRatio } from "./layout.js";
import { createTerritoryFill } from "./paint.js";

const ANIMATION_MS = 200;
/**
 * Limits the pixel ratio of the border during an animation, since a phone's full resolution would
 * drop frames.
 */
const MAX_ANIMATION_PIXEL_RATIO = 1.5;

/** @typedef {{ land: MapShapes, field: Field } | null} Picture */

/**
 * @param {HTMLElement} parent
 * @returns {Layer}
 */
export function createTerritoryMapLayer(parent) {
  const paint = createTerritoryFill(parent);
  const outlines = createCanvas(parent, "border");
  /** @type {Picture} */
  let map = null;
  /**
   * Holds the field on the screen, which during an animation is a blend of the old and the new map.
   * @type {Field | null}
   */
  let shown = null;
  let lastKey = "";
  let request = 0;

  /**
   * @param {Frame} frame
   * @param {Picture} [old] The map that the animation starts from.
   * @param {number} progress The animation's progress, from 0 to 1.
   */
  function draw(frame, old, progress = 1) {
    const look = frame.scene.map;
    if (!look || !map) return [paint, outlines].forEach((canvasLayer) => canvasLayer.hide());
    const { land } = map;
    const field = (shown =
      progress < 1 ? interpolate(old?.field ?? null, map.field, progress) : map.field);
    if (look.paint) paint.draw(field, look, frame);
    else paint.hide();
    if (look.paint !== "countries" && !look.borderWidth) return outlines.hide();
    if (progress === 1)
      return outlines.draw(frame.layout, null, (ctx) => drawBorder(ctx, frame, look, land));
    const coarse = {
      ...frame,
      layout: scaleToPixelRatio(
        frame.layout,
        Math.min(frame.layout.ratio, MAX_ANIMATION_PIXEL_RATIO),
      ),
    };
    outlines.draw(coarse.layout, null, (ctx) => {
      // With additive blending, a line that is in both maps keeps its full opacity during the fade.
      ctx.globalCompositeOperation = "lighter";
      if (old) drawBorder(ctx, coarse, look, old.land, { opacity: 1 - progress, field });
      drawBorder(ctx, coarse, look, land, { opacity: progress, field });
    });
  }

  /**
   * @param {Frame} frame
   * @param {Picture} old
   */
  function animate(frame, old) {
    const start = performance.now();
    parent.classList.add("flowing");
    request = requestAnimationFrame(function step() {
      const time = Math.min((performance.now() - start) / ANIMATION_MS, 1);
      draw(frame, old, 1 - (1 - time) ** 2);
      if (time < 1) request = requestAnimationFrame(step);
      else parent.classList.remove("flowing");
    });
  }

  return (frame, before) => {
    const { land = null, ...look } = frame.scene.map ?? {};
    const key = JSON.stringify([look, frame.layout, frame.scene.theme]);
    const isSameLand = land?.field.samples === map?.land.field.samples;
    if (isSameLand && key === lastKey) return;
    const isShown = frame.scene.map?.paint || frame.scene.map?.borderWidth;
    const isAnimated = land && isShown && key === lastKey && mayAnimate(frame, before);
    const old = map && shown && { land: map.land, field: shown };
    if (!isSameLand) map = land && { land, field: decode(land.field) };
    lastKey = key;
    cancelAnimationFrame(request);
    if (isAnimated) return animate(frame, old);
    parent.classList.remove("flowing");
    draw(frame);
  };
}
