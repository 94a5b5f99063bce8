/**
 * Creates the Review tab: the review's progress, the current mistake, the list of mistakes, and the
 * game's summary.
 * @import { MistakeView, View } from "../../types/ipc"
 * @import { BoardContext } from "../scene/ui-state.js"
 */

import { actionProps, browse, mistakesOf, showWorstMistake } from "../actions.js";
import { bindToView, el, setText } from "../dom.js";
import { exportFile } from "../files.js";
import { t } from "../i18n.js";
import { isReviewing } from "../state.js";
import { button, stoneIcon } from "../widgets.js";
import { COLORS, describeRange, ownColor, playerName } from "../words.js";
import { createMistakeReplay } from "./mistake-lines.js";
import { createMistakeCard, mistakeTitle } from "./mistake.js";

/** @param {BoardContext} context */
export function createReviewTab(context) {
  const { watch } = context;
  const progress = el("progress", { id: "review-progress", "aria-label": t("action-review") });
  const status = bindToView(watch, el("div", "card"), reviewStatus, ({ text, state }) => [
    el("p", { id: "review-text", role: "status" }, text),
    state === "running" && progress,
    el("div", "buttons", startOrCancelReviewButton(state)),
  ]);
  // This progress bar is shown under the first mistake while the rest of the review is still
  // running.
  const backgroundProgress = el("progress", { "aria-label": t("review-running") });
  const running = el(
    "div",
    { id: "review-running", className: "field" },
    backgroundProgress,
    startOrCancelReviewButton("running"),
  );

  // A review jumps to its worst mistake, unless the user has moved to another position in the
  // meantime.
  let startedAt = -1;
  watch((view, previous) => {
    progress.value = backgroundProgress.value = view.studying?.review_progress ?? 0;
    running.hidden = !isReviewing(view) || !status.hidden;
    // This module is loaded late, so the first review may already be running when it is first
    // drawn.
    const isNew = !isReviewing(previous) || startedAt < 0;
    if (isReviewing(view) && isNew) startedAt = view.node;
    const hasEnded = isReviewing(previous) && !isReviewing(view);
    const hasFirst = view.studying?.first_mistake && (!previous.studying?.first_mistake || isNew);
    if ((hasEnded || hasFirst) && view.node === startedAt) return showWorstMistake();
  });

  const list = bindToView(watch, el("section", { id: "mistakes" }), mistakeListData, (mistakes) => [
    el("h2", "", t("review-turning_points")),
    ...mistakes.map(row),
  ]);
  const story = bindToView(watch, el("section", { id: "review-story" }), storyOf, (sentences) => [
    el("h2", "", t("review-story")),
    ...sentences.map(({ text, number }) =>
      number
        ? button({ className: "item", onclick: () => browse({ kind: "move", number }) }, text)
        : el("p", "item", text),
    ),
  ]);
  const ranks = bindToView(
    watch,
    el("div", { id: "played-like" }),
    describeEstimatedRanks,
    (lines) => lines.map((line) => el("p", "", line)),
  );
  const judge = el("small", { id: "review-judge" });
  watch(({ studying }) => {
    const isOwn = studying?.by_own_network;
    judge.hidden = typeof isOwn !== "boolean";
    setText(judge, t(isOwn ? "review-by_own_network" : "review-by_katago"));
  });
  const exporter = button({ id: "export-review", onclick: exportReview }, t("review-export"));
  watch((view) => (exporter.hidden = !view.studying?.mistakes || isReviewing(view)));
  return {
    card: el(
      "div",
      { id: "review" },
      status,
      createMistakeCard(watch),
      createMistakeReplay(context),
    ),
    list: el("div", "stack", running, list, story, ranks, judge, exporter),
  };
}

/**
 * Returns the status to show when the current move is not a mistake, or null when it is one.
 * @param {View} view
 */
function reviewStatus(view) {
  if (view.phase !== "studying" || mistakesOf(view).some((mistake) => mistake.node === view.node))
    return null;
  if (isReviewing(view)) return { text: t("review-running"), state: "running" };
  if (view.studying?.mistakes)
    return { text: t(view.studying.mistakes.length ? "review-choose" : "review-none"), state: "" };
  return view.allowed.includes("review")
    ? { text: t("review-offer"), state: "offered" }
    : { text: t("review-impossible"), state: "" };
}

/** @param {string} state */
function startOrCancelReviewButton(state) {
  if (state === "running") return button(actionProps("cancel_review"), t("dialog-cancel"));
  const offer = { className: "primary", ...actionProps("review") };
  return state === "offered" && button(offer, t("action-review"));
}

/**
 * Returns sentences about the rank that the user played like, or about both sides' ranks if the
 * user played neither or both.
 * @param {View} view
 */
function describeEstimatedRanks(view) {
  const played_like = view.studying?.played_like;
  if (!played_like || !view.studying?.mistakes || isReviewing(view)) return null;
  const own = ownColor(view);
  const lines = (own ? [own] : COLORS).flatMap((color) => {
    const range = played_like[color];
    const values = { name: playerName(view, color), range: range && describeRange(range) };
    return range ? t(own ? "review-you_played_like" : "review-played_like", values) : [];
  });
  return lines.length ? lines : null;
}

/** @param {View} view */
const storyOf = (view) =>
  view.studying?.story.length && !isReviewing(view) ? view.studying.story : null;

const exportReview = () => exportFile({ kind: "review" });

/** @param {View} view */
function mistakeListData(view) {
  const all = mistakesOf(view).map((mistake) => ({ mistake, isShown: mistake.node === view.node }));
  return all.length > 0 && all;
}

/** @param {{ mistake: MistakeView, isShown: boolean }} shown */
function row({ mistake, isShown }) {
  const { node, color, number, loss } = mistake;
  return button(
    {
      className: "item",
      onclick: () => browse({ kind: "node", id: node }),
      "aria-label": `${mistake.sentences.loss} ${mistakeTitle(mistake)}`,
      "aria-current": isShown,
    },
    stoneIcon(color),
    el("span", "lines", `${number} · ${mistakeTitle(mistake)}`),
    el("small", "", `−${Math.round(loss)}`),
  );
}
