/**
 * Links a kind of mistake to the lesson and the problems that teach about it.
 * @import { MistakeTheme } from "../../types/ipc"
 * @import { Item } from "../dialog.js"
 */

import { learn } from "../actions.js";
import { t } from "../i18n.js";
import * as ipc from "../ipc.js";
import { lessonText, topicName } from "./course.js";

/**
 * @param {MistakeTheme} theme
 * @returns {Promise<(Item | null | undefined)[]>}
 */
export async function waysToLearn(theme) {
  const { themes, lessons } = await ipc.syllabus();
  const { lesson = null, topic } = themes.find((it) => it.theme === theme) ?? {};
  return [
    lesson === null
      ? null
      : {
          icon: "learn",
          label: t("review-lesson", { title: lessonText(lessons[lesson][0], "title") }),
          run: () => learn({ kind: "lesson", index: lesson }),
          "data-do": "themeLesson",
        },
    topic && {
      icon: "hint",
      label: t("review-problems", { title: topicName(topic) }),
      run: () => learn({ kind: "topic", topic }),
      "data-do": "themeProblems",
    },
  ];
}
