/**
 * Creates the buttons beneath an exercise: its possible answers, or the one next step.
 * @import { ChapterGame, NextStep, View } from "../../types/ipc"
 * @import { Watch } from "../state.js"
 */

import { actionProps, startExercises } from "../actions.js";
import { bindToView, el } from "../dom.js";
import { goBack } from "../frame/screens.js";
import { t } from "../i18n.js";
import { answerName } from "../learn/sentences.js";
import { send } from "../state.js";
import { button } from "../widgets.js";
import { figureForm } from "./figure-form.js";

const PRIMARY_BUTTON_PROPS = { id: "next-exercise", className: "primary" };

/** @param {Watch} watch */
export function createExerciseButtons(watch) {
  /** @param {View} view */
  function buttonData({ practice }) {
    if (!practice) return null;
    const { next_step, answers, right_answer, takes_figure, task, index } = practice;
    const isShown = next_step || takes_figure || answers.length > 0;
    return isShown && { next_step, answers, right_answer, task, index };
  }
  return bindToView(
    watch,
    el("div", { id: "onward", className: "buttons" }),
    buttonData,
    ({ next_step, answers, right_answer, task }) => {
      if (next_step) return [nextStepButton(next_step)];
      if (!answers.length) return [figureForm(task === "count_lead")];
      return answers.map((answer) => answerButton(answer, answerName(task, answer), right_answer));
    },
  );
}

/**
 * @param {NextStep} step
 * @returns {HTMLElement}
 */
function nextStepButton(step) {
  switch (step.kind) {
    case "your_turn":
      return button(
        { ...PRIMARY_BUTTON_PROPS, ...actionProps("next_exercise") },
        t("practice-your_turn"),
      );
    case "try_again":
      return button(
        { ...PRIMARY_BUTTON_PROPS, id: "retry", ...actionProps("undo") },
        t("practice-try_again"),
      );
    case "next_exercise":
      return button(
        { ...PRIMARY_BUTTON_PROPS, ...actionProps("next_exercise") },
        t("practice-next"),
      );
    case "back_to_review":
      return button(
        { ...PRIMARY_BUTTON_PROPS, ...actionProps("return_to_game") },
        t("review-return"),
      );
    case "back_to_game":
      return button(
        { ...PRIMARY_BUTTON_PROPS, ...actionProps("return_to_game") },
        t("action-return_to_game"),
      );
    case "continue":
      return button(
        { ...PRIMARY_BUTTON_PROPS, onclick: () => startExercises(step.set) },
        t("action-continue"),
      );
    case "chapter_game":
      return button(
        { ...PRIMARY_BUTTON_PROPS, onclick: () => playGame(step.game) },
        t("learn-chapter_game"),
      );
    case "done":
      return button({ ...PRIMARY_BUTTON_PROPS, onclick: goBack }, t("learn-done"));
  }
}

/** @type {(answer: string, name: string, shown: string | null) => HTMLElement} */
const answerButton = (answer, name, shown) =>
  button(
    {
      className: answer === shown ? "answer primary" : "answer",
      "data-answer": answer,
      onclick: () => send({ type: "answer", answer }),
    },
    name,
  );

/** @param {ChapterGame} game */
async function playGame(game) {
  const { playChapterGame } = await import("../learn/course-games.js");
  await playChapterGame(game);
}
