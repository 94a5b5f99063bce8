/**
 * A double tap on a control is one tap. The second would hit the same control again, or whatever
 * has taken its place: another button, or the board.
 */

const WITHIN_MS = 450;
const WITHIN_PIXELS = 32;
/** Stepping through a record is the one thing that people do by tapping quickly. */
const CONTROLS = "button:not([data-repeats]), summary, label:has([type=checkbox], [type=radio])";

export function ignoreSecondTaps() {
  /** @type {MouseEvent | undefined} */
  let first;
  let isSecond = false;

  /** @param {MouseEvent} event */
  function guard(event) {
    // A key or a screen reader clicks without a tap.
    if (event.type === "click" && event.detail === 0) return;
    if (event.type === "pointerdown") {
      isSecond =
        !!first &&
        event.timeStamp - first.timeStamp < WITHIN_MS &&
        Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < WITHIN_PIXELS;
    }
    if (isSecond) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click" && /** @type {Element} */ (event.target).closest(CONTROLS)) {
      first = event;
    }
  }
  for (const type of /** @type {const} */ (["pointerdown", "pointerup", "click"])) {
    window.addEventListener(type, guard, true);
  }
}
