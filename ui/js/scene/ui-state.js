/**
 * Holds the state of the board's screen that only the front end knows, such as the open tab and the
 * chosen tool.
 * @import { BookArea, Color, Point, ReplayView, Term, View } from "../../types/ipc"
 * @import { Draw, Watch } from "../state.js"
 */

import { drawAll, isReviewing, view } from "../state.js";

/** @typedef {"play" | Color | "erase" | "correct" | "circle" | "square" | "triangle" | "cross" | "label"} Tool */

/**
 * @typedef {object} Guess The user's score at guessing a record's moves.
 * @property {number} right The number of moves that were guessed at the first try.
 * @property {number} asked
 * @property {number | null} tried The node of the last guess, so that a second try there is not
 *   scored.
 * @property {Point | null} missed The last guess, if it was wrong.
 */

/**
 * @typedef {object} UiState The state of the board's screen that Rust does not know.
 * @property {Term | null} term The term of the count that is being explained.
 * @property {Point | null} pressedPoint The point that is being long-pressed, or whose suggestion button
 *   is under the mouse.
 * @property {Point | null} heldMove The suggested move whose variation stays on the board after a tap.
 * @property {"area" | "reason" | "move"} hint The last step of the hint that has been revealed.
 * @property {"record" | "review" | "analyse" | "openings" | "edit"} tab
 * @property {BookArea | null} bookArea The part of the board that the user has asked the opening book about.
 * @property {keyof ReplayView} line The line of an explained move that is being replayed.
 * @property {number} frame The number of moves of that line that are on the board.
 * @property {boolean} isAskingWhyNot The next tap asks about a move on that point, and plays none.
 * @property {Tool} tool
 * @property {string} label The text that the label tool writes next.
 * @property {Point | null} pickedUp The misplaced stone that the user has picked up to move.
 * @property {Point | null} pickedStone The stone whose group the user may ask about.
 * @property {Guess | null} guess The score while the user guesses a record's moves, and otherwise
 *   null.
 * @property {boolean} isWriting This is true while the user edits the move's comment.
 * @property {"insert" | "move" | null} correction Says whether a tap inserts or replaces a move of
 *   the game that is being recorded.
 *
 * @typedef {object} BoardContext The object that every part of the board's screen receives.
 * @property {Watch} watch Registers a function to be called after each change to the view or the UI
 *   state.
 * @property {Readonly<UiState>} uiState
 * @property {(changes: Partial<UiState>) => void} setUiState
 */

/**
 * @param {Watch} watchScreen
 * @returns {BoardContext}
 */
export function createBoardContext(watchScreen) {
  /** @type {UiState} */
  const uiState = {
    term: null,
    pressedPoint: null,
    heldMove: null,
    hint: "area",
    tab: "record",
    bookArea: null,
    line: "played",
    frame: 0,
    isAskingWhyNot: false,
    tool: "play",
    label: "A",
    pickedUp: null,
    pickedStone: null,
    guess: null,
    isWriting: false,
    correction: null,
  };
  /** @type {Draw[]} */
  const parts = [];
  // The last drawn view is kept here, because views that arrive while the screen is hidden are
  // skipped.
  let lastDrawn = view;
  if (isBlankRecord(view)) Object.assign(uiState, { tab: "edit", tool: "black" });
  watchScreen((view) => {
    const previous = lastDrawn;
    lastDrawn = view;
    const isOtherGame = view.game_number !== previous.game_number;
    // The answer about a group needs the whole board, which a term of the count would dim.
    if (!view.count || view.group || isOtherGame || view.phase !== previous.phase)
      uiState.term = null;
    if (view.node !== previous.node || isOtherGame) uiState.pressedPoint = uiState.heldMove = null;
    if (!view.hints) uiState.hint = "area";
    if (!view.allowed.includes("hide_why")) Object.assign(uiState, { line: "played", frame: 0 });
    if (view.node !== previous.node || isOtherGame || !view.studying || view.studying.has_question)
      uiState.isAskingWhyNot = false;
    if (view.stones !== previous.stones) uiState.pickedUp = null;
    if (view.stones !== previous.stones || !view.can_ask_about_groups) uiState.pickedStone = null;
    if (view.phase !== "studying" || isOtherGame)
      Object.assign(uiState, { tab: "record", tool: "play", guess: null, isWriting: false });
    const isBackAtEnd = view.is_at_end && !previous.is_at_end;
    if (!view.recording || isOtherGame || isBackAtEnd) uiState.correction = null;
    if ((isOtherGame || view.phase !== previous.phase) && isBlankRecord(view))
      Object.assign(uiState, { tab: "edit", tool: "black" });
    if (view.is_exploring) uiState.tab = "openings";
    // The book follows the play from corner to corner, unless the whole board was chosen.
    if (isOtherGame || (view.node !== previous.node && uiState.bookArea !== "whole_board"))
      uiState.bookArea = null;
    const isSameStudy = !isOtherGame || previous.practice;
    const hasBegun =
      isReviewRunningOrDone(view) && !isReviewRunningOrDone(previous) && uiState.tab !== "analyse";
    if (hasBegun && isSameStudy) uiState.tab = "review";
    drawAll(parts, previous);
  });
  return {
    uiState,
    watch: (draw) => void parts.push(draw),
    setUiState(changes) {
      Object.assign(uiState, changes);
      drawAll(parts, view);
    },
  };
}

/** @param {View} view */
const isReviewRunningOrDone = (view) => isReviewing(view) || Boolean(view.studying?.mistakes);

/**
 * Tells whether the open record has no stones and no moves. Such a record opens on the Edit tab.
 * @param {View} view
 */
const isBlankRecord = ({ phase, opened, is_at_start, is_at_end, stones }) =>
  phase === "studying" && Boolean(opened) && is_at_start && is_at_end && !/[XO]/.test(stones);
