/**
 * Creates the board on which a pattern is set up and marked, with its tools.
 * @import { Color, Point, Size } from "../../types/ipc"
 * @import { Suggestion } from "../board/scene.js"
 */

import { createBoard } from "../board/board.js";
import { cursorAfterKey } from "../board/keys.js";
import { DEFAULT_CAMERA, indexOf, pointAtIndex } from "../board/layout.js";
import { el } from "../dom.js";
import { announce } from "../feedback/speech.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { COLOR_BY_STONE_LETTER } from "../points.js";
import { settings } from "../state.js";
import { getChoice, radioGroup, setChoice, stoneIcon } from "../widgets.js";
import { colorName } from "../words.js";

/** @typedef {{ size: Size, stones: string, frame: [Point, Point] }} Pattern */

/** A new pattern marks a corner of so many lines. */
const FIRST_FRAME_LINES = 7;
/** @type {Record<string, string>} */
const LETTER_OF_TOOL = { black: "X", white: "O", erase: "." };

/**
 * @param {number} side
 * @returns {Pattern}
 */
export function emptyPattern(side) {
  const lines = Math.min(FIRST_FRAME_LINES, Math.ceil(side / 2));
  const frame = frameAround({ x: side - lines, y: 0 }, { x: side - 1, y: lines - 1 });
  return { size: { columns: side, rows: side }, stones: ".".repeat(side * side), frame };
}

/** @type {(...points: Point[]) => [Point, Point]} */
function frameAround(...points) {
  const [columns, rows] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return [
    { x: Math.min(...columns), y: Math.min(...rows) },
    { x: Math.max(...columns), y: Math.max(...rows) },
  ];
}

/**
 * Gives the pattern with a stone put on or taken off. The marked part grows to hold a new stone.
 * @param {Pattern} pattern
 * @param {Point} point
 * @param {Color | "erase"} tool
 * @returns {Pattern}
 */
export function withStone({ size, stones, frame }, point, tool) {
  const index = indexOf(size, point);
  const changed = stones.slice(0, index) + LETTER_OF_TOOL[tool] + stones.slice(index + 1);
  return { size, stones: changed, frame: tool === "erase" ? frame : frameAround(...frame, point) };
}

/**
 * @param {() => Pattern} current
 * @param {(pattern: Pattern) => void} change
 */
export function createPatternEditor(current, change) {
  const stage = el("div", {
    id: "pattern-board",
    tabIndex: 0,
    role: "application",
    "aria-label": t("pattern-board_label"),
  });
  const tools = radioGroup("pattern_tool", t("study-tools"), [
    ["black", stoneIcon("black"), el("small", "", t("tool_name-black"))],
    ["white", stoneIcon("white"), el("small", "", t("tool_name-white"))],
    ["erase", icon("erase"), el("small", "", t("tool_name-erase"))],
    ["frame", icon("fit"), el("small", "", t("pattern-mark"))],
  ]);
  tools.classList.add("brushes");
  setChoice(tools, /[XO]/.test(current().stones) ? "frame" : "black");
  let camera = DEFAULT_CAMERA;
  /** @type {Point | null} */
  let cursor = null;
  /** @type {Point | null} The first of the two corners, while the second is being chosen. */
  let anchor = null;
  let isDragging = false;
  /** @type {Suggestion[]} */
  let suggestions = [];

  /** @type {(point: Point, isDrag: boolean) => void} */
  function use(point, isDrag) {
    const [pattern, tool] = [
      current(),
      /** @type {Color | "erase" | "frame"} */ (getChoice(tools)),
    ];
    if (tool !== "frame") {
      const isThere = pattern.stones[indexOf(pattern.size, point)] === LETTER_OF_TOOL[tool];
      return change(withStone(pattern, point, isThere && !isDrag ? "erase" : tool));
    }
    const first = isDrag === isDragging ? anchor : null;
    anchor = isDrag || !first ? (first ?? point) : null;
    isDragging = isDrag;
    if (first) change({ ...pattern, frame: frameAround(first, point) });
    else draw();
  }

  const board = createBoard(stage, {
    tap: (point) => point && use(point, false),
    paint: (point) => use(point, true),
    moveCamera(next) {
      camera = next;
      draw();
    },
  });
  stage.addEventListener("pointerdown", () => isDragging && (anchor = null));
  tools.addEventListener("change", () => {
    anchor = null;
    draw();
  });
  stage.addEventListener("keydown", (event) => {
    const key = cursorAfterKey(event, current().size, cursor, current().frame[0]);
    if (!key) return;
    cursor = key.point;
    if (key.isChosen) use(cursor, false);
    draw();
    const color = COLOR_BY_STONE_LETTER[current().stones[indexOf(current().size, cursor)]];
    announce(
      t("real-point", {
        column: cursor.x + 1,
        row: cursor.y + 1,
        stone: color ? colorName(color) : t("real-empty"),
      }),
    );
  });

  /** @param {Suggestion[]} [discs] Without them, the last ones stay. */
  function draw(discs = suggestions) {
    suggestions = discs;
    const { size, stones, frame } = current();
    const isOutside = (/** @type {Point} */ { x, y }) =>
      x < frame[0].x || x > frame[1].x || y < frame[0].y || y > frame[1].y;
    board.set({
      size,
      stones,
      subject: Symbol(),
      theme: settings.theme,
      camera,
      area: frame,
      dimmed: [...stones].map((_, index) => pointAtIndex(size, index)).filter(isOutside),
      suggestions,
      selected: (!isDragging && anchor) || cursor,
      isPainting: true,
    });
  }
  return { stage, tools, draw };
}
