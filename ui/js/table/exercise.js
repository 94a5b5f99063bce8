/**
 * Shows, beside the board, what a lesson or a problem asks and whether the answer was right.
 * @import { Color, PracticeView, View } from "../../types/ipc"
 * @import { Watch } from "../state.js"
 */

import { actionProps } from "../actions.js";
import { bindToView, createRenderer, el } from "../dom.js";
import { t } from "../i18n.js";
import { describeExercise, describeSetResult, exerciseTitle } from "../learn/sentences.js";
import { button, progressBar } from "../widgets.js";
import { describeRank } from "../words.js";
import { resultBanner } from "./result-banner.js";

/** @param {Watch} watch */
export function createExerciseTitle(watch) {
  /** @param {View} view */
  const shown = ({ practice, is_exploring }) =>
    is_exploring
      ? { title: t("learn-openings"), number: 1, total: 1, rank: null }
      : practice && {
          title: exerciseTitle(practice),
          number: practice.index + 1,
          total: practice.total,
          rank: practice.rank,
        };
  return bindToView(
    watch,
    el("div", { id: "exercise-title" }),
    shown,
    ({ title, number, total, rank }) => [
      el("b", "name", title),
      total > 1 && el("small", "", rank && `${describeRank(rank)} · `, `${number} / ${total}`),
      total > 1 && progressBar(number / total),
    ],
  );
}

/** @param {Watch} watch */
export function createExerciseText(watch) {
  const element = el("div", { id: "practice", className: "stack", role: "status" });
  /** @type {(shown: { practice: PracticeView, marked: number, toMove: Color, canErase: boolean } | null) => void} */
  const show = createRenderer(element, ({ practice, marked, toMove, canErase }) => {
    const { stage, comment, solution, comes_back, is_guessed } = practice;
    const passes = solution.includes(null) && t("practice-pass");
    element.dataset.stage = stage;
    return [
      exerciseResultBanner(practice),
      el("p", { id: "practice-text" }, describeExercise(practice, marked, toMove)),
      el("p", { id: "practice-comment" }, passes || comment),
      is_guessed && el("small", { id: "guessed" }, t("practice-guessed")),
      comes_back && stage === "solved" && el("small", "", t("practice-comes_back")),
      canErase &&
        button(
          { className: "plain", ...actionProps("erase_mistake") },
          t("practice-erase_mistake"),
        ),
    ];
  });
  watch(({ practice, marks, allowed, game_number, to_move }, previous) => {
    // The question stays on the screen while the opponent's reply is pending.
    const isWaiting = practice?.stage === "replying" && practice.guidance !== "demonstrated";
    const marked = marks.filter(({ mark }) => mark.kind === "triangle").length;
    const canErase = allowed.includes("erase_mistake");
    if (!isWaiting || game_number !== previous.game_number)
      show(practice && { practice, marked, toMove: to_move, canErase });
  });
  return element;
}

/** @param {PracticeView} practice */
function exerciseResultBanner(practice) {
  const { stage } = practice;
  if (stage !== "solved" && stage !== "failed") return null;
  const result = describeSetResult(practice);
  if (!result)
    return resultBanner(stage, t(stage === "solved" ? "practice-right" : "practice-not_yet"));
  // A passed test is celebrated only if its last answer was right, since the same icon also judges
  // that answer.
  const celebrates = result.isPassed && stage === "solved";
  const element = resultBanner(celebrates ? "milestone" : stage, result.text);
  element.classList.add("long");
  return element;
}
