/**
 * Builds the screen that lists the built-in problems by rank and by topic, and the quizzes.
 * @import { ExerciseSet, Syllabus, TopicKind } from "../../types/ipc"
 */

import { createRenderer, el, latestOnly } from "../dom.js";
import { subPage } from "../frame/page.js";
import { showScreen } from "../frame/screens.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { whenShown } from "../state.js";
import { linkRow, section } from "../widgets.js";
import { describeRank } from "../words.js";
import { topicName } from "./course.js";
import { printRow, sheetForExerciseSet } from "./print.js";
import { titleWithProgress } from "./solved-count.js";

const TOPIC_KINDS = /** @type {const} */ (["problem", "land", "counting", "endgame"]);

/** @typedef {{ set: ExerciseSet, title: string, done: number, total: number }} ProblemSet */

/** @type {import("../frame/screens.js").Build} */
export function build(watch) {
  const body = el("div", "columns");
  /** @type {(syllabus: Syllabus) => void} */
  const show = createRenderer(body, (syllabus) => {
    const grades = gradesOf(syllabus);
    const [topics, ...quizzes] = TOPIC_KINDS.map((kind) => topicsOf(syllabus, kind));
    const sheets = [grades, topics, ...quizzes]
      .flat()
      .map(({ set, title, total }) => sheetForExerciseSet(set, title, total));
    const byGrade = list(t("learn-by_grade"), grades);
    const [land, counting, endgame] = quizzes;
    return [
      el("div", "column", byGrade, list(t("learn-by_theme"), topics)),
      el(
        "div",
        "column",
        list(t("learn-counting"), counting),
        list(t("chapter-endgame"), endgame),
        list(t("learn-quizzes"), land),
        el("div", "list", printRow(sheets)),
      ),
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
  grades.map(({ ranks: [weakest, strongest], ...solved }, index) => ({
    set: { kind: "grade", grade: index + 1 },
    title: t("learn-ranks", { weakest: describeRank(weakest), strongest: describeRank(strongest) }),
    ...solved,
  }));

/** @type {(syllabus: Syllabus, wanted: TopicKind) => ProblemSet[]} */
const topicsOf = ({ topics }, wanted) =>
  topics
    .filter(({ kind }) => kind === wanted)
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
    {
      "data-set": name,
      onclick: () => showScreen("grid", { collection: { kind: "set", set }, title }),
    },
    titleWithProgress(title, done, total),
  );
}
