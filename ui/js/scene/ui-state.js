/**
 * What the user has picked at the board, of which the session knows nothing.
 * @import { Color, Point, View, Why } from "../../types/ipc"
 * @import { Draw, Watch } from "../state.js"
 * @import { Term } from "./count-terms.js"
 */

import { drawAll, view } from "../state.js";

/** @typedef {"play" | Color | "erase" | "correct" | "circle" | "square" | "triangle" | "cross" | "label"} Tool */

/**
 * @typedef {object} Guess
 * @property {number} right Of the moves that were asked, at the first try.
 * @property {number} asked
 * @property {number | null} tried The node whose move has been tried for already.
 */

/**
 * @typedef {object} Picks
 * @property {Term | null} term The line of the count that is being explained.
 * @property {Point | null} pressed The point of a long press, or of a hint in the list.
 * @property {Point | null} held The suggested move whose line stays on the board.
 * @property {"area" | "reason" | "move"} hint How much of the hint has been given away.
 * @property {"record" | "review" | "analyse" | "edit"} tab
 * @property {keyof Why} line Which of a mistake's lines is being played.
 * @property {number} frame How many of its moves are on the board.
 * @property {Tool} tool
 * @property {string} label What the label tool writes next.
 * @property {Point | null} lifted The stone that is to be corrected.
 * @property {Guess | null} guess While the record's moves are guessed.
 * @property {boolean} isWriting The comment is being typed, and not read.
 * @property {"insert" | "move" | null} correction What a tap does to a game that is being recorded.
 *
 * @typedef {object} Table What each part of the board's screen is given.
 * @property {Watch} watch Draws the part after a change to the picks, too.
 * @property {Readonly<Picks>} picks
 * @property {(changes: Partial<Picks>) => void} pick
 */

/**
 * @param {Watch} watchScreen
 * @returns {Table}
 */
export function createPicks(watchScreen) {
  /** @type {Picks} */
  const picks = {
    term: null,
    pressed: null,
    held: null,
    hint: "area",
    tab: "record",
    line: "punishment",
    frame: 0,
    tool: "play",
    label: "A",
    lifted: null,
    guess: null,
    isWriting: false,
    correction: null,
  };
  /** @type {Draw[]} */
  const parts = [];
  // The view that was last drawn, which is older than the one before if the screen was left.
  let drawn = view;
  if (isBlankRecord(view)) Object.assign(picks, { tab: "edit", tool: "black" });
  watchScreen((view) => {
    const previous = drawn;
    drawn = view;
    const isOtherGame = view.game_number !== previous.game_number;
    if (!view.count || isOtherGame || view.phase !== previous.phase) picks.term = null;
    if (view.node !== previous.node || isOtherGame) picks.pressed = picks.held = null;
    if (!view.hints.length) picks.hint = "area";
    if (!view.allowed.includes("hide_why")) Object.assign(picks, { line: "punishment", frame: 0 });
    if (view.stones !== previous.stones) picks.lifted = null;
    if (view.phase !== "studying" || isOtherGame)
      Object.assign(picks, { tab: "record", tool: "play", guess: null, isWriting: false });
    const isBackAtEnd = view.is_at_end && !previous.is_at_end;
    if (!view.recording || isOtherGame || isBackAtEnd) picks.correction = null;
    if ((isOtherGame || view.phase !== previous.phase) && isBlankRecord(view))
      Object.assign(picks, { tab: "edit", tool: "black" });
    const isSameStudy = !isOtherGame || previous.practice;
    const hasBegun = isReviewed(view) && !isReviewed(previous) && picks.tab !== "analyse";
    if ((hasBegun && isSameStudy) || (view.why && !previous.why)) picks.tab = "review";
    drawAll(parts, previous);
  });
  return {
    picks,
    watch: (draw) => void parts.push(draw),
    pick(changes) {
      Object.assign(picks, changes);
      drawAll(parts, view);
    },
  };
}

/** @param {View} view */
const isReviewed = ({ review_progress, mistakes }) => review_progress !== null || mistakes !== null;

/**
 * There is nothing to do with one but to edit it.
 * @param {View} view
 */
const isBlankRecord = ({ phase, opened, is_at_start, is_at_end, stones }) =>
  phase === "studying" && Boolean(opened) && is_at_start && is_at_end && !/[XO]/.test(stones);
