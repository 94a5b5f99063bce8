/**
 * Colours the territory map. It draws one pixel for each sample of the field, and the browser
 * scales the image up.
 * @import { Field } from "./field.js"
 * @import { Frame } from "./layer.js"
 * @import { MapStyle } from "./scene.js"
 */

import { context2d, offscreenContext, positionCanvas } from "./layer.js";

/** Gives the certainty of ownership, from 0 to 1, at which each of the map's colours is reached. */
const OWNERSHIP_COLOR_STOPS = { transparent: 0.07, coast: 0.13, loose: 0.4, sure: 0.9 };

/** @param {HTMLElement} parent */
export function createTerritoryFill(parent) {
  const canvas = Object.assign(document.createElement("canvas"), { className: "land" });
  /** @type {{ key: string, colors: Uint32Array } | undefined} */
  let palette;
  return {
    hide: () => canvas.remove(),
    /**
     * @param {Field} field
     * @param {MapStyle} look
     * @param {Frame} frame
     */
    draw({ samples, width, height, detail }, look, { scene, layout, color }) {
      const key = [look.paint, look.strength, scene.theme].join();
      if (palette?.key !== key) palette = { key, colors: buildOwnershipPalette(look, color) };
      const image = new ImageData(width, height);
      const pixels = new Uint32Array(image.data.buffer);
      const { colors } = palette;
      for (let at = 0; at < samples.length; at++) pixels[at] = colors[samples[at] + 127];
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      context2d(canvas).putImageData(image, 0, 0);

      // The centres of the outer pixels lie on the map's edge. The grid layer covers what sticks
      // out.
      const sample = layout.cell / detail;
      const [left, top] = [layout.left, layout.top].map(
        (center) => center - (layout.cell + sample) / 2,
      );
      positionCanvas(canvas, layout, { left, top, width: width * sample, height: height * sample });
      if (!canvas.parentNode) parent.append(canvas);
    },
  };
}

/**
 * Returns a table with the pixel colour for each value of the field, from White's to Black's.
 * @param {MapStyle} look
 * @param {Frame["color"]} color
 */
function buildOwnershipPalette({ paint, strength }, color) {
  const ctx = offscreenContext(255, 1);
  const gradient = ctx.createLinearGradient(0.5, 0, 254.5, 0);
  // When the strength is above its default of 0.5, uncertain territory gets the full colour sooner.
  /** @param {number} shade */
  const scaleByStrength = (shade) =>
    OWNERSHIP_COLOR_STOPS.coast +
    (shade - OWNERSHIP_COLOR_STOPS.coast) * Math.min(1.5 - strength, 1);
  for (const [side, sign] of Object.entries({ white: -1, black: 1 })) {
    /** @type {(shade: number, paint: string) => void} */
    const stop = (shade, paint) => gradient.addColorStop(0.5 + (sign * shade) / 2, paint);
    if (paint === "heat") {
      stop(0, color("heat-even"));
      stop(scaleByStrength(0.45), color(`heat-${side}-loose`));
      stop(scaleByStrength(1), color(`heat-${side}`));
    } else {
      stop(OWNERSHIP_COLOR_STOPS.transparent, `${color(`${side}-coast`)}00`);
      stop(OWNERSHIP_COLOR_STOPS.coast, color(`${side}-coast`));
      stop(scaleByStrength(OWNERSHIP_COLOR_STOPS.loose), color(`${side}-loose`));
      stop(scaleByStrength(OWNERSHIP_COLOR_STOPS.sure), color(`${side}-land`));
    }
  }
  ctx.globalAlpha = Math.min(2 * strength, 1);
  ctx.fillStyle = gradient;
  ctx.fillRect(0, 0, 255, 1);
  return new Uint32Array(ctx.getImageData(0, 0, 255, 1).data.buffer);
}
