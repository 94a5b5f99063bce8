/**
 * Times the board's tooltip, which says who owns a point or why a move was refused.
 * @import { Point } from "../../types/ipc"
 * @import { Tooltip } from "../board/scene.js"
 */

const TOOLTIP_DURATION_MS = 2600;

/** @param {(tooltip: Tooltip | null) => void} onTooltip */
export function createTooltipTimer(onTooltip) {
  /** @type {Tooltip | null} */
  let tooltip = null;
  let delayTimer = 0;
  let hideTimer = 0;

  /** @param {Tooltip | null} next */
  function show(next) {
    clearTimeout(delayTimer);
    clearTimeout(hideTimer);
    if (next) hideTimer = window.setTimeout(show, TOOLTIP_DURATION_MS, null);
    if (next !== tooltip) onTooltip((tooltip = next));
  }

  function hideDescription() {
    clearTimeout(delayTimer);
    if (!tooltip?.isUrgent) show(null);
  }

  return {
    hide: () => show(null),
    hideDescription,
    /**
     * Shows a hover text after a delay, unless an urgent message is being shown.
     * @param {() => string} text
     * @param {Point} point
     * @param {number} delayMs
     */
    describe(text, point, delayMs) {
      hideDescription();
      const appear = () => tooltip ?? show({ text: text(), point, isUrgent: false });
      delayTimer = window.setTimeout(appear, delayMs);
    },
    /** @type {(text: string, point: Point | null) => void} */
    announce: (text, point) => show({ text, point, isUrgent: true }),
  };
}
