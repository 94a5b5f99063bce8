/**
 * Times the board's tooltip, which says who owns a point or why a move was refused.
 * @import { Point } from "../../types/ipc"
 * @import { Note } from "../board/scene.js"
 */

const SHOWN_MS = 2600;

/** @param {(note: Note | null) => void} onNote */
export function createNotes(onNote) {
  /** @type {Note | null} */
  let note = null;
  let [hintTimer, hideTimer] = [0, 0];

  /** @param {Note | null} next */
  function show(next) {
    clearTimeout(hintTimer);
    clearTimeout(hideTimer);
    if (next) hideTimer = window.setTimeout(show, SHOWN_MS, null);
    if (next !== note) onNote((note = next));
  }

  function hideHint() {
    clearTimeout(hintTimer);
    if (!note?.isUrgent) show(null);
  }

  return {
    hide: () => show(null),
    hideHint,
    /**
     * Shows a hover text after a delay, unless an urgent message is being shown.
     * @param {() => string} text
     * @param {Point} point
     * @param {number} delayMs
     */
    hint(text, point, delayMs) {
      hideHint();
      const appear = () => note ?? show({ text: text(), point, isUrgent: false });
      hintTimer = window.setTimeout(appear, delayMs);
    },
    /** @type {(text: string, point: Point | null) => void} */
    announce: (text, point) => show({ text, point, isUrgent: true }),
  };
}
