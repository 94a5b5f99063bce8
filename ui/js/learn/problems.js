/**
 * Builds the screen that lists the built-in problems by grade and by topic, and the territory
 * quizzes.
 * @import { Series, Syllabus } from "../../types/ipc"
 */

import { startSeries } from "../actions.js";
import { createRenderer, el, latestOnly } from "../dom.js";
import { subPage } from "../frame/page.js";
import { t } from "../i18n.js";
import * as ipc from "../ipc.js";
import { whenShown } from "../state.js";
import { linkRow, section } from "../widgets.js";
import { topicName } from "./course.js";
import { printRow, seriesSheet } from "./print.js";
import { titleWithProgress } from "./solved-count.js";

/** @typedef {{ series: Series, title: string, done: number, total: number }} ProblemSet */

/** @type {import("../frame/screens.js").Build} */
export function build(watch) {
  const body = el("div", "columns");
  /** @type {(syllabus: Syllabus) => void} */
  const show = createRenderer(body, (syllabus) => {
    const grades = gradesOf(syllabus);
    const topics = topicsOf(syllabus, false);
    const quizzes = topicsOf(syllabus, true);
    const sheets = [...grades, ...topics, ...quizzes].map(({ series, title, total }) =>
      seriesSheet(series, title, total),
    );
    const byGrade = list(t("learn-by_grade"), grades);
    const quizList = list(t("learn-quizzes"), quizzes);
    return [
      el("div", "column", byGrade, quizList),
      el("div", "column", list(t("learn-by_theme"), topics), el("div", "list", printRow(sheets))),
    ];
  });
  whenShown(watch, latestOnly(ipc.syllabus, show));
  return subPage(t("learn-problems"), body);
}

/** @type {(syllabus: Syllabus) => ProblemSet[]} */
const gradesOf = ({ grades }) =>
  grades.map((solved, index) => ({
    series: { kind: "grade", grade: index + 1 },
    title: t(index + 1 < grades.length ? "learn-grade" : "learn-whole_boards", {
      number: index + 1,
    }),
    done: solved.filter(Boolean).length,
    total: solved.length,
  }));

/** @type {(syllabus: Syllabus, areQuizzes: boolean) => ProblemSet[]} */
const topicsOf = ({ topics }, areQuizzes) =>
  topics
    .filter(({ is_quiz }) => is_quiz === areQuizzes)
    .map(({ topic, done, total }) => ({
      series: { kind: "topic", topic },
      title: topicName(topic),
      done,
      total,
    }));

/** @type {(title: string, sets: ProblemSet[]) => HTMLElement} */
const list = (title, sets) => section(title, el("div", "list", ...sets.map(row)));

/** @param {ProblemSet} set */
function row({ series, title, done, total }) {
  const name = Object.values(series).join("-");
  return linkRow(
    { "data-set": name, onclick: () => startSeries(series) },
    titleWithProgress(title, done, total),
  );
}
