/**
 * Builds the screen that lists the built-in problems by grade and by topic, and the territory
 * quizzes.
 * @import { ExerciseSet, Syllabus } from "../../types/ipc"
 */

import { startExercises } from "../actions.js";
import { createRenderer, el, latestOnly } from "../dom.js";
import { subPage } from "../frame/page.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { whenShown } from "../state.js";
import { linkRow, section } from "../widgets.js";
import { topicName } from "./course.js";
import { printRow, sheetForExerciseSet } from "./print.js";
import { titleWithProgress } from "./solved-count.js";

/** @typedef {{ set: ExerciseSet, title: string, done: number, total: number }} ProblemSet */

/** @type {import("../frame/screens.js").Build} */
export function build(watch) {
  const body = el("div", "columns");
  /** @type {(syllabus: Syllabus) => void} */
  const show = createRenderer(body, (syllabus) => {
    const grades = gradesOf(syllabus);
    const topics = topicsOf(syllabus, false);
    const quizzes = topicsOf(syllabus, true);
    const sheets = [...grades, ...topics, ...quizzes].map(({ set, title, total }) =>
      sheetForExerciseSet(set, title, total),
    );
    const byGrade = list(t("learn-by_grade"), grades);
    const quizList = list(t("learn-quizzes"), quizzes);
    return [
      el("div", "column", byGrade, quizList),
      el("div", "column", list(t("learn-by_theme"), topics), el("div", "list", printRow(sheets))),
    ];
  });
  whenShown(
    watch,
    latestOnly(() => ask({ type: "syllabus" }), show),
  );
  return subPage(t("learn-problems"), body);
}

/** @type {(syllabus: Syllabus) => ProblemSet[]} */
const gradesOf = ({ grades }) =>
  grades.map((solved, index) => ({
    set: { kind: "grade", grade: index + 1 },
    title: t("learn-grade", { number: index + 1 }),
    ...solved,
  }));

/** @type {(syllabus: Syllabus, areQuizzes: boolean) => ProblemSet[]} */
const topicsOf = ({ topics }, areQuizzes) =>
  topics
    .filter(({ is_quiz }) => is_quiz === areQuizzes)
    .map(({ topic, done, total }) => ({
      set: { kind: "topic", topic },
      title: topicName(topic),
      done,
      total,
    }));

/** @type {(title: string, sets: ProblemSet[]) => HTMLElement} */
const list = (title, sets) => section(title, el("div", "list", ...sets.map(row)));

/** @param {ProblemSet} problems */
function row({ set, title, done, total }) {
  const name = Object.values(set).join("-");
  return linkRow(
    { "data-set": name, onclick: () => startExercises(set) },
    titleWithProgress(title, done, total),
  );
}
