/**
 * Ignores the second tap of a double tap on a control. That tap would trigger the control again, or
 * whatever has replaced it, such as another button or the board.
 */

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PIXELS = 32;
/**
 * Selects the controls that ignore a second tap. Buttons with `data-repeats`, which step through a
 * game, are meant to be tapped quickly.
 */
const SINGLE_TAP_CONTROLS_SELECTOR =
  "button:not([data-repeats]), summary, label:has([type=checkbox], [type=radio])";

export function ignoreSecondTaps() {
  /** @type {MouseEvent | undefined} */
  let firstTap;
  let isSecondTap = false;

  /** @param {MouseEvent} event */
  function blockSecondTap(event) {
    // A click with a `detail` of 0 comes from the keyboard or a screen reader, not from a tap.
    if (event.type === "click" && event.detail === 0) return;
    if (event.type === "pointerdown") {
      isSecondTap =
        !!firstTap &&
        event.timeStamp - firstTap.timeStamp < DOUBLE_TAP_MS &&
        Math.hypot(event.clientX - firstTap.clientX, event.clientY - firstTap.clientY) <
          DOUBLE_TAP_PIXELS;
    }
    if (isSecondTap) {
      event.preventDefault();
      event.stopPropagation();
    } else if (
      event.type === "click" &&
      /** @type {Element} */ (event.target).closest(SINGLE_TAP_CONTROLS_SELECTOR)
    ) {
      firstTap = event;
    }
  }
  for (const type of /** @type {const} */ (["pointerdown", "pointerup", "click"])) {
    window.addEventListener(type, blockSecondTap, true);
  }
}
