/**
 * Shows the tooltip beside a point of the board.
 * @import { Layer } from "./layer.js"
 */

import { centerOf, clamp } from "./layout.js";

/**
 * @param {HTMLElement} parent
 * @returns {Layer}
 */
export function createTooltip(parent) {
  const element = Object.assign(document.createElement("span"), { className: "note" });
  element.setAttribute("aria-hidden", "true");
  return ({ scene: { tooltip }, layout }, before) => {
    if (tooltip === before?.scene.tooltip) return;
    if (!tooltip) return element.remove();
    element.textContent = tooltip.text;
    element.classList.toggle("urgent", tooltip.isUrgent);
    parent.append(element);
    const pixel = tooltip.point
      ? centerOf(layout, tooltip.point)
      : [layout.width / 2, layout.height / 2];
    const [x, y, width] = [...pixel, layout.width].map((length) => length / layout.ratio);
    // The tooltip goes above the point, where a finger does not cover it, or below if there is no
    // room.
    const clearance = Math.max((layout.cell * 0.6) / layout.ratio, 24);
    const above = y - clearance - element.offsetHeight;
    const left = clamp(x - element.offsetWidth / 2, 4, width - element.offsetWidth - 4);
    Object.assign(element.style, {
      left: `${left}px`,
      top: `${above > 0 ? above : y + clearance}px`,
    });
  };
}
