/**
 * Creates the Review tab: whose game it is, the review's progress, its lessons, the game's summary
 * and what to practise.
 * @import { Color, ExerciseSet, LessonRow, View } from "../../types/ipc"
 * @import { BoardContext } from "../scene/ui-state.js"
 */

import { actionProps, browse, mistakesOf, showWorstMistake, startExercises } from "../actions.js";
import { bindToView, el, setText } from "../dom.js";
import { exportFile } from "../files.js";
import { t } from "../i18n.js";
import { topicName } from "../learn/course.js";
import { isReviewing, send } from "../state.js";
import { button, stoneIcon } from "../widgets.js";
import { COLORS, colorName, describeRange, otherColor, ownColor, playerName } from "../words.js";
import { mistakeTitle } from "./explanation.js";

/** @param {BoardContext} context */
export function createReviewTab({ watch }) {
  const progress = el("progress", { id: "review-progress", "aria-label": t("action-review") });
  const status = bindToView(watch, el("div", "card"), reviewStatus, ({ text, state, sides }) => [
    el("p", { id: "review-text", role: "status" }, text),
    state === "running" && progress,
    el("div", "buttons", ...(sides ? sides.map(sideButton) : [startOrCancelReviewButton(state)])),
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
    running.hidden = !isReviewing(view) || !(view.studying?.explanation || !view.studying?.pupil);
    // This module is loaded late, so the first review may already be running when it is first
    // drawn.
    const isNew = !isReviewing(previous) || startedAt < 0;
    if (isReviewing(view) && isNew) startedAt = view.node;
    const hasEnded = isReviewing(previous) && !isReviewing(view);
    const hasFirst = view.studying?.first_mistake && (!previous.studying?.first_mistake || isNew);
    if ((hasEnded || hasFirst) && view.node === startedAt) return showWorstMistake();
  });

  const list = bindToView(watch, el("section", { id: "mistakes" }), mistakeListData, (mistakes) => [
    el("h2", "", t("review-lessons")),
    ...mistakes.map(row),
  ]);
  const ending = bindToView(watch, el("div", "stack"), endingData, ({ set, other }) => [
    button(
      { id: "practise-next", onclick: () => startExercises(set) },
      t("review-practise", { title: setTitle(set) }),
    ),
    button(
      { id: "other-side", onclick: () => choosePupil(other) },
      t("review-other_side", { color: colorName(other) }),
    ),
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
    card: el("div", { id: "review" }, status),
    list: el("div", "stack", running, list, story, ranks, ending, judge, exporter),
  };
}

/** @param {Color} color */
async function choosePupil(color) {
  await send({ type: "choose_pupil", color });
  await showWorstMistake();
}

/** @param {{ color: Color, name: string }} side */
const sideButton = ({ color, name }) =>
  button(
    { "data-pupil": color, onclick: () => choosePupil(color) },
    stoneIcon(color),
    el("span", "", name),
  );

/** @param {ExerciseSet} set */
const setTitle = (set) => (set.kind === "topic" ? topicName(set.topic) : t("learn-today"));

/** @param {View} view */
function endingData(view) {
  const { next_practice: set, pupil } = view.studying ?? {};
  return set && pupil && !isReviewing(view) ? { set, other: otherColor(pupil) } : null;
}

/**
 * Returns the status to show while no move is being explained.
 * @param {View} view
 * @returns {{ text: string, state: string, sides?: { color: Color, name: string }[] } | null}
 */
function reviewStatus(view) {
  if (!view.studying) return null;
  if (!view.studying.pupil && (isReviewing(view) || view.studying.mistakes)) {
    const sides = COLORS.map((color) => ({ color, name: playerName(view, color) }));
    return { text: t("review-whose"), state: "", sides };
  }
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
  view.studying?.pupil && view.studying.story.length && !isReviewing(view)
    ? view.studying.story
    : null;

const exportReview = () => exportFile({ kind: "review" });

/** @param {View} view */
function mistakeListData(view) {
  const isComplete = view.studying?.pupil && !isReviewing(view);
  const praised = (isComplete && view.studying?.well_played) || [];
  const all = [
    ...mistakesOf(view).map((lesson) => ({ lesson, isPraise: false })),
    ...praised.map((lesson) => ({ lesson, isPraise: true })),
  ];
  return all.length > 0 && all.map((row) => ({ ...row, isShown: row.lesson.node === view.node }));
}

/** @param {{ lesson: LessonRow, isPraise: boolean, isShown: boolean }} shown */
function row({ lesson, isPraise, isShown }) {
  const { node, color, number, loss, headline, is_turning_point } = lesson;
  const title = isPraise ? t("review-well_played") : mistakeTitle(lesson);
  const note = is_turning_point ? t("review-turned_here") : "";
  return button(
    {
      className: "item",
      onclick: () => browse({ kind: "node", id: node }),
      "aria-label": `${headline} ${title} ${note}`.trim(),
      "aria-current": isShown,
    },
    stoneIcon(color),
    el("span", "lines", `${number} · ${title}`, is_turning_point && el("small", "", note)),
    el("small", "", isPraise ? "✓" : `−${Math.round(loss)}`),
  );
}
