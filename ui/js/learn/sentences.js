/**
 * Puts an exercise's title, question and result into words.
 * @import { Color, PracticeView, ExerciseSet, ReadingView, Refutation } from "../../types/ipc"
 * @import { Key } from "../i18n.js"
 */

import { paragraph, t } from "../i18n.js";
import { colorName, otherColor } from "../words.js";
import { lessonText, topicName } from "./course.js";
import { describeDrill } from "./drill-sentences.js";
import { asksForNumber, describePlayOut, describeTruth, describeWorkings } from "./workings.js";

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
  if (set.kind === "homework") return book ?? t("homework-title");
  if (is_own_mistake || set.kind === "mistakes") return t("practice-mistake");
  if (set.kind === "lesson") return lessonText(lesson ?? "", "title");
  if (set.kind === "topic") return topicName(set.topic);
  if (set.kind === "grade" || set.kind === "book") return book ?? t("practice-problem");
  return t(`learn-${set.kind}`);
}

/**
 * @param {PracticeView["task"]} task
 * @param {string} answer
 */
export function answerName(task, answer) {
  if (task === "order_moves") return [...answer].join(" ");
  return asksForNumber(task) ? answer : t(/** @type {Key} */ (`answer-${answer}`));
}

/**
 * Returns an exercise's question, or the feedback once it has been answered.
 * @param {PracticeView} practice
 * @param {number} marked The number of stones that are marked on the board.
 * @param {Color} toMove
 */
export function describeExercise(practice, marked, toMove) {
  const { lesson, guidance, stage, task, color, is_own_mistake } = practice;
  const sides = { color: colorName(color), other: colorName(otherColor(color)), count: marked };
  if (stage === "unjudged") return t("practice-unjudged");
  if (practice.drill)
    return describeDrill(practice.drill, stage, { ...sides, mover: colorName(toMove) });
  if (practice.play_out) return describePlayOut(practice, practice.play_out);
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
  return paragraph(sentences);
}

/**
 * @param {PracticeView} practice
 * @param {Record<string, string | number>} sides
 */
function describeAnswerFeedback(practice, sides) {
  const { stage, outcome, right_answer, workings, refutation, loss, is_own_mistake } = practice;
  const shown =
    outcome &&
    !workings?.remarks.length &&
    t(`outcome_of_try-${outcome.kind}`, { ...sides, ...outcome });
  const sentences = [
    shown,
    right_answer && describeTruth(practice, right_answer, sides),
    ...(workings ? describeWorkings(practice, workings, sides) : []),
  ].filter(Boolean);
  if (sentences.length) return paragraph(sentences);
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
  const { is_passed: isPassed, right, total, chapter } = result;
  if (chapter) {
    const title = t(/** @type {Key} */ (`chapter-${chapter}`));
    return { isPassed, text: t("practice-placed", { title }) };
  }
  /** @type {Partial<Record<ExerciseSet["kind"], Key>>} */
  const keys = {
    lesson: "practice-lesson_done",
    test: isPassed ? "practice-test_passed" : "practice-test_failed",
    placement: "practice-placed_beyond",
    homework: "homework-done",
  };
  const key = keys[set.kind] ?? "practice-today_done";
  return { isPassed, text: t(key, { count: right, total }) };
}
