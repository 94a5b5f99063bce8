/**
 * Shows one player's clock. Rust keeps the real time, and sends a view whenever the main time or a
 * period ends.
 * @import { Color } from "../../types/ipc"
 * @import { Watch } from "../state.js"
 */

import { el, setText } from "../dom.js";
import { announce } from "../feedback/speech.js";
import { t } from "../i18n.js";
import { viewReceivedAtMs, view } from "../state.js";

const WARNING_SECONDS = 10;

/**
 * @param {Watch} watch
 * @param {Color} color
 */
export function createClock(watch, color) {
  const time = el("b", "");
  const overtime = el("small", "");
  const element = el("span", { className: "clock", role: "timer" }, time, " ", overtime);
  let timer = 0;
  let warnedAt = 0;

  function show() {
    clearTimeout(timer);
    const { clocks, players } = view;
    element.hidden = !clocks;
    if (!clocks) return;
    const left = clocks.left[color];
    const isRunning = clocks.running === color;
    const millis = Math.max(
      left.millis - (isRunning ? performance.now() - viewReceivedAtMs : 0),
      0,
    );
    const seconds = Math.ceil(millis / 1000);
    const isUrgent = isRunning && seconds <= WARNING_SECONDS;
    const unit = clocks.control.kind === "canadian" ? "clock-moves_left" : "clock-periods_left";
    setText(time, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    setText(overtime, left.overtime === null ? "" : t(unit, { count: left.overtime }));
    element.classList.toggle("urgent", isUrgent);
    if (isUrgent && seconds !== warnedAt && players[color].seat.kind === "person") {
      import("../feedback/sound.js").then(({ playTune }) => playTune("warning"));
      if (warnedAt === 0 || seconds > warnedAt) announce(t("clock-warning", { seconds }));
    }
    warnedAt = isUrgent ? seconds : 0;
    if (isRunning && millis > 0 && element.isConnected)
      timer = window.setTimeout(show, millis % 1000 || 1000);
  }
  watch(show);
  return element;
}
