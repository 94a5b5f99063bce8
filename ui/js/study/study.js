/**
 * Creates the panel beside a record's board, with its Record, Review, Analyse, Openings and Edit tabs.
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
import { createOpeningsTab } from "./openings.js";
import { createRecordTab } from "./record-tab.js";
import { createReplayCard } from "./replay.js";
import { createReviewTab } from "./review.js";
import { createMoveSlider } from "./slider.js";
import { createVariationTree } from "./tree.js";

/** @type {UiState["tab"][]} */
const TABS = ["record", "review", "analyse", "openings", "edit"];

/** @param {BoardContext} context */
export function createStudyPanel(context) {
  const { watch, uiState, setUiState } = context;
  const tabs = radioGroup(
    "tab",
    t("study-tabs"),
    TABS.map((tab) => [tab, t(`tab-${tab}`)]),
  );
  tabs.id = "study-tabs";
  tabs.addEventListener("change", async () => {
    setUiState({
      tab: /** @type {UiState["tab"]} */ (getChoice(tabs)),
      heldMove: null,
      isAskingWhyNot: false,
    });
    await perform("close_explanation", "hide_why");
    await perform(uiState.tab === "openings" ? "show_openings" : "hide_openings");
  });
  const record = createRecordTab(context);
  const review = createReviewTab(context);
  const analysis = createAnalysisTab(context);
  const openings = createOpeningsTab(context);
  const openingsTab = /** @type {HTMLElement} */ (tabs.children[TABS.indexOf("openings")]);
  const editor = createEditTab(context);
  const slider = createMoveSlider(watch);
  const tree = createVariationTree(watch);
  const exits = el(
    "div",
    "buttons",
    button(actionProps("return_to_game"), t("action-return_to_game")),
    button(actionProps("play_from_here"), t("action-play_from_here")),
  );
  const tabWords = el(
    "div",
    "stack",
    record.words,
    review.card,
    analysis.card,
    openings.card,
    editor.tools,
  );
  const explaining = [createExplanationCard, createQuestionCard, createReplayCard];
  const words = el("div", "stack", tabWords, ...explaining.map((create) => create(context)));
  const extras = el(
    "div",
    { id: "study", className: "stack" },
    review.list,
    openings.list,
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
    openings: [openings.card, openings.list],
    edit: [editor.tools, editor.edits],
  };

  watch((view) => {
    words.hidden = extras.hidden = view.phase !== "studying";
    tabs.hidden = words.hidden || view.is_exploring;
    openingsTab.hidden = !view.openings && !view.allowed.includes("show_openings");
    const isAsking = uiState.isAskingWhyNot || view.studying?.has_question;
    tabWords.hidden = Boolean(isAsking || shownExplanation(view, uiState));
    setChoice(tabs, uiState.tab);
    for (const tab of TABS) partsByTab[tab].forEach((part) => (part.hidden = tab !== uiState.tab));
    openings.list.hidden ||= tabWords.hidden;
    tree.hidden =
      ["review", "openings"].includes(uiState.tab) ||
      (uiState.tab === "record" && Boolean(uiState.guess));
  });
  const isExplaining = () => Boolean(tabWords.hidden);
  return { tabs, words, whyButtons: createWhyButtons(context), extras, isExplaining };
}
