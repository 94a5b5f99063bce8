/**
 * Puts an exercise's title, question and result into words.
 * @import { PracticeView, ExerciseSet, ReadingView, Refutation } from "../../types/ipc"
 * @import { Key } from "../i18n.js"
 */

import { t } from "../i18n.js";
import { colorName, otherColor } from "../words.js";
import { lessonText, topicName } from "./course.js";

/** @type {Record<Refutation, Key>} */
const WRONG_ANSWER_MESSAGE_KEYS = {
  shown: "practice-wrong",
  missing: "practice-unexplained",
  not_in_file: "practice-not_in_file",
};

/** @param {PracticeView} practice */
export function exerciseTitle({ set, lesson, book, is_own_mistake }) {
  if (set.kind === "retry") return t("review-try_again");
  if (set.kind === "trial") return t("group-ask");
  if (is_own_mistake || set.kind === "mistakes") return t("practice-mistake");
  if (set.kind === "lesson") return lessonText(lesson ?? "", "title");
  if (set.kind === "topic") return topicName(set.topic);
  if (set.kind === "grade" || set.kind === "book") return book ?? t("practice-problem");
  return t(`learn-${set.kind}`);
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
  const { lesson, guidance, stage, task, color, is_own_mistake } = practice;
  const sides = { color: colorName(color), other: colorName(otherColor(color)), count: marked };
  if (stage === "unjudged") return t("practice-unjudged");
  if (practice.reading && !practice.outcome) return describeReading(practice, practice.reading);
  if (stage === "solved" || stage === "failed") return describeAnswerFeedback(practice, sides);
  if (stage === "going_on" && practice.set.kind === "trial") return t("fate-unknown");
  if (stage === "going_on") return t(lesson === "ko" ? "lesson-ko_next" : "practice-going_on");
  if (lesson && guidance !== "unaided")
    return lessonText(lesson, guidance === "demonstrated" ? "show" : "ask");
  if (is_own_mistake) return t("practice-better", sides);
  return t(task ? `task-${task}` : "practice-best", sides);
}

/**
 * Tells what the solver has found, and that the finding is not the author's.
 * @param {PracticeView} practice
 * @param {ReadingView} reading
 */
function describeReading({ stage, set, solution }, { fate, certainty, is_beside_file }) {
  const sentences = [
    is_beside_file && t("practice-beside_file"),
    t(`fate-${fate}`),
    certainty === "likely" && t("fate-not_proved"),
    stage === "going_on" && set.kind !== "trial" && !solution.length && t("practice-going_on"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {PracticeView} practice
 * @param {Record<string, string | number>} sides
 */
function describeAnswerFeedback(practice, sides) {
  const { stage, task, outcome, right_answer, refutation, loss, is_own_mistake } = practice;
  if (outcome) return t(`outcome_of_try-${outcome.kind}`, { ...sides, ...outcome });
  if (right_answer && task) {
    const key = isNumber(right_answer) ? task : `${task}_${right_answer}`;
    return t(/** @type {Key} */ (`truth-${key}`), { ...sides, count: right_answer });
  }
  if (stage === "solved") return "";
  if (!is_own_mistake) return t(WRONG_ANSWER_MESSAGE_KEYS[refutation ?? "missing"]);
  return loss ? t("practice-loses", { points: Math.round(loss) }) : t("practice-as_in_game");
}

/**
 * Describes the result of a finished lesson, test or daily set. It returns null until the set is
 * finished.
 * @param {PracticeView} practice
 * @returns {{ isPassed: boolean, text: string } | null}
 */
export function describeSetResult({ set, result }) {
  if (!result) return null;
  const { is_passed: isPassed, right, total } = result;
  /** @type {Partial<Record<ExerciseSet["kind"], Key>>} */
  const keys = {
    lesson: "practice-lesson_done",
    test: isPassed ? "practice-test_passed" : "practice-test_failed",
    placement: isPassed ? "practice-placed" : "practice-not_placed",
  };
  const key = keys[set.kind] ?? "practice-today_done";
  return { isPassed, text: t(key, { count: right, total }) };
}
