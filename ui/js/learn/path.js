/**
 * Learn: the next lesson, the chapters, capture Go and the problems.
 * @import { Syllabus } from "../../types/ipc"
 * @import { Build } from "../frame/screens.js"
 */

import { practise } from "../actions.js";
import { el, filler, latest } from "../dom.js";
import { openRecord } from "../files.js";
import { showMenu } from "../frame/dialog.js";
import { place } from "../frame/page.js";
import { showScreen } from "../frame/screens.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import * as ipc from "../ipc.js";
import { sketchOf, thumbnail } from "../thumbnail.js";
import { lines, link, meter, section } from "../widgets.js";
import { showCaptureGo } from "./capture-go.js";
import { chaptersOf } from "./course.js";
import { nextLessonCard } from "./next.js";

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
    const game = link(
      { id: "capture-go", onclick: showCaptureGo },
      icon("play"),
      lines(t("learn.capture_go"), t("learn.capture_help")),
    );
    return [
      el("div", "column", nextLessonCard(syllabus), problemList(syllabus)),
      el("div", "column", section(t("learn.path"), chapters), el("div", "list", game)),
    ];
  });
  const load = latest(ipc.syllabus, show);
  watch((view, previous) => view === previous && load());
  return place(watch, t("place.learn"), body);
}

/**
 * @param {ReturnType<typeof chaptersOf>[number]} chapter
 * @param {number} index
 */
function chapterRow({ title, lessons, done }, index) {
  const total = lessons.length;
  const words = lines(
    title,
    t(done === total ? "learn.finished" : "learn.lessons_done", { done, total }),
  );
  words.append(meter(done / total));
  return link(
    { onclick: () => showScreen("chapter", index) },
    thumbnail(sketchOf(lessons[total - 1].board)),
    words,
  );
}

/** @param {Syllabus} syllabus */
function problemList({ grades, due_mistakes: due }) {
  const all = grades.flat();
  const solved = t("learn.solved", { done: all.filter(Boolean).length, total: all.length });
  const remark = due.length ? t("learn.due", { count: due.length }) : t("learn.mistakes_help");
  const own = [icon("review"), lines(t("practice.mistake"), remark)];
  const onclick = () => practise("mistakes", due[0]);
  return el(
    "div",
    "list",
    link(
      { id: "problems", onclick: () => showGrades(grades) },
      icon("hint"),
      lines(t("learn.problems"), solved),
    ),
    due.length ? link({ id: "own-mistakes", onclick }, ...own) : el("p", "item", ...own),
  );
}

/** @param {Syllabus["grades"]} grades */
function showGrades(grades) {
  const items = grades.map((solved, grade) => {
    const done = solved.filter(Boolean).length;
    const index = grades.slice(0, grade).flat().length + Math.max(solved.indexOf(false), 0);
    return {
      icon: /** @type {"check" | "hint"} */ (done === solved.length ? "check" : "hint"),
      label: `${t("learn.grade", { number: grade + 1 })} · ${t("learn.solved", { done, total: solved.length })}`,
      run: () => practise("problems", index),
      "data-grade": String(grade + 1),
    };
  });
  return showMenu(t("learn.problems"), items, [
    {
      icon: "folder",
      label: t("learn.open_problems"),
      run: () => openRecord(true),
      "data-do": "openProblems",
    },
  ]);
}
