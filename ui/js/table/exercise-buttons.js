/**
 * Creates the buttons beneath an exercise: its possible answers, or the one next step.
 * @import { View } from "../../types/ipc"
 * @import { Watch } from "../state.js"
 */

import { actionProps, startSeries } from "../actions.js";
import { bindToView, el } from "../dom.js";
import { goBack } from "../frame/screens.js";
import { t } from "../i18n.js";
import * as ipc from "../ipc.js";
import { chaptersOf, nextStep } from "../learn/course.js";
import { answerName } from "../learn/sentences.js";
import { send, view } from "../state.js";
import { button } from "../widgets.js";

const MAIN = { id: "next-exercise", className: "primary" };

const STEPS = {
  retry: () => button({ ...MAIN, id: "retry", ...actionProps("undo") }, t("practice-try_again")),
  try: () => button({ ...MAIN, ...actionProps("next_exercise") }, t("practice-your_turn")),
  next: () => button({ ...MAIN, ...actionProps("next_exercise") }, t("practice-next")),
  review: () => button({ ...MAIN, ...actionProps("return_to_game") }, t("review-return")),
  path: () => button({ ...MAIN, onclick: continueCourse }, t("action-continue")),
  game: () => button({ ...MAIN, onclick: playGame }, t("learn-chapter_game")),
  done: () => button({ ...MAIN, onclick: goBack }, t("learn-done")),
};

/** @param {Watch} watch */
export function createExerciseButtons(watch) {
  return bindToView(
    watch,
    el("div", { id: "onward", className: "buttons" }),
    nextStepKind,
    (step) =>
      typeof step === "string"
        ? [STEPS[step]()]
        : step.answers.map((answer) => answerButton(answer, step.right_answer)),
  );
}

/** @param {View} view */
function nextStepKind({ practice, allowed }) {
  if (!practice) return null;
  const { stage, role, series, result, answers, right_answer } = practice;
  if (role === "show") return "try";
  if (stage !== "solved" && stage !== "failed")
    return answers.length > 0 && { answers, right_answer };
  if (result && series?.kind === "test") return result.is_passed ? "game" : "done";
  if (result) return series?.kind === "today" ? "done" : "path";
  // A multiple-choice question has no second try, which would only be a guess among the remaining
  // answers.
  if (stage === "failed" && allowed.includes("undo") && !answers.length) return "retry";
  if (practice.is_retry) return "review";
  return allowed.includes("next_exercise") ? "next" : "done";
}

/** @type {(answer: string, shown: string | null) => HTMLElement} */
const answerButton = (answer, shown) =>
  button(
    {
      className: answer === shown ? "answer primary" : "answer",
      "data-answer": answer,
      onclick: () => send({ type: "answer", answer }),
    },
    answerName(answer),
  );

/** Starts the lesson after the one just finished, or the chapter's test after its last lesson. */
async function continueCourse() {
  const series = view.practice?.series;
  const syllabus = await ipc.syllabus();
  const index = series?.kind === "lesson" ? series.index : -1;
  const chapter = syllabus.chapters.findIndex(({ lessons }) => lessons.at(-1) === index);
  if (chapter >= 0) return startSeries({ kind: "test", chapter });
  const next = index < 0 ? nextStep(syllabus) : null;
  if (index < 0) return next ? startSeries(next.series) : goBack();
  return startSeries({ kind: "lesson", index: index + 1 });
}

async function playGame() {
  const series = view.practice?.series;
  const [{ playChapterGame }, syllabus] = await Promise.all([
    import("../learn/course-games.js"),
    ipc.syllabus(),
  ]);
  if (series?.kind === "test") await playChapterGame(chaptersOf(syllabus)[series.chapter].game);
}
