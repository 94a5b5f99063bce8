/**
 * From a kind of mistake to its lesson and its problems.
 * @import { MistakeTheme } from "../../types/ipc"
 * @import { Item } from "../frame/dialog.js"
 */

import { practise } from "../actions.js";
import { t } from "../i18n.js";
import * as ipc from "../ipc.js";
import { lessonText } from "./course.js";

/**
 * @param {MistakeTheme} theme
 * @returns {Promise<(Item | null)[]>}
 */
export async function waysToLearn(theme) {
  const { themes, lessons } = await ipc.syllabus();
  const { lesson = null, problem = null } = themes.find((it) => it.theme === theme) ?? {};
  return [
    lesson === null
      ? null
      : {
          icon: "learn",
          label: t("review.lesson", { title: lessonText(lessons[lesson][0], "title") }),
          run: () => practise("lessons", lesson),
          "data-do": "themeLesson",
        },
    problem && {
      icon: "hint",
      label: t(problem[0] === "mistakes" ? "practice.mistake" : "learn.problems"),
      run: () => practise(...problem),
      "data-do": "themeProblems",
    },
  ];
}
