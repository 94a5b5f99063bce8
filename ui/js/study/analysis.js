/**
 * Creates the Analyse tab: the suggested moves, the search's status, and each side's mean loss.
 * @import { Analysis, StudyView, View } from "../../types/ipc"
 * @import { BoardContext } from "../scene/ui-state.js"
 */

import { actionProps, perform } from "../actions.js";
import { bindToView, el, setText } from "../dom.js";
import { currentScreen } from "../frame/screens.js";
import { language, t } from "../i18n.js";
import { view } from "../state.js";
import { button } from "../widgets.js";
import { COLORS, colorName } from "../words.js";
import { createCandidateButtons } from "./candidates.js";

const PHASES = /** @type {const} */ (["opening", "middle", "endgame"]);

/** @param {BoardContext} context */
export function createAnalysisTab(context) {
  const { watch, uiState } = context;
  const status = el("small", { id: "analysis-text" });
  const candidates = createCandidateButtons(
    context,
    ({ studying }) => studying?.analysis?.candidates ?? [],
  );

  /** This is true while a command to start or stop the analysis is on its way. */
  let isSending = false;
  /** Starts the analysis while its tab is visible, and stops it otherwise. */
  async function syncAnalysis() {
    const isSeen = currentScreen() === "table" && !document.hidden && uiState.tab === "analyse";
    const action = isSeen ? "start_analysis" : "stop_analysis";
    if (isSending || !view.allowed.includes(action)) return;
    isSending = true;
    await perform(action).finally(() => (isSending = false));
    await syncAnalysis();
  }
  // A change of language rebuilds the screen, and the old detached tab must then do nothing.
  const syncIfAttached = () => status.isConnected && syncAnalysis();
  document.addEventListener("screenchange", syncIfAttached);
  document.addEventListener("visibilitychange", syncIfAttached);
  watch((view) => {
    const isPossible = view.studying?.analysis || view.allowed.includes("start_analysis");
    setText(
      status,
      isPossible ? describeAnalysisStatus(view.studying?.analysis) : t("analysis-impossible"),
    );
    return syncAnalysis();
  });

  /** @param {View} view */
  const losses = ({ studying, allowed }) =>
    studying?.mean_losses ?? (allowed.includes("review") && "none");
  const means = bindToView(watch, el("div", "stack"), losses, (means) => [
    means === "none" ? button(actionProps("review"), t("analysis-review")) : lossTable(means),
  ]);
  return {
    card: el("div", { id: "analysis", className: "stack" }, candidates, status),
    means: el("div", "", means),
  };
}

/** @param {Analysis | null} [analysis] */
function describeAnalysisStatus(analysis) {
  if (!analysis?.analyst) return analysis?.is_complete ? "" : t("status-thinking");
  const { analyst, visits, is_complete } = analysis;
  return t(is_complete ? "analysis-complete" : "analysis-thinking", {
    analyst: t(`analyst-${analyst.kind}`, analyst),
    visits: visits.toLocaleString(language.tag),
  });
}

/** @param {NonNullable<StudyView["mean_losses"]>} means */
function lossTable(means) {
  const headings = COLORS.map((color) => el("th", { scope: "col" }, colorName(color)));
  const rows = PHASES.map((phase, index) =>
    el(
      "tr",
      "",
      el("th", { scope: "row" }, t(`phase-${phase}`)),
      ...COLORS.map((color) => el("td", "", means[color][index]?.toFixed(1) ?? "–")),
    ),
  );
  const title = el("th", { scope: "col" }, t("analysis-mean_loss"));
  return el("table", { id: "mean-losses" }, el("tr", "", title, ...headings), ...rows);
}
