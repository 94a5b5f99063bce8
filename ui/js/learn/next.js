/** @import { Syllabus } from "../../types/ipc" */

import { practise } from "../actions.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { sketchOf, thumbnail } from "../thumbnail.js";
import { button, lines } from "../widgets.js";
import { lessonText } from "./course.js";

/**
 * The first lesson that is not done, if there is one.
 * @param {Syllabus} syllabus
 */
export function nextLessonCard({ lessons, lesson_boards }) {
  const index = lessons.findIndex(([, isDone]) => !isDone);
  if (index < 0) return null;
  const onclick = () => practise("lessons", index);
  return el(
    "div",
    "card hero",
    thumbnail(sketchOf(lesson_boards[index])),
    lines(
      lessonText(lessons[index][0], "title"),
      t("learn.lesson_of", { number: index + 1, total: lessons.length }),
    ),
    button(
      { className: "primary", "data-do": "nextLesson", onclick },
      t(index ? "action.continue" : "learn.begin"),
    ),
  );
}
