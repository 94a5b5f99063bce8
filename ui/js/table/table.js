/**
 * Builds the screen with the large board, which shows a game, a record or an exercise.
 * @import { Build } from "../frame/screens.js"
 */

import { el } from "../dom.js";
import { statusLine } from "../feedback/status.js";
import { backButton } from "../frame/page.js";
import { loadStyle } from "../frame/style.js";
import { t } from "../i18n.js";
import { showToast } from "../notices.js";
import { createBoardContext } from "../scene/ui-state.js";
import { isAsideFromGame, settings } from "../state.js";
import { createControls } from "./controls.js";
import {
  createScoreBreakdownTable,
  createTerritoryChangeText,
  createScoreHeadlineAndBar,
} from "./estimate.js";
import { createEndgameResults } from "./endgame-results.js";
import { createExerciseButtons } from "./exercise-buttons.js";
import { createExerciseText, createExerciseTitle } from "./exercise.js";
import { createLeadGraph } from "./graph.js";
import { createGroupCard } from "./group-card.js";
import { createHintCard } from "./hints.js";
import { createLargeBoard } from "./large-board.js";
import { createPlayerCards } from "./players.js";
import { createPromptCard } from "./prompt.js";
import { toastTextForChange } from "./question.js";
import { givingWay } from "./small-phone.js";
import { createTeacherRemark } from "./teacher-remark.js";

/** @type {Build} */
export function build(watchScreen) {
  const context = createBoardContext(watchScreen);
  const { watch } = context;
  const estimate = createScoreHeadlineAndBar(watch);
  const prompt = createPromptCard(context);
  const hints = createHintCard(context);
  const group = createGroupCard(context);
  const graph = createLeadGraph(watch);
  const endgameResults = createEndgameResults(watch);
  // These essential parts are always in sight. The extras scroll beneath them.
  const essentials = el(
    "div",
    { id: "words" },
    estimate,
    createExerciseText(watch),
    endgameResults,
    group,
    prompt,
    createExerciseButtons(watch),
    hints,
    createTeacherRemark(watch),
  );
  const extras = el(
    "div",
    { id: "extras" },
    graph,
    createTerritoryChangeText(watch),
    createScoreBreakdownTable(watch),
  );
  const title = el("h1", "unseen");
  const element = el(
    "div",
    "",
    title,
    el("header", "", backButton(), createPlayerCards(watch), createExerciseTitle(watch)),
    createLargeBoard(context),
    el(
      "section",
      { id: "story", tabIndex: 0, "aria-label": t("status-label") },
      essentials,
      extras,
    ),
    createControls(context),
  );

  givingWay(endgameResults, (results) => element.append(results))(true);

  // The study and recording panels are loaded on first use, so that a game starts without them.
  let hasStudy = false;
  watch(async ({ phase }) => {
    if (hasStudy || phase !== "studying") return;
    hasStudy = true;
    const [{ createStudyPanel }] = await Promise.all([
      import("../study/study.js"),
      loadStyle("study"),
    ]);
    const study = createStudyPanel(context);
    essentials.prepend(study.tabs);
    essentials.append(study.words);
    graph.before(study.whyButtons);
    graph.after(study.extras);
    const makeRoom = givingWay(study.tabs, (tabs) => extras.prepend(tabs));
    watch(() => makeRoom(study.isExplaining()));
    context.setUiState({});
  });

  let hasRecording = false;
  watch(async ({ recording }) => {
    if (hasRecording || !recording) return;
    hasRecording = true;
    const loading = /** @type {const} */ ([
      import("../recording/panel.js"),
      loadStyle("recording"),
    ]);
    const [{ createRecordingPanel }] = await Promise.all(loading);
    essentials.append(createRecordingPanel(context));
    context.setUiState({});
  });

  watch((view, previous) => {
    const message = toastTextForChange(view, previous);
    if (message) showToast(message);
    title.textContent = statusLine(view);
    Object.assign(element.dataset, {
      phase: view.phase,
      tab: context.uiState.tab,
      aside: isAsideFromGame(view),
      revision: view.revision,
    });
    // A panel that the user has hidden reappears while it has a question or a hint to show.
    const isQuiet =
      (view.phase === "playing" ||
        (view.phase === "studying" && context.uiState.tab === "record")) &&
      !view.recording &&
      [prompt, hints, group].every((card) => card.hidden);
    element.classList.toggle("without-panel", !settings.panel && isQuiet);

    // The words about a move that was chosen further down would otherwise be out of sight.
    if (view.node !== previous.node && context.uiState.tab === "review")
      essentials.parentElement?.scrollTo(0, 0);

    const hasLeftPlay = view.game_number === previous.game_number && previous.phase !== "studying";
    if (view.phase !== previous.phase || view.game_number !== previous.game_number) {
      element.toggleAttribute(
        "data-detour",
        view.phase === "studying" && hasLeftPlay && !view.opened && !previous.recorded_outcome,
      );
    }
  });
  return element;
}
