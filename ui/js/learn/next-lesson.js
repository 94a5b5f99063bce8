/** @import { Syllabus } from "../../types/ipc" */

import { startExercises } from "../actions.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { thumbnail, thumbnailPosition } from "../thumbnail.js";
import { button, titleBlock } from "../widgets.js";
import { chaptersOf, lessonText } from "./course.js";

/**
 * Creates the card that starts the next lesson or test, or returns null if the course is finished.
 * @param {Syllabus} syllabus
 */
export function nextLessonCard(syllabus) {
  const set = syllabus.next;
  const lesson =
    set?.kind === "lesson" ? { ...syllabus.lessons[set.index], index: set.index } : null;
  if (!set) return null;
  const chapter = chaptersOf(syllabus)[set.kind === "test" ? set.chapter : 0];
  const words = lesson
    ? titleBlock(
        lessonText(lesson.id, "title"),
        t("learn-lesson_of", { number: lesson.index + 1, total: syllabus.lessons.length }),
      )
    : titleBlock(t("learn-test"), chapter.title);
  return el(
    "div",
    "card hero",
    thumbnail(thumbnailPosition((lesson ?? chapter.lessons[0]).board)),
    words,
    button(
      { className: "primary", "data-do": "nextLesson", onclick: () => startExercises(set) },
      t(lesson?.index === 0 ? "learn-begin" : "action-continue"),
    ),
  );
}
