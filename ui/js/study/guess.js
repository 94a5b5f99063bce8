/**
 * Runs the mode in which the user guesses each next move of a record.
 * @import { Point, View } from "../../types/ipc"
 * @import { Guess, BoardContext } from "../scene/ui-state.js"
 */

import { browse } from "../actions.js";
import { isSamePoint } from "../board/layout.js";
import { t } from "../i18n.js";
import { colorName } from "../words.js";

/** @type {Guess} */
export const INITIAL_GUESS_SCORE = { right: 0, asked: 0, tried: null, missed: null };

/** A wrong guess within this many lines of the real move is called near. */
const NEAR_GUESS_MAX_LINES = 2;

/**
 * Scores a guess. A right one plays the move, and a wrong one returns a message that says how far
 * off it was.
 * @param {View} view
 * @param {BoardContext} context
 * @param {Point} point
 */
export async function submitGuess(view, { uiState, setUiState }, point) {
  const { guess } = uiState;
  const next = view.studying?.next_moves[0];
  if (!guess || !next) return t("guess-nothing");
  const isRight = isSamePoint(next.point, point);
  const isFirstTry = guess.tried !== view.node;
  const right = guess.right + Number(isFirstTry && isRight);
  const asked = guess.asked + Number(isFirstTry);
  setUiState({ guess: { right, asked, tried: view.node, missed: isRight ? null : point } });
  if (isRight) return browse({ kind: "forward" }).then(() => "");
  const distance = Math.max(Math.abs(next.point.x - point.x), Math.abs(next.point.y - point.y));
  return t(distance <= NEAR_GUESS_MAX_LINES ? "guess-near" : "guess-far");
}

/**
 * @param {View} view
 * @param {Guess} guess
 */
export function describeGuess({ studying }, { right, asked }) {
  const next = studying?.next_moves[0];
  const question = next ? t("guess-where", { color: colorName(next.color) }) : t("guess-nothing");
  return asked ? `${question} ${t("guess-score", { right, asked })}` : question;
}
