/**
 * What pointing at the board does: the ghost stone, confirming, the keyboard cursor, and moves.
 * @import { Point } from "../../types/ipc"
 * @import { Handlers } from "../board/scene.js"
 */

import { clamp, indexOf, isSamePoint } from "../board/layout.js";
import { one } from "../dom.js";
import { t } from "../i18n.js";
import { describeContent, describePoint } from "../places.js";
import { say } from "../speech.js";
import { hasAdvanced, onChange, send, settings, view } from "../state.js";
import { tool, useTool } from "../study/tools.js";
import { colorName, describeProblem, isProblem } from "../words.js";
import { announce, hideHint, hideNote, showHint } from "./note.js";

/** In CSS pixels. A finger covers a smaller cell than this. */
const SMALL_CELL = 30;
const HOVER_DELAY_MS = 500;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {{ point: Point, isHeld: boolean } | null} */
export let aim = null;
/**
 * The point of a long press, or of a hint in the list.
 * @type {Point | null}
 */
export let pressed = null;
let redraw = () => {};
let cell = Infinity;
/** @type {Point | null} */
let keyboardCursor = null;
let usesTouch = matchMedia("(pointer: coarse)").matches;

export const confirmsMoves = () => settings.confirm_moves ?? (usesTouch && cell < SMALL_CELL);

/** @type {Handlers} */
export const pointing = {
  tap,
  hover,
  longPress(point) {
    hint(point, 0);
    pointAtHint(point);
  },
  dragAim: (point) => setAim(point, true),
  measure: (size) => (cell = size),
};

/**
 * @param {HTMLElement} element
 * @param {() => void} onAim Called when `aim` or `pressed` has changed.
 */
export function mountInput(element, onAim) {
  redraw = onAim;
  window.addEventListener("pointerup", () => pressed && pointAtHint(null));
  one("#entry").addEventListener("submit", playTyped);
  element.addEventListener("keydown", moveCursor);
  element.addEventListener("focus", () => element.matches(":focus-visible") && showCursor(0, 0));
  element.addEventListener("blur", () => setAim(null, false));
  onChange((view, previous) => {
    if (view.game_number !== previous.game_number) aim = keyboardCursor = null;
    if (view.node !== previous.node) pressed = null;
    if (view.stones !== previous.stones || view.phase !== previous.phase) hideNote();
    const { last_move } = view;
    if (hasAdvanced(view, previous) && last_move && !last_move.point && view.phase === "playing") {
      announce(t("status.passed", { color: colorName(last_move.color) }), null);
    }
  });
}

/** @param {Point | null} point */
export function pointAtHint(point) {
  pressed = point;
  redraw();
}

/** @param {Point | null} point */
const isAimedAt = (point) => isSamePoint(aim?.point, point);

/**
 * @param {Point | null} point
 * @param {boolean} isHeld
 */
function setAim(point, isHeld) {
  aim = point && { point, isHeld };
  redraw();
}

/**
 * @param {Point | null} point
 * @param {number} delayMs
 */
function hint(point, delayMs) {
  if (point) showHint(() => describePoint(view, point), point, delayMs);
  else hideHint();
}

/** @param {Point | null} point */
function hover(point) {
  if (isAimedAt(point)) return;
  hint(point, HOVER_DELAY_MS);
  const awaitsSecondTap = aim?.isHeld && aim.point !== keyboardCursor;
  if (!awaitsSecondTap) setAim(point, false);
}

/**
 * @param {Point | null} point
 * @param {boolean} isTouch
 */
async function tap(point, isTouch) {
  usesTouch = isTouch;
  const isFree = point && view.stones[indexOf(view.size, point)] === ".";
  const isFirstTap =
    isFree &&
    view.can_play &&
    tool() === "play" &&
    confirmsMoves() &&
    !(aim?.isHeld && isAimedAt(point));
  hideHint();
  if (isFirstTap) return setAim(point, true);
  // The ghost stone stays until the real one is drawn over it, so that the point does not blink.
  aim = null;
  if (point) await choose(point);
  redraw();
}

/** @param {Point} point */
async function choose(point) {
  if (view.phase === "counting") return send({ type: "toggle_dead", point });
  const command = view.can_play && useTool(point);
  try {
    if (command) await send(command);
  } catch (error) {
    if (!isProblem(error) || !["illegal_move", "breaks_move", "no_move_there"].includes(error.code))
      throw error;
    announce(describeProblem(error), point);
    say(describeProblem(error));
  }
}

/** @param {Event} event */
async function playTyped(event) {
  event.preventDefault();
  const input = one("#vertex", HTMLInputElement);
  const [, letter, number] =
    /^([A-Z])\s*(\d+)$/.exec(input.value.normalize("NFKC").trim().toUpperCase()) ?? [];
  const point = {
    x: letter ? view.column_letters.indexOf(letter) : -1,
    y: view.size.rows - Number(number),
  };
  if (point.x < 0 || point.y < 0 || point.y >= view.size.rows) {
    announce(t("illegal.off_board"), null);
    say(t("illegal.off_board"));
    return input.select();
  }
  input.value = "";
  keyboardCursor = point;
  await choose(point);
}

/** Without a cursor on the board, the arrows are left to browse the record. */
function moveCursor(/** @type {KeyboardEvent} */ event) {
  const step = ARROWS[event.key];
  const isChoosing = event.key === "Enter" || event.key === " ";
  if (!aim?.isHeld) {
    if (!isChoosing) return;
    showCursor(0, 0);
  } else if (step) showCursor(...step);
  else if (isChoosing) choose(aim.point).then(redraw);
  else if (event.key === "Escape") setAim(null, false);
  else return;
  event.preventDefault();
}

/**
 * @param {number} dx
 * @param {number} dy
 */
function showCursor(dx, dy) {
  const { columns, rows } = view.size;
  const { x, y } = aim?.point ?? keyboardCursor ?? { x: columns >> 1, y: rows >> 1 };
  keyboardCursor = { x: clamp(x + dx, 0, columns - 1), y: clamp(y + dy, 0, rows - 1) };
  setAim(keyboardCursor, true);
  hint(keyboardCursor, HOVER_DELAY_MS);
  say(`${describePoint(view, keyboardCursor)} · ${describeContent(view, keyboardCursor)}`);
}
