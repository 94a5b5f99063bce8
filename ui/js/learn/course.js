/**
 * The course's chapters, and the words of its exercises.
 * @import { PracticeView, Syllabus } from "../../types/ipc"
 * @import { Key } from "../i18n.js"
 */

import { t } from "../i18n.js";
import { colorName } from "../words.js";

/** Each runs from its first lesson to the next one's. */
const CHAPTERS = /** @type {const} */ ([
  ["capturing", "liberties"],
  ["forbidden", "suicide"],
  ["traps", "ladder"],
  ["life", "two_eyes"],
  ["land", "territory"],
]);

/** @param {Syllabus} syllabus */
export function chaptersOf(syllabus) {
  const all = syllabus.lessons.map(([id, isDone], index) => ({
    id,
    isDone,
    index,
    board: syllabus.lesson_boards[index],
  }));
  const starts = CHAPTERS.map(([, first]) => all.findIndex(({ id }) => id === first));
  return CHAPTERS.map(([name], at) => {
    const lessons = all.slice(starts[at], starts[at + 1]);
    return { title: t(`chapter.${name}`), lessons, done: lessons.filter((it) => it.isDone).length };
  });
}

/** @type {(id: string, part: "title" | "ask" | "right" | "wrong") => string} */
export const lessonText = (id, part) => t(/** @type {Key} */ (`lesson.${id}_${part}`));

/** @param {PracticeView} practice */
export function exerciseTitle({ course, lesson, is_retry }) {
  if (is_retry) return t("review.try_again");
  if (lesson) return lessonText(lesson, "title");
  return t(course === "mistakes" ? "practice.mistake" : "practice.problem");
}

/**
 * What is asked, or how the answer went.
 * @param {PracticeView} practice
 */
export function describeExercise({ course, lesson, stage, goal, color, is_retry, loss }) {
  const isOwn = is_retry || course === "mistakes";
  if (stage === "solved") return lesson ? lessonText(lesson, "right") : "";
  if (stage === "failed" && isOwn)
    return loss ? t("practice.loses", { points: Math.round(loss) }) : t("practice.as_in_game");
  if (stage === "failed") return lesson ? lessonText(lesson, "wrong") : t("practice.wrong");
  if (stage === "going_on") return lesson === "ko" ? t("lesson.ko_next") : t("practice.going_on");
  if (lesson) return lessonText(lesson, "ask");
  if (goal) return t(`practice.${goal}`, { color: colorName(color) });
  return t(isOwn ? "practice.better" : "practice.best", { color: colorName(color) });
}
