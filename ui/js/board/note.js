/**
 * The passing note beside a point: a hint about its owner, or why a move was refused.
 * @import { Point } from "../../types/ipc"
 * @import { Layout } from "./layout.js"
 */

import { one } from "../dom.js";
import { centerOf, clamp } from "./layout.js";

const SHOWN_MS = 2600;

const note = one("#note");
let hintTimer = 0;
let hideTimer = 0;

/**
 * A hint never covers an announcement.
 * @param {() => string} text
 * @param {Layout | undefined} layout
 * @param {Point} point
 * @param {number} delayMs
 */
export function showHint(text, layout, point, delayMs) {
  hideHint();
  hintTimer = window.setTimeout(() => note.hidden && show(text(), layout, point, false), delayMs);
}

export function hideHint() {
  clearTimeout(hintTimer);
  if (!note.classList.contains("urgent")) hideNote();
}

export function hideNote() {
  clearTimeout(hintTimer);
  note.hidden = true;
}

/**
 * @param {string} text
 * @param {Layout | undefined} layout
 * @param {Point | null} point Null is the middle of the board.
 */
export function announce(text, layout, point) {
  clearTimeout(hintTimer);
  show(text, layout, point, true);
}

/**
 * @param {string} text
 * @param {Layout | undefined} layout
 * @param {Point | null} point
 * @param {boolean} isUrgent
 */
function show(text, layout, point, isUrgent) {
  if (!layout) return;
  note.textContent = text;
  note.classList.toggle("urgent", isUrgent);
  note.hidden = false;
  const pixel = point ? centerOf(layout, point) : [layout.width / 2, layout.height / 2];
  const [x, y, width] = [...pixel, layout.width].map((length) => length / layout.ratio);
  // Above the point, clear of a finger on it, unless there is no room there.
  const clearance = Math.max((layout.cell * 0.6) / layout.ratio, 24);
  const above = y - clearance - note.offsetHeight;
  note.style.left = `${clamp(x - note.offsetWidth / 2, 4, width - note.offsetWidth - 4)}px`;
  note.style.top = `${above > 0 ? above : y + clearance}px`;
  clearTimeout(hideTimer);
  hideTimer = window.setTimeout(() => (note.hidden = true), SHOWN_MS);
}
