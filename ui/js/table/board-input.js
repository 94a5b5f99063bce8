/**
 * Handles input on the large board: taps, hovering, confirming a move, and the keyboard cursor.
 * @import { Point } from "../../types/ipc"
 * @import { Handlers, Note } from "../board/scene.js"
 * @import { Table } from "../scene/ui-state.js"
 */

import { mistakesOf, perform } from "../actions.js";
import { clamp, indexOf, isSamePoint } from "../board/layout.js";
import { say } from "../feedback/speech.js";
import { t } from "../i18n.js";
import { describeContent, describePoint } from "../points.js";
import { recordingTap } from "../recording/tap.js";
import { suggestedAt } from "../scene/advice.js";
import { hasAdvanced, send, settings, view } from "../state.js";
import { guessAt } from "../study/guess.js";
import { toolOf, useTool } from "../study/tools.js";
import { colorName, describeProblem, isProblem } from "../words.js";
import { createNotes } from "./tooltip.js";

/** On cells smaller than this many CSS pixels, a move by touch needs a second tap by default. */
const SMALL_CELL = 30;
const HOVER_DELAY_MS = 500;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** These errors are shown in a tooltip at the tapped point, and not as a notice. */
const TOLD_AT_THE_POINT = ["illegal_move", "breaks_move", "no_move_there", "not_a_letter"];

/**
 * @param {HTMLElement} element
 * @param {Table} table
 * @param {() => void} redraw This is called when the preview stone or the tooltip has changed.
 */
export function createPointing(element, table, redraw) {
  /** @type {{ aim: { point: Point, isHeld: boolean } | null, note: Note | null }} */
  const shown = { aim: null, note: null };
  const notes = createNotes((note) => ((shown.note = note), redraw()));
  let cell = Infinity;
  /** @type {Point | null} */
  let cursor = null;

  /** @type {(point: Point | null) => boolean} */
  const isAimedAt = (point) => isSamePoint(shown.aim?.point, point);

  /** @type {(point: Point | null, isHeld: boolean) => void} */
  function aimAt(point, isHeld) {
    shown.aim = point && { point, isHeld };
    redraw();
  }

  /** @type {(point: Point | null, delayMs: number) => void} */
  function hint(point, delayMs) {
    // No tooltip is shown while a variation is previewed, because it would cover the stones.
    const isFree = point && !view.why && !suggestedAt(view, table.picks, point);
    if (isFree) notes.hint(() => describePoint(view, point), point, delayMs);
    else notes.hideHint();
  }

  /** @type {(text: string, point: Point | null) => void} */
  function refuse(text, point) {
    notes.announce(text, point);
    say(text);
  }

  /**
   * Tells whether a point is the better move of the mistake on the board. A tap there shows its
   * variation instead of playing.
   * @param {Point | null} point
   */
  const isBetterMove = (point) =>
    table.picks.tab === "review" &&
    mistakesOf(view).some(({ node, best }) => node === view.node && isSamePoint(best, point));

  /** @param {Point} point */
  async function choose(point) {
    if (view.why) return perform("hide_why");
    if (isBetterMove(point)) {
      await perform("show_why");
      return table.pick({ line: "better" });
    }
    if (view.phase === "counting") {
      table.pick({ term: null });
      return send({ type: "toggle_dead", point });
    }
    if (table.picks.guess && table.picks.tab === "record") {
      const miss = await guessAt(view, table, point);
      return miss ? refuse(miss, point) : undefined;
    }
    const command = view.recording
      ? recordingTap(view, table.picks, point)
      : view.can_play && useTool(view, table, point);
    try {
      if (command) await send(command);
    } catch (error) {
      if (!isProblem(error) || !TOLD_AT_THE_POINT.includes(error.code)) throw error;
      refuse(describeProblem(error), point);
    }
  }

  /** @type {Handlers} */
  const handlers = {
    async tap(point, isTouch) {
      const isFree = point && view.stones[indexOf(view.size, point)] === ".";
      const plays = toolOf(view, table.picks) === "play" && !view.why && !isBetterMove(point);
      const isMove = isFree && view.can_play && plays;
      const confirms = settings.confirm_moves ?? (isTouch && cell < SMALL_CELL && !view.recording);
      notes.hideHint();
      if (isMove && confirms && !(shown.aim?.isHeld && isAimedAt(point))) return aimAt(point, true);
      // The preview stone is not redrawn until the real stone arrives, so that the point does not
      // blink.
      shown.aim = null;
      if (point) await choose(point);
      redraw();
    },
    hover(point) {
      if (isAimedAt(point)) return;
      hint(point, HOVER_DELAY_MS);
      const awaitsSecondTap = shown.aim?.isHeld && shown.aim.point !== cursor;
      if (!awaitsSecondTap) aimAt(point, false);
    },
    longPress(pressed) {
      hint(pressed, 0);
      table.pick({ pressed });
    },
    dragAim: (point) => aimAt(point, true),
    measure: (size) => (cell = size),
  };

  /** @type {(dx: number, dy: number) => void} */
  function moveCursor(dx, dy) {
    const { columns, rows } = view.size;
    const { x, y } = shown.aim?.point ?? cursor ?? { x: columns >> 1, y: rows >> 1 };
    cursor = { x: clamp(x + dx, 0, columns - 1), y: clamp(y + dy, 0, rows - 1) };
    aimAt(cursor, true);
    hint(cursor, HOVER_DELAY_MS);
    say(`${describePoint(view, cursor)} · ${describeContent(view, cursor)}`);
  }

  // Until Enter or Space puts a cursor on the board, the arrow keys step through the record.
  element.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    const isChoosing = event.key === "Enter" || event.key === " ";
    if (!shown.aim?.isHeld) {
      if (!isChoosing) return;
      moveCursor(0, 0);
    } else if (step) moveCursor(...step);
    else if (isChoosing) choose(shown.aim.point).then(redraw);
    else if (event.key === "Escape") aimAt(null, false);
    else return;
    event.preventDefault();
  });
  element.addEventListener("focus", () => element.matches(":focus-visible") && moveCursor(0, 0));
  element.addEventListener("blur", () => aimAt(null, false));
  element.addEventListener("pointerup", () => table.picks.pressed && table.pick({ pressed: null }));

  table.watch((view, previous) => {
    if (view.game_number !== previous.game_number) shown.aim = cursor = null;
    if (view.stones !== previous.stones || view.phase !== previous.phase) notes.hide();
    const { last_move } = view;
    if (hasAdvanced(view, previous) && last_move && !last_move.point && view.phase === "playing") {
      notes.announce(t("status-passed", { color: colorName(last_move.color) }), null);
    }
  });

  return {
    shown,
    handlers,
    refuse,
    chooseByKey: (/** @type {Point} */ point) => choose((cursor = point)),
  };
}
