/**
 * Reads the course's chapters, and the player's progress in them, from the syllabus.
 * @import { Syllabus, Topic } from "../../types/ipc"
 * @import { Key } from "../i18n.js"
 */

import { t } from "../i18n.js";

/** @param {Syllabus} syllabus */
export function chaptersOf(syllabus) {
  return syllabus.chapters.map((chapter, index) => {
    const lessons = chapter.lessons.map((index) => ({ ...syllabus.lessons[index], index }));
    const title = t(/** @type {Key} */ (`chapter-${chapter.id}`));
    return {
      ...chapter,
      index,
      title,
      lessons,
      done: lessons.filter((lesson) => lesson.is_done).length,
    };
  });
}

/** @typedef {ReturnType<typeof chaptersOf>[number]} Chapter */

/** @type {(id: string, part: "title" | "show" | "ask") => string} */
export const lessonText = (id, part) => t(/** @type {Key} */ (`lesson-${id}_${part}`));

/** @param {Topic} topic */
export const topicName = (topic) => t(`topic-${topic}`);
