/**
 * What a lesson or a problem asks, and how the answer went.
 * @import { PracticeView } from "../../types/ipc"
 */

import { one, scrollToCards, setText } from "../dom.js";
import { t } from "../i18n.js";
import { onChange } from "../state.js";
import { colorName } from "../words.js";

/** @type {(id: string, part: "title" | "ask" | "right" | "wrong") => string} */
export const lessonText = (id, part) =>
  t(/** @type {import("../i18n.js").Key} */ (`lesson.${id}_${part}`));

export function mountPractice() {
  onChange(({ practice, allowed }, previous) => {
    one("#practice").hidden = !practice;
    one("#app").classList.toggle("practising", Boolean(practice));
    if (!practice) return;
    const { stage, lesson, comment, solution } = practice;
    if (stage !== "replying") setText("#practice-text", describe(practice));
    setText("#practice-comment", solution.includes(null) ? t("practice.pass") : comment);
    one("#practice").dataset.stage = stage;
    const isLast = !allowed.includes("next_exercise");
    one("#next-exercise").classList.toggle("primary", stage === "solved");
    one("#back-to-learn").classList.toggle("primary", stage === "solved" && isLast);
    one("#retry").classList.toggle("primary", stage === "failed");
    if (stage === "solved" && lesson && isLast)
      setText("#practice-comment", t("practice.last_lesson"));
    if (stage !== previous.practice?.stage) scrollToCards();
  });
}

/** @param {PracticeView} practice */
export function practiceTitle({ course, lesson }) {
  return lesson
    ? lessonText(lesson, "title")
    : t(course === "mistakes" ? "practice.mistake" : "practice.problem");
}

/** @param {PracticeView} practice */
function describe({ course, lesson, stage, goal, color }) {
  if (stage === "solved") return lesson ? lessonText(lesson, "right") : t("practice.right");
  if (stage === "failed") return lesson ? lessonText(lesson, "wrong") : t("practice.wrong");
  if (stage === "going_on") return lesson === "ko" ? t("lesson.ko_next") : t("practice.going_on");
  if (lesson) return lessonText(lesson, "ask");
  const key = goal
    ? /** @type {const} */ (`practice.${goal}`)
    : course === "mistakes"
      ? "practice.better"
      : "practice.best";
  return t(key, { color: colorName(color) });
}
