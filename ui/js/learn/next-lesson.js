/** @import { Syllabus } from "../../types/ipc" */

import { startSeries } from "../actions.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { thumbnail, thumbnailPosition } from "../thumbnail.js";
import { button, titleBlock } from "../widgets.js";
import { lessonText, nextStep } from "./course.js";

/**
 * Creates the card that starts the next lesson or test, or returns null if the course is finished.
 * @param {Syllabus} syllabus
 */
export function nextLessonCard(syllabus) {
  const next = nextStep(syllabus);
  if (!next) return null;
  const { chapter, lesson, series } = next;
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
      { className: "primary", "data-do": "nextLesson", onclick: () => startSeries(series) },
      t(lesson?.index === 0 ? "learn-begin" : "action-continue"),
    ),
  );
}
