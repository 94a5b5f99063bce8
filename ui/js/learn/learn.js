/**
 * Builds the Learn screen: the next lesson, today's problems, the chapters, and links to more
 * problems.
 * @import { HomeworkCard, Syllabus } from "../../types/ipc"
 * @import { Build } from "../frame/screens.js"
 */

import { startExercises } from "../actions.js";
import { createRenderer, el, latestOnly } from "../dom.js";
import { mainPage } from "../frame/page.js";
import { showScreen } from "../frame/screens.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { ask } from "../ipc.js";
import { whenShown } from "../state.js";
import { thumbnail, thumbnailPosition } from "../thumbnail.js";
import { iconRow, linkRow, progressBar, section, titleBlock } from "../widgets.js";
import { describeRank } from "../words.js";
import { showCaptureGoDialog } from "./course-games.js";
import { chaptersOf } from "./course.js";
import { showGlossary } from "./glossary.js";
import { homeworkSection } from "./homework.js";
import { nextLessonCard } from "./next-lesson.js";

/** @type {Build} */
export function build(watch) {
  const body = el("div", "columns");
  /** @type {(shown: [Syllabus, HomeworkCard[]]) => void} */
  const show = createRenderer(body, ([syllabus, homework]) => {
    const chapters = el(
      "div",
      { id: "chapters", className: "list" },
      ...chaptersOf(syllabus).map(chapterRow),
    );
    const placement = iconRow(
      { id: "placement", onclick: () => startExercises({ kind: "placement" }) },
      "end",
      t("learn-placement"),
      t("learn-placement_help"),
    );
    const game = iconRow(
      { id: "capture-go", onclick: showCaptureGoDialog },
      "play",
      t("learn-capture_go"),
      t("learn-capture_help"),
    );
    const nextLesson = nextLessonCard(syllabus);
    // Homework comes before the course, and a screen has one main button.
    if (homework.some(({ done, total }) => done < total))
      nextLesson?.querySelector(".primary")?.classList.remove("primary");
    return [
      el(
        "div",
        "column",
        homeworkSection(homework, load) || nextLesson,
        practiceLinkList(syllabus),
      ),
      el(
        "div",
        "column",
        homework.length > 0 && nextLesson,
        section(t("learn-path"), el("div", "stack", el("div", "list", placement), chapters)),
        el("div", "list", game),
      ),
    ];
  });
  const load = latestOnly(
    () => Promise.all([ask({ type: "syllabus" }), ask({ type: "homework" })]),
    show,
  );
  whenShown(watch, load);
  return mainPage(watch, t("place-learn"), body);
}

/** @param {import("./course.js").Chapter} chapter */
function chapterRow({ index, title, lessons, done, is_passed, is_skipped }) {
  const total = lessons.length;
  const state = is_passed ? "learn-finished" : is_skipped ? "learn-skipped" : "learn-lessons_done";
  const words = titleBlock(title, t(state, { done, total }));
  words.append(progressBar(is_passed ? 1 : done / (total + 1)));
  return linkRow(
    { onclick: () => showScreen("chapter", index) },
    thumbnail(thumbnailPosition(lessons[0].board)),
    words,
  );
}

/** @param {Syllabus} syllabus */
function practiceLinkList({ problems, due_mistakes, today, books, rank }) {
  const solved = t("learn-solved", problems);
  const remaining = /** @type {const} */ (["new", "returning", "own"])
    .filter((kind) => today[kind])
    .map((kind) => t(`learn-today_${kind}`, { count: today[kind], rank: describeRank(rank) }));
  const todays = titleBlock(t("learn-today"), remaining.join(" · ") || t("learn-today_done"));
  return el(
    "div",
    "list",
    remaining.length
      ? linkRow(
          { id: "today", onclick: () => startExercises({ kind: "today" }) },
          icon("again"),
          todays,
        )
      : el("p", { id: "today", className: "item" }, icon("check"), todays),
    due_mistakes > 0 &&
      iconRow(
        { id: "own-mistakes", onclick: () => startExercises({ kind: "mistakes" }) },
        "review",
        t("practice-mistake"),
        t("learn-due", { count: due_mistakes }),
      ),
    iconRow(
      { "data-do": "showProblems", onclick: () => showScreen("problems") },
      "hint",
      t("learn-problems"),
      solved,
    ),
    iconRow(
      { "data-do": "showOpenings", onclick: () => showScreen("openings") },
      "map",
      t("learn-openings"),
      t("learn-openings_help"),
    ),
    iconRow(
      { "data-do": "showBooks", onclick: () => showScreen("books") },
      "learn",
      t("books-title"),
      books.length ? t("books-total", { count: books.length }) : t("books-help"),
    ),
    iconRow({ "data-do": "showGlossary", onclick: showGlossary }, "speech", t("glossary-title")),
  );
}
