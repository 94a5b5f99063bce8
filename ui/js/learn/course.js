/**
 * Reads the course's chapters, and the player's progress in them, from the syllabus.
 * @import { Series, Syllabus, Topic } from "../../types/ipc"
 * @import { Key } from "../i18n.js"
 */

import { t } from "../i18n.js";

/** @param {Syllabus} syllabus */
export function chaptersOf(syllabus) {
  return syllabus.chapters.map((chapter, index) => {
    const lessons = chapter.lessons.map((index) => {
      const [id, isDone] = syllabus.lessons[index];
      return { id, isDone, index, board: syllabus.lesson_boards[index] };
    });
    const title = t(/** @type {Key} */ (`chapter-${chapter.id}`));
    return {
      ...chapter,
      index,
      title,
      lessons,
      done: lessons.filter((lesson) => lesson.isDone).length,
    };
  });
}

/** @typedef {ReturnType<typeof chaptersOf>[number]} Chapter */

/**
 * Returns the next lesson or test to take, in the first chapter that is neither passed nor skipped.
 * @param {Syllabus} syllabus
 */
export function nextStep(syllabus) {
  const chapter = chaptersOf(syllabus).find(
    (candidate) => !candidate.is_tested && !candidate.is_skipped,
  );
  if (!chapter) return null;
  const lesson = chapter.lessons.find((candidate) => !candidate.isDone);
  /** @type {Series} */
  const series = lesson
    ? { kind: "lesson", index: lesson.index }
    : { kind: "test", chapter: chapter.index };
  return { chapter, lesson, series };
}

/** @type {(id: string, part: "title" | "show" | "ask") => string} */
export const lessonText = (id, part) => t(/** @type {Key} */ (`lesson-${id}_${part}`));

/** @param {Topic} topic */
export const topicName = (topic) => t(`topic-${topic}`);
