/**
 * Shows the tooltip beside a point of the board.
 * @import { Part } from "./layer.js"
 */

import { centerOf, clamp } from "./layout.js";

/**
 * @param {HTMLElement} parent
 * @returns {Part}
 */
export function createNote(parent) {
  const element = Object.assign(document.createElement("span"), { className: "note" });
  element.setAttribute("aria-hidden", "true");
  return ({ scene: { note }, layout }, before) => {
    if (note === before?.scene.note) return;
    if (!note) return element.remove();
    element.textContent = note.text;
    element.classList.toggle("urgent", note.isUrgent);
    parent.append(element);
    const pixel = note.point ? centerOf(layout, note.point) : [layout.width / 2, layout.height / 2];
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
