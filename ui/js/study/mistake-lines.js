/**
 * Replays, move by move, how a mistake is punished and then what should have been played.
 * @import { View, Why } from "../../types/ipc"
 * @import { UiState, BoardContext } from "../scene/ui-state.js"
 */

import { actionProps } from "../actions.js";
import { bindToView, el } from "../dom.js";
import { t } from "../i18n.js";
import { view } from "../state.js";
import { button } from "../widgets.js";

const LONGEST_STEP_MS = 800;
const SHORTEST_STEP_MS = 200;
/** A long variation, such as a ladder, is sped up to take about this long. */
const VARIATION_TARGET_DURATION_MS = 7000;
/** The replay pauses this long between the punishment and the better variation. */
const PAUSE_BETWEEN_LINES_MS = 2200;

/** @type {UiState["line"][]} */
const LINES = ["punishment", "better"];

/** @param {BoardContext} context */
export function createMistakeReplay({ watch, uiState, setUiState }) {
  let timer = 0;

  /** @param {Why} why */
  function scheduleNext(why) {
    const { line, frame } = uiState;
    const isAtEnd = frame >= why[line].length - 1;
    if (isAtEnd && line === "better") return;
    const pace = Math.max(
      Math.min(LONGEST_STEP_MS, VARIATION_TARGET_DURATION_MS / why[line].length),
      SHORTEST_STEP_MS,
    );
    timer = window.setTimeout(
      () => play(isAtEnd ? "better" : line, isAtEnd ? 0 : frame + 1),
      isAtEnd ? PAUSE_BETWEEN_LINES_MS : pace,
    );
  }

  /** @type {(line: UiState["line"], frame: number) => void} */
  function play(line, frame) {
    clearTimeout(timer);
    if (!view.studying?.why) return;
    setUiState({ line, frame });
    scheduleNext(view.studying.why);
  }

  let isPlaying = false;
  watch(({ studying }) => {
    const why = studying?.why;
    if (Boolean(why) === isPlaying) return;
    isPlaying = Boolean(why);
    clearTimeout(timer);
    if (why) scheduleNext(why);
  });

  /** @param {View} view */
  const shown = ({ studying }) => studying?.why && uiState.line;
  return bindToView(watch, el("div", { id: "why", className: "card" }), shown, (line) => [
    el("p", { id: "why-text", role: "status" }, t(`line-${line}_told`)),
    el(
      "div",
      "buttons",
      ...LINES.map((name) =>
        button(
          { "data-line": name, "aria-pressed": name === line, onclick: () => play(name, 0) },
          t(`line-${name}`),
        ),
      ),
    ),
    button({ className: "primary", ...actionProps("hide_why") }, t("learn-done")),
  ]);
}
