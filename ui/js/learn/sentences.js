/**
 * Puts an exercise's title, question and result into words.
 * @import { PracticeView, Series } from "../../types/ipc"
 * @import { Key } from "../i18n.js"
 */

import { t } from "../i18n.js";
import { colorName, otherColor } from "../words.js";
import { lessonText, topicName } from "./course.js";

/** @param {PracticeView} practice */
export function exerciseTitle({ course, lesson, is_retry, series, book }) {
  if (is_retry) return t("review-try_again");
  if (course === "mistakes") return t("practice-mistake");
  if (series && series.kind !== "lesson") return seriesTitle(series);
  return lesson ? lessonText(lesson, "title") : (book ?? t("practice-problem"));
}

/** @param {Exclude<Series, { kind: "lesson" }>} series */
function seriesTitle(series) {
  if (series.kind === "topic") return topicName(series.topic);
  return series.kind === "grade" ? t("practice-problem") : t(`learn-${series.kind}`);
}

/** @param {string} answer */
export const answerName = (answer) =>
  isNumber(answer) ? answer : t(/** @type {Key} */ (`answer-${answer}`));

/** @param {string} answer */
const isNumber = (answer) => /^\d+$/.test(answer);

/**
 * Returns an exercise's question, or the feedback once it has been answered.
 * @param {PracticeView} practice
 * @param {number} marked The number of stones that are marked on the board.
 */
export function describeExercise(practice, marked) {
  const { course, lesson, role, stage, task, goal, color, is_retry } = practice;
  const sides = { color: colorName(color), other: colorName(otherColor(color)), count: marked };
  const isOwn = is_retry || course === "mistakes";
  if (stage === "solved" || stage === "failed") return describeEnd(practice, sides, isOwn);
  if (stage === "going_on") return t(lesson === "ko" ? "lesson-ko_next" : "practice-going_on");
  if (lesson && role !== "alone") return lessonText(lesson, role === "show" ? "show" : "ask");
  if (isOwn) return t("practice-better", sides);
  return t(task ? `task-${task}` : goal ? `task-${goal}` : "practice-best", sides);
}

/**
 * @param {PracticeView} practice
 * @param {Record<string, string | number>} sides
 * @param {boolean} isOwn
 */
function describeEnd({ stage, task, outcome, right_answer, loss }, sides, isOwn) {
  if (outcome) return t(`outcome_of_try-${outcome.kind}`, { ...sides, ...outcome });
  if (right_answer && task) {
    const key = isNumber(right_answer) ? task : `${task}_${right_answer}`;
    return t(/** @type {Key} */ (`truth-${key}`), { ...sides, count: right_answer });
  }
  if (stage === "solved") return "";
  if (!isOwn) return t("practice-wrong");
  return loss ? t("practice-loses", { points: Math.round(loss) }) : t("practice-as_in_game");
}

/**
 * Describes the result of a finished lesson, test or daily set. It returns null until the set is
 * finished.
 * @param {PracticeView} practice
 * @returns {{ isPassed: boolean, text: string } | null}
 */
export function describeResult({ series, result }) {
  if (!series || !result) return null;
  const { is_passed: isPassed, right, total } = result;
  /** @type {Partial<Record<Series["kind"], Key>>} */
  const keys = {
    lesson: "practice-lesson_done",
    test: isPassed ? "practice-test_passed" : "practice-test_failed",
    placement: isPassed ? "practice-placed" : "practice-not_placed",
  };
  const key = keys[series.kind] ?? "practice-today_done";
  return { isPassed, text: t(key, { count: right, total }) };
}
