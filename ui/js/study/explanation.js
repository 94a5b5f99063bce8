/**
 * Creates the card that explains the move on the board, and the buttons that ask for one.
 * @import { ExplanationView, MistakeTheme, View } from "../../types/ipc"
 * @import { BoardContext } from "../scene/ui-state.js"
 */

import { actionProps, perform } from "../actions.js";
import { showMenu } from "../dialog.js";
import { bindToView, el } from "../dom.js";
import { t } from "../i18n.js";
import { learningMenuItems } from "../learn/mistake-links.js";
import { shownExplanation } from "../scene/explanation.js";
import { send } from "../state.js";
import { button, iconButton, stoneIcon } from "../widgets.js";

/** @param {{ theme: MistakeTheme | null }} mistake */
export const mistakeTitle = ({ theme }) => t(`mistake-${theme ?? "unexplained"}`);

/** @param {BoardContext} context */
export function createExplanationCard({ watch, uiState }) {
  /** @param {View} view */
  function shown(view) {
    const explanation = shownExplanation(view, uiState);
    if (!explanation || explanation.replay) return null;
    const canRetry = view.allowed.includes("find_better");
    return { explanation, canRetry, canClose: view.allowed.includes("close_explanation") };
  }
  const element = el("div", { id: "explanation", className: "card" });
  return bindToView(watch, element, shown, ({ explanation, canRetry, canClose }) => [
    heading(explanation),
    el(
      "div",
      { id: "explanation-text", role: "status", tabIndex: 0 },
      ...explanation.parts.map((part) => Boolean(part) && el("p", "", part)),
      ...explanation.meanings.map((meaning) => el("small", "", meaning)),
      /[1-9]/.test(explanation.swing) && el("small", "", t("why-red_area")),
      el("small", "", t("why-try_another")),
    ),
    el(
      "div",
      "buttons",
      canRetry &&
        button({ className: "primary", ...actionProps("find_better") }, t("review-try_again")),
      button(actionProps("show_why"), t("review-show_why")),
      canRetry &&
        iconButton("learn", t("review-learn"), {
          "data-do": "learnMistake",
          onclick: () => showMistakeMenu(explanation),
        }),
      canClose && iconButton("cross", t("dialog-close"), actionProps("close_explanation")),
    ),
  ]);
}

/**
 * Creates the card that is shown while the user chooses a point, or waits for the answer.
 * @param {BoardContext} context
 */
export function createQuestionCard({ watch, uiState, setUiState }) {
  /** @param {View} view */
  const shown = ({ studying }) =>
    (uiState.isAskingWhyNot && t("why-choose_point")) ||
    (studying?.has_question && !studying.explanation && t("status-thinking"));
  function cancel() {
    setUiState({ isAskingWhyNot: false });
    return perform("close_explanation");
  }
  return bindToView(watch, el("div", { id: "question", className: "card" }), shown, (text) => [
    el("p", { role: "status" }, text),
    el(
      "div",
      "buttons",
      button({ "data-do": "cancelQuestion", onclick: cancel }, t("dialog-cancel")),
    ),
  ]);
}

/**
 * Creates Why? and Why not here? After a wrong guess, the second asks about that guess at once.
 * @param {BoardContext} context
 */
export function createWhyButtons({ watch, uiState, setUiState }) {
  /** @param {View} view */
  function shown(view) {
    const { studying, allowed, node } = view;
    const isBusy =
      studying?.has_question || shownExplanation(view, uiState) || uiState.isAskingWhyNot;
    const hasOtherJob = uiState.tab === "edit" || (uiState.tab === "review" && !studying?.pupil);
    if (!studying?.can_ask_why_not || isBusy || hasOtherJob) return null;
    const guess = uiState.guess?.tried === node ? uiState.guess.missed : null;
    return { hasMove: allowed.includes("ask_why"), guess };
  }
  return bindToView(watch, el("div", "buttons"), shown, ({ hasMove, guess }) => {
    const askWhyNot = () =>
      guess
        ? send({ type: "ask_why_not", point: guess, is_instead: false })
        : setUiState({ isAskingWhyNot: true });
    return [
      button({ ...actionProps("ask_why"), disabled: !hasMove }, t("why-ask")),
      button({ "data-do": "askWhyNot", onclick: askWhyNot }, t("why-not_here")),
    ];
  });
}

/** @param {ExplanationView} explanation */
function heading({ color, number, loss, headline }) {
  const verdict = loss === null ? "✓" : t("review-points", { points: Math.round(loss) });
  return el(
    "header",
    "",
    stoneIcon(color),
    el("b", "", t("status-move", { number })),
    el(
      "span",
      { className: loss === null ? "loss none" : "loss", role: "img", "aria-label": headline },
      verdict,
    ),
  );
}

/** @param {ExplanationView} mistake */
async function showMistakeMenu(mistake) {
  const { theme, is_kept } = mistake;
  await showMenu(mistakeTitle(mistake), theme ? await learningMenuItems(theme) : [], [
    !is_kept && {
      icon: "plus",
      label: t("review-keep"),
      run: () => perform("keep_mistake"),
      "data-action": "keep_mistake",
    },
    {
      icon: "run",
      label: t("review-play_on"),
      run: () => perform("try_again"),
      "data-action": "try_again",
    },
  ]);
}
