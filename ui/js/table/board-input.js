/**
 * Handles input on the large board: taps, hovering, confirming a move, and the keyboard cursor.
 * @import { Command, ExplanationView, Point } from "../../types/ipc"
 * @import { Handlers, Tooltip } from "../board/scene.js"
 * @import { BoardContext } from "../scene/ui-state.js"
 */

import { perform } from "../actions.js";
import { STEP_BY_ARROW_KEY } from "../board/keys.js";
import { clamp, indexOf, isSamePoint } from "../board/layout.js";
import { announce } from "../feedback/speech.js";
import { describeStoneAndMark, describePoint } from "../points.js";
import { commandForRecordingTap } from "../recording/tap.js";
import { suggestedAt } from "../scene/advice.js";
import { shownExplanation } from "../scene/explanation.js";
import { letteredBranches } from "../scene/record-markup.js";
import { send, settings, view } from "../state.js";
import { submitGuess } from "../study/guess.js";
import { toolOf, commandForBrush, commandForToolTap } from "../study/tools.js";
import { describeError, isSessionError } from "../words.js";
import { createTooltipTimer } from "./tooltip.js";

/** On cells smaller than this many CSS pixels, a move by touch needs a second tap by default. */
const CONFIRM_TAP_BELOW_CELL_CSS_PIXELS = 30;
const HOVER_DELAY_MS = 500;
/** These errors are shown in a tooltip at the tapped point, and not as a notice. */
const TOOLTIP_ERRORS = ["illegal_move", "breaks_move", "no_move_there", "not_a_letter"];

/**
 * @param {HTMLElement} element
 * @param {BoardContext} context
 * @param {() => void} redraw This is called when the preview stone or the tooltip has changed.
 */
export function createBoardInput(element, context, redraw) {
  /** @type {{ aim: { point: Point, isHeld: boolean } | null, tooltip: Tooltip | null }} */
  const shown = { aim: null, tooltip: null };
  const tooltips = createTooltipTimer((tooltip) => {
    shown.tooltip = tooltip;
    redraw();
  });
  let cell = Infinity;
  /** @type {Point | null} */
  let cursor = null;

  const explanation = () => shownExplanation(view, context.uiState);

  /** @type {(point: Point | null) => boolean} */
  const isAimedAt = (point) => isSamePoint(shown.aim?.point, point);

  /** @type {(point: Point | null, isHeld: boolean) => void} */
  function setPreviewPoint(point, isHeld) {
    shown.aim = point && { point, isHeld };
    redraw();
  }

  /** @type {(point: Point | null, delayMs: number) => void} */
  function schedulePointTooltip(point, delayMs) {
    // No tooltip is shown while a variation is previewed, because it would cover the stones.
    const isFree = point && !explanation() && !suggestedAt(view, context.uiState, point);
    if (isFree) tooltips.describe(() => describePoint(view, point), point, delayMs);
    else tooltips.hideDescription();
  }

  /** @type {(text: string, point: Point | null) => void} */
  function showRefusal(text, point) {
    tooltips.announce(text, point);
    announce(text);
  }

  /**
   * Sends a command that came from a point, and shows there why it was refused.
   * @type {(command: Command, point: Point) => Promise<void>}
   */
  async function sendFromPoint(command, point) {
    try {
      await send(command);
    } catch (error) {
      if (!isSessionError(error) || !TOOLTIP_ERRORS.includes(error.code)) throw error;
      showRefusal(describeError(error), point);
    }
  }

  /**
   * A tap on the explained move or on the better one shows its line. Any other asks why not there.
   * @type {(explanation: ExplanationView, point: Point) => Promise<void>}
   */
  async function askAboutPoint({ replay, point: played, better }, point) {
    if (replay) return perform("hide_why");
    if (!isSamePoint(played, point) && !isSamePoint(better, point))
      return sendFromPoint({ type: "ask_why_not", point, is_instead: true }, point);
    await perform("show_why");
    context.setUiState({ line: isSamePoint(better, point) ? "alternative" : "played" });
  }

  /** @param {Point} point */
  async function activatePoint(point) {
    const explained = explanation();
    const isStone = view.stones[indexOf(view.size, point)] !== ".";
    const isOldStone = isStone && explained?.stones[indexOf(view.size, point)] !== ".";
    if (explained && (explained.replay || !isOldStone)) return askAboutPoint(explained, point);
    if (context.uiState.isAskingWhyNot)
      return sendFromPoint({ type: "ask_why_not", point, is_instead: false }, point);
    if (view.phase === "counting") {
      context.setUiState({ term: null });
      return send({ type: "toggle_dead", point });
    }
    if (context.uiState.guess && context.uiState.tab === "record") {
      const miss = await submitGuess(view, context, point);
      return miss ? showRefusal(miss, point) : undefined;
    }
    const offersQuestion =
      isStone && view.can_ask_about_groups && toolOf(view, context.uiState) === "play";
    if (offersQuestion) {
      context.setUiState({ pickedStone: point });
      // In a game the tap may have been meant as a move, so its refusal is shown too.
      if (view.phase !== "playing" || view.opened) return;
    }
    const command = view.recording
      ? commandForRecordingTap(view, context.uiState, point)
      : view.can_play && commandForToolTap(view, context, point);
    if (command) await sendFromPoint(command, point);
  }

  /** @type {Handlers} */
  const handlers = {
    async tap(point, isTouch) {
      const isFree = point && view.stones[indexOf(view.size, point)] === ".";
      const plays = toolOf(view, context.uiState) === "play" && !explanation();
      // A tap on a variation's letter only looks at it, so it needs no second one.
      const isLettered =
        view.studying && letteredBranches(view).some((branch) => isSamePoint(branch.point, point));
      const isMove = isFree && view.can_play && plays && !isLettered;
      const confirms =
        settings.confirm_moves ??
        (isTouch && cell < CONFIRM_TAP_BELOW_CELL_CSS_PIXELS && !view.recording);
      tooltips.hideDescription();
      if (isMove && confirms && !(shown.aim?.isHeld && isAimedAt(point)))
        return setPreviewPoint(point, true);
      // The preview stone is not redrawn until the real stone arrives, so that the point does not
      // blink.
      shown.aim = null;
      if (point) await activatePoint(point);
      redraw();
    },
    hover(point) {
      if (isAimedAt(point)) return;
      schedulePointTooltip(point, HOVER_DELAY_MS);
      const awaitsSecondTap = shown.aim?.isHeld && shown.aim.point !== cursor;
      if (!awaitsSecondTap) setPreviewPoint(point, false);
    },
    longPress(pressedPoint) {
      schedulePointTooltip(pressedPoint, 0);
      context.setUiState({ pressedPoint });
    },
    paint: (point) => sendFromPoint(commandForBrush(toolOf(view, context.uiState), point), point),
    dragAim: (point) => setPreviewPoint(point, true),
    measure: (size) => (cell = size),
  };

  /** @type {(dx: number, dy: number) => void} */
  function moveCursor(dx, dy) {
    const { columns, rows } = view.size;
    const { x, y } = shown.aim?.point ?? cursor ?? { x: columns >> 1, y: rows >> 1 };
    cursor = { x: clamp(x + dx, 0, columns - 1), y: clamp(y + dy, 0, rows - 1) };
    setPreviewPoint(cursor, true);
    schedulePointTooltip(cursor, HOVER_DELAY_MS);
    announce(`${describePoint(view, cursor)} · ${describeStoneAndMark(view, cursor)}`);
  }

  // Until Enter or Space puts a cursor on the board, the arrow keys step through the record.
  element.addEventListener("keydown", (event) => {
    const step = STEP_BY_ARROW_KEY[event.key];
    const isChoosing = event.key === "Enter" || event.key === " ";
    if (!shown.aim?.isHeld) {
      if (!isChoosing) return;
      moveCursor(0, 0);
    } else if (step) moveCursor(...step);
    else if (isChoosing) activatePoint(shown.aim.point).then(redraw);
    else if (event.key === "Escape") setPreviewPoint(null, false);
    else return;
    event.preventDefault();
  });
  element.addEventListener("focus", () => {
    if (!element.matches(":focus-visible")) return;
    // Someone who tabs to the board does not care where the mouse rests.
    if (!shown.aim?.isHeld) shown.aim = null;
    moveCursor(0, 0);
  });
  element.addEventListener("blur", () => setPreviewPoint(null, false));
  element.addEventListener(
    "pointerup",
    () => context.uiState.pressedPoint && context.setUiState({ pressedPoint: null }),
  );

  context.watch((view, previous) => {
    if (view.game_number !== previous.game_number) shown.aim = cursor = null;
    if (view.stones !== previous.stones || view.phase !== previous.phase) tooltips.hide();
  });

  return {
    shown,
    handlers,
    showRefusal,
    activateByKey: (/** @type {Point} */ point) => activatePoint((cursor = point)),
  };
}
