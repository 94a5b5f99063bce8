/**
 * Beside the board of a lesson or a problem: what it asks, and how the answer went.
 * @import { PracticeView } from "../../types/ipc"
 * @import { Watch } from "../state.js"
 */

import { acting } from "../actions.js";
import { el, filler, following } from "../dom.js";
import { goBack, showPlace } from "../frame/screens.js";
import { t } from "../i18n.js";
import * as ipc from "../ipc.js";
import { view } from "../state.js";
import { momentOf } from "../table/moment.js";
import { verdict } from "../table/verdict.js";
import { button, meter } from "../widgets.js";
import { chaptersOf, describeExercise, exerciseTitle } from "./course.js";

/** @param {Watch} watch */
export function createExerciseTitle(watch) {
  /** @param {typeof view} view */
  const shown = ({ practice }) =>
    practice && {
      title: exerciseTitle(practice),
      number: practice.index + 1,
      total: practice.total,
    };
  return following(
    watch,
    el("div", { id: "exercise-title" }),
    shown,
    ({ title, number, total }) => [
      el("b", "", title),
      total > 1 && el("small", "", `${number} / ${total}`),
      total > 1 && meter(number / total),
    ],
  );
}

/** @param {Watch} watch */
export function createExercise(watch) {
  const element = el("div", { id: "practice", className: "stack", role: "status" });
  /** @type {(shown: null | { practice: PracticeView, chapter: string }) => void} */
  const show = filler(element, ({ practice, chapter }) => {
    const { stage, comment, solution } = practice;
    const passes = solution.includes(null) && t("practice.pass");
    element.dataset.stage = stage;
    return [
      stage === "solved" &&
        (chapter
          ? verdict("milestone", t("practice.chapter", { chapter }))
          : verdict(stage, t("practice.right"))),
      stage === "failed" && verdict(stage, t("practice.not_yet")),
      el("p", { id: "practice-text" }, describeExercise(practice)),
      el("p", { id: "practice-comment" }, passes || comment),
    ];
  });

  /** The title of the chapter that this answer has finished, if it has. */
  let chapter = "";
  function draw() {
    const { practice } = view;
    if (practice?.stage !== "solved") chapter = "";
    // The question stays while the reply is on its way.
    if (practice?.stage === "replying") return;
    show(practice && { practice, chapter });
  }
  watch(async (view, previous) => {
    draw();
    if (momentOf(view, previous) !== "solved" || !view.practice?.lesson) return;
    chapter = await chapterEndedBy(view.practice.lesson);
    draw();
    if (chapter) (await import("../frame/sound.js")).ring("milestone");
  });
  return element;
}

/** @param {string} lesson */
async function chapterEndedBy(lesson) {
  const chapters = chaptersOf(await ipc.syllabus());
  const ended = chapters.find(
    ({ lessons, done }) => lessons.at(-1)?.id === lesson && done === lessons.length,
  );
  return ended?.title ?? "";
}

/**
 * The one step that follows an answer.
 * @param {Watch} watch
 */
export function createOnward(watch) {
  /** @param {typeof view} view */
  function step({ practice, allowed }) {
    if (practice?.stage !== "solved") return practice?.stage === "failed" && "retry";
    if (practice.is_retry) return "review";
    return allowed.includes("next_exercise") ? "next" : practice.lesson ? "game" : "done";
  }
  const main = { id: "next-exercise", className: "primary" };
  const buttons = {
    retry: () => button({ ...main, id: "retry", ...acting("undo") }, t("practice.try_again")),
    next: () => button({ ...main, ...acting("next_exercise") }, t("practice.next")),
    game: () => button({ ...main, onclick: () => showPlace("play") }, t("learn.first_game")),
    review: () => button({ ...main, ...acting("return_to_game") }, t("review.return")),
    done: () => button({ ...main, onclick: goBack }, t("learn.done")),
  };
  return following(watch, el("div", { id: "onward", className: "stack" }), step, (it) => [
    buttons[it](),
  ]);
}
