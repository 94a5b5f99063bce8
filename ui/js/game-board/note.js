/**
 * When the note beside a point comes and goes: a hint about its owner, or why a move was refused.
 * @import { Point } from "../../types/ipc"
 * @import { Note } from "../board/scene.js"
 */

const SHOWN_MS = 2600;

/** @type {Note | null} */
export let note = null;
let redraw = () => {};
let [hintTimer, hideTimer] = [0, 0];

/** @param {() => void} onNote Called when `note` has changed. */
export function mountNote(onNote) {
  redraw = onNote;
}

/**
 * A hint never covers an announcement.
 * @param {() => string} text
 * @param {Point} point
 * @param {number} delayMs
 */
export function showHint(text, point, delayMs) {
  hideHint();
  const appear = () => note ?? show({ text: text(), point, isUrgent: false });
  hintTimer = window.setTimeout(appear, delayMs);
}

export function hideHint() {
  clearTimeout(hintTimer);
  if (!note?.isUrgent) hideNote();
}

export function hideNote() {
  clearTimeout(hintTimer);
  if (note) show(null);
}

/**
 * @param {string} text
 * @param {Point | null} point Null is the middle of the board.
 */
export function announce(text, point) {
  clearTimeout(hintTimer);
  show({ text, point, isUrgent: true });
}

/** @param {Note | null} next */
function show(next) {
  note = next;
  clearTimeout(hideTimer);
  if (note) hideTimer = window.setTimeout(() => show(null), SHOWN_MS);
  redraw();
}
