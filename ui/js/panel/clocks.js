/**
 * The clocks. Rust keeps the time, and sends a view whenever a main time or a period ends.
 * @import { Clock, TimeControl } from "../../types/ipc"
 */

import { one, setText } from "../dom.js";
import { t } from "../i18n.js";
import { beep } from "../sound.js";
import { say } from "../speech.js";
import { onChange, view } from "../state.js";
import { COLORS } from "../words.js";

const WARNING_SECONDS = 10;

let [heardAt, timer, warnedAt] = [0, 0, 0];

export function mountClocks() {
  onChange((view, previous) => {
    if (view !== previous || !heardAt) heardAt = performance.now();
    show();
  });
}

function show() {
  clearTimeout(timer);
  const { clocks, players } = view;
  for (const color of COLORS) {
    const selector = `#player-${color} .clock`;
    one(selector).hidden = !clocks;
    if (!clocks) continue;
    const isRunning = clocks.running === color;
    const millis = Math.max(
      clocks.left[color].millis - (isRunning ? performance.now() - heardAt : 0),
      0,
    );
    const seconds = Math.ceil(millis / 1000);
    const isUrgent = isRunning && seconds <= WARNING_SECONDS;
    setText(selector, describe(clocks.control, clocks.left[color], seconds));
    one(selector).classList.toggle("urgent", isUrgent);
    if (!isRunning) continue;
    if (isUrgent && seconds !== warnedAt && players[color].seat.kind === "person") {
      beep();
      if (warnedAt === 0 || seconds > warnedAt) say(t("clock.warning", { seconds }));
    }
    warnedAt = isUrgent ? seconds : 0;
    if (millis > 0) timer = window.setTimeout(show, millis % 1000 || 1000);
  }
}

/**
 * @param {TimeControl} control
 * @param {Clock} clock
 * @param {number} seconds
 */
function describe({ kind }, { overtime }, seconds) {
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return overtime === null ? time : `${time} ${kind === "canadian" ? "/" : "×"}${overtime}`;
}
