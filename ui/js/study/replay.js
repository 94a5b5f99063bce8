/**
 * Replays the two lines of an explained move, with a caption at the moves that matter.
 * @import { ReplayView, View } from "../../types/ipc"
 * @import { UiState, BoardContext } from "../scene/ui-state.js"
 */

import { actionProps } from "../actions.js";
import { bindToView, el, setText } from "../dom.js";
import { t } from "../i18n.js";
import { view } from "../state.js";
import { button, iconButton } from "../widgets.js";

const LONGEST_STEP_MS = 800;
const SHORTEST_STEP_MS = 200;
/** A long line, such as a ladder, is sped up so that its moves take about this long in all. */
const LINE_TARGET_DURATION_MS = 7000;
/** A move with a caption stays this much longer, so that the caption can be read. */
const READING_MS = 1400;
/** The replay pauses this long between the two lines. */
const PAUSE_BETWEEN_LINES_MS = 2200;

/** @type {UiState["line"][]} */
const LINES = ["played", "alternative"];

/** @param {View} view */
const replayOf = ({ studying }) => studying?.explanation?.replay;

/** @type {(view: View, line: UiState["line"]) => "played" | "better" | "without"} */
const nameOfLine = ({ studying }, line) =>
  line === "played" ? line : studying?.explanation?.loss === null ? "without" : "better";

/** @param {BoardContext} context */
export function createReplayCard({ watch, uiState, setUiState }) {
  let timer = 0;

  /** @param {ReplayView} replay */
  function scheduleNext(replay) {
    const { line, frame } = uiState;
    const isAtEnd = frame >= replay[line].length - 1;
    if (isAtEnd && line === "alternative") return;
    const pace = Math.max(
      Math.min(LONGEST_STEP_MS, LINE_TARGET_DURATION_MS / replay[line].length),
      SHORTEST_STEP_MS,
    );
    const reading = replay[line][frame].caption ? READING_MS : 0;
    timer = window.setTimeout(
      () => play(isAtEnd ? "alternative" : line, isAtEnd ? 0 : frame + 1),
      reading + (isAtEnd ? PAUSE_BETWEEN_LINES_MS : pace),
    );
  }

  /** @type {(line: UiState["line"], frame: number) => void} */
  function play(line, frame) {
    clearTimeout(timer);
    const replay = replayOf(view);
    if (!replay) return;
    setUiState({ line, frame });
    scheduleNext(replay);
  }

  /**
   * Stops the replay, and moves through its line by hand.
   * @param {1 | -1} direction
   */
  function step(direction) {
    clearTimeout(timer);
    const frame = uiState.frame + direction;
    if (replayOf(view)?.[uiState.line][frame]) setUiState({ frame });
  }

  const caption = el("p", { id: "why-text", role: "status" });
  let isPlaying = false;
  watch((view) => {
    const replay = replayOf(view);
    const { line, frame } = uiState;
    // A caption stays until the next one, so that a quiet move does not cut the reading short.
    const told = replay?.[line].slice(0, frame + 1).filter((shown) => shown.caption);
    setText(caption, told?.at(-1)?.caption ?? t(`line-${nameOfLine(view, line)}_told`));
    if (Boolean(replay) === isPlaying) return;
    isPlaying = Boolean(replay);
    clearTimeout(timer);
    if (replay) scheduleNext(replay);
  });

  /** @param {View} view */
  const shown = (view) =>
    replayOf(view) && { line: uiState.line, names: LINES.map((line) => nameOfLine(view, line)) };
  return bindToView(
    watch,
    el("div", { id: "why", className: "card" }),
    shown,
    ({ line, names }) => [
      caption,
      el(
        "div",
        "buttons",
        ...LINES.map((name, index) =>
          button(
            { "data-line": name, "aria-pressed": name === line, onclick: () => play(name, 0) },
            t(`line-${names[index]}`),
          ),
        ),
      ),
      el(
        "div",
        "buttons",
        iconButton("back", t("line-previous"), { "data-do": "stepBack", onclick: () => step(-1) }),
        button({ className: "primary", ...actionProps("hide_why") }, t("learn-done")),
        iconButton("forward", t("line-next"), { "data-do": "stepOn", onclick: () => step(1) }),
      ),
    ],
  );
}
