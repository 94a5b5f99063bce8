/**
 * Links a kind of mistake to the lesson and the problems that teach about it.
 * @import { MistakeTheme } from "../../types/ipc"
 * @import { MenuItem } from "../dialog.js"
 */

import { startExercises } from "../actions.js";
import { menuItem } from "../dialog.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { lessonText, topicName } from "./course.js";

/**
 * @param {MistakeTheme} theme
 * @returns {Promise<(MenuItem | null | undefined)[]>}
 */
export async function learningMenuItems(theme) {
  const { themes, lessons } = await ask({ type: "syllabus" });
  const { lesson = null, topic } = themes.find((entry) => entry.theme === theme) ?? {};
  return [
    lesson === null
      ? null
      : menuItem(
          "themeLesson",
          "learn",
          t("review-lesson", { title: lessonText(lessons[lesson].id, "title") }),
          () => startExercises({ kind: "lesson", index: lesson }),
        ),
    topic &&
      menuItem("themeProblems", "hint", t("review-problems", { title: topicName(topic) }), () =>
        startExercises({ kind: "topic", topic }),
      ),
  ];
}
