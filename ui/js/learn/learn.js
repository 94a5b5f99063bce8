/**
 * Builds the Learn screen: the next lesson, today's problems, the chapters, and links to more
 * problems.
 * @import { Syllabus } from "../../types/ipc"
 * @import { Build } from "../frame/screens.js"
 */

import { learn, practise } from "../actions.js";
import { el, filler, latest } from "../dom.js";
import { place } from "../frame/page.js";
import { showScreen } from "../frame/screens.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import * as ipc from "../ipc.js";
import { sketchOf, thumbnail } from "../thumbnail.js";
import { lines, link, meter, section } from "../widgets.js";
import { showCaptureGo } from "./course-games.js";
import { chaptersOf } from "./course.js";
import { nextLessonCard } from "./next-lesson.js";

/** @type {Build} */
export function build(watch) {
  const body = el("div", "columns");
  /** @type {(syllabus: Syllabus) => void} */
  const show = filler(body, (syllabus) => {
    const chapters = el(
      "div",
      { id: "chapters", className: "list" },
      ...chaptersOf(syllabus).map(chapterRow),
    );
    const placement = link(
      { id: "placement", onclick: () => learn({ kind: "placement" }) },
      icon("end"),
      lines(t("learn-placement"), t("learn-placement_help")),
    );
    const game = link(
      { id: "capture-go", onclick: showCaptureGo },
      icon("play"),
      lines(t("learn-capture_go"), t("learn-capture_help")),
    );
    return [
      el("div", "column", nextLessonCard(syllabus), problemList(syllabus)),
      el("div", "column", section(t("learn-path"), chapters), el("div", "list", placement, game)),
    ];
  });
  const load = latest(ipc.syllabus, show);
  watch((view, previous) => view === previous && load());
  return place(watch, t("place-learn"), body);
}

/** @param {import("./course.js").Chapter} chapter */
function chapterRow({ index, title, lessons, done, is_tested, is_skipped }) {
  const total = lessons.length;
  const state = is_tested ? "learn-finished" : is_skipped ? "learn-skipped" : "learn-lessons_done";
  const words = lines(title, t(state, { done, total }));
  words.append(meter(is_tested ? 1 : done / (total + 1)));
  return link(
    { onclick: () => showScreen("chapter", index) },
    thumbnail(sketchOf(lessons[0].board)),
    words,
  );
}

/** @param {Syllabus} syllabus */
function problemList({ grades, due_mistakes: due, today, books }) {
  const all = grades.flat();
  const solved = t("learn-solved", { done: all.filter(Boolean).length, total: all.length });
  const left = /** @type {const} */ (["new", "returning", "own"])
    .filter((kind) => today[kind])
    .map((kind) => t(`learn-today_${kind}`, { count: today[kind] }));
  const todays = lines(t("learn-today"), left.join(" · ") || t("learn-today_done"));
  return el(
    "div",
    "list",
    left.length
      ? link({ id: "today", onclick: () => learn({ kind: "today" }) }, icon("again"), todays)
      : el("p", { id: "today", className: "item" }, icon("check"), todays),
    due.length > 0 &&
      link(
        { id: "own-mistakes", onclick: () => practise("mistakes", due[0]) },
        icon("review"),
        lines(t("practice-mistake"), t("learn-due", { count: due.length })),
      ),
    link(
      { "data-do": "showProblems", onclick: () => showScreen("problems") },
      icon("hint"),
      lines(t("learn-problems"), solved),
    ),
    link(
      { "data-do": "showBooks", onclick: () => showScreen("books") },
      icon("learn"),
      lines(
        t("books-title"),
        books.length ? t("books-total", { count: books.length }) : t("books-help"),
      ),
    ),
  );
}
