/**
 * Creates the slider that moves through a record, and the button that plays the record
 * automatically.
 */

import { browse } from "../actions.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { view } from "../state.js";
import { button } from "../widgets.js";

/** Autoplay waits this long after each move. */
const AUTOPLAY_MS_PER_MOVE = 900;
/** Autoplay waits this much longer for each letter of the move's comment. */
const AUTOPLAY_MS_PER_COMMENT_CHAR = 55;
const AUTOPLAY_MAX_DELAY_MS = 12_000;
const NO_TIMER_YET = -1;

/** @param {import("../state.js").Watch} watch */
export function createMoveSlider(watch) {
  const slider = el("input", {
    type: "range",
    id: "move-slider",
    min: 0,
    "aria-label": t("go-move"),
    oninput: browseToSliderValue,
  });
  const autoplay = button(
    { id: "autoplay", "aria-pressed": false, onclick: toggleAutoplay },
    icon("run"),
    t("go-autoplay"),
  );
  let timer = 0;
  let isSliding = false;
  let isOwnStep = false;

  /** Follows the slider with one request at a time, so that a quick drag does not queue up many. */
  async function browseToSliderValue() {
    if (isSliding) return;
    isSliding = true;
    try {
      for (let number = -1; number !== slider.valueAsNumber;) {
        number = slider.valueAsNumber;
        await browse({ kind: "move", number });
      }
    } finally {
      isSliding = false;
    }
  }

  /** @param {"start" | "forward"} kind */
  async function autoplayStep(kind) {
    isOwnStep = true;
    await browse({ kind }).finally(() => (isOwnStep = false));
    if (view.is_at_end || !timer) return stop();
    const isSeen = () => slider.getClientRects().length > 0;
    const pause = Math.min(
      AUTOPLAY_MS_PER_MOVE + AUTOPLAY_MS_PER_COMMENT_CHAR * view.comment.length,
      AUTOPLAY_MAX_DELAY_MS,
    );
    clearTimeout(timer);
    timer = window.setTimeout(() => (isSeen() ? autoplayStep("forward") : stop()), pause);
  }

  function toggleAutoplay() {
    if (timer) return stop();
    timer = NO_TIMER_YET;
    autoplay.setAttribute("aria-pressed", "true");
    return autoplayStep(view.is_at_end ? "start" : "forward");
  }

  function stop() {
    clearTimeout(timer);
    timer = 0;
    autoplay.setAttribute("aria-pressed", "false");
  }

  watch((view, previous) => {
    const hasUserMoved = view.node !== previous.node && !isOwnStep;
    if (
      timer &&
      (hasUserMoved || view.phase !== "studying" || view.game_number !== previous.game_number)
    )
      stop();
    if (!view.studying) return;
    slider.max = String(view.studying.moves_in_line);
    if (!isSliding) slider.value = String(view.move_number);
  });
  return el("div", "field", slider, autoplay);
}
