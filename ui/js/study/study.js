/**
 * Creates the panel beside a record's board, with its Record, Review, Analyse and Edit tabs.
 * @import { UiState, BoardContext } from "../scene/ui-state.js"
 */

import { actionProps, perform } from "../actions.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { shownExplanation } from "../scene/explanation.js";
import { button, getChoice, radioGroup, setChoice } from "../widgets.js";
import { createAnalysisTab } from "./analysis.js";
import { createEditTab } from "./editor.js";
import { createExplanationCard, createQuestionCard, createWhyButtons } from "./explanation.js";
import { createRecordTab } from "./record-tab.js";
import { createReplayCard } from "./replay.js";
import { createReviewTab } from "./review.js";
import { createMoveSlider } from "./slider.js";
import { createVariationTree } from "./tree.js";

/** @type {UiState["tab"][]} */
const TABS = ["record", "review", "analyse", "edit"];

/** @param {BoardContext} context */
export function createStudyPanel(context) {
  const { watch, uiState, setUiState } = context;
  const tabs = radioGroup(
    "tab",
    t("study-tabs"),
    TABS.map((tab) => [tab, t(`tab-${tab}`)]),
  );
  tabs.addEventListener("change", () => {
    setUiState({
      tab: /** @type {UiState["tab"]} */ (getChoice(tabs)),
      heldMove: null,
      isAskingWhyNot: false,
    });
    return perform("close_explanation", "hide_why");
  });
  const record = createRecordTab(context);
  const review = createReviewTab(context);
  const analysis = createAnalysisTab(context);
  const editor = createEditTab(context);
  const slider = createMoveSlider(watch);
  const tree = createVariationTree(watch);
  const exits = el(
    "div",
    "buttons",
    button(actionProps("return_to_game"), t("action-return_to_game")),
    button(actionProps("play_from_here"), t("action-play_from_here")),
  );
  const tabWords = el("div", "stack", record.words, review.card, analysis.card, editor.tools);
  const explaining = [createExplanationCard, createQuestionCard, createReplayCard];
  const words = el("div", "stack", tabWords, ...explaining.map((create) => create(context)));
  const extras = el(
    "div",
    { id: "study", className: "stack" },
    review.list,
    editor.edits,
    slider,
    record.buttons,
    tree,
    analysis.means,
    exits,
  );
  const partsByTab = {
    record: [record.words, record.buttons, slider, exits],
    review: [review.card, review.list],
    analyse: [analysis.card, analysis.means],
    edit: [editor.tools, editor.edits],
  };

  watch((view) => {
    tabs.hidden = words.hidden = extras.hidden = view.phase !== "studying";
    const isAsking = uiState.isAskingWhyNot || view.studying?.has_question;
    tabWords.hidden = Boolean(isAsking || shownExplanation(view, uiState));
    setChoice(tabs, uiState.tab);
    for (const tab of TABS) partsByTab[tab].forEach((part) => (part.hidden = tab !== uiState.tab));
    tree.hidden = uiState.tab === "review" || (uiState.tab === "record" && Boolean(uiState.guess));
  });
  return { tabs, words, whyButtons: createWhyButtons(context), extras };
}
