/**
 * The review: its progress, and then the costliest moves.
 * @import { MistakeView, View } from "../../types/ipc"
 * @import { Watch } from "../state.js"
 */

import { acting, browse, showWorstMistake } from "../actions.js";
import { el, following } from "../dom.js";
import { exportFile } from "../files.js";
import { t } from "../i18n.js";
import { vertex } from "../points.js";
import { view } from "../state.js";
import { button, stone } from "../widgets.js";
import { COLORS, colorName, describeRange, ownColor, playerName } from "../words.js";

/** @param {{ node: number }} mistake */
const show = ({ node }) => browse({ kind: "node", id: node });

/** @param {View} view */
const mistakesOf = ({ review_progress, mistakes }) => (review_progress === null ? mistakes : null);

/** @param {Watch} watch */
export function createReview(watch) {
  const progress = el("progress", { id: "review-progress", "aria-label": t("action.review") });
  const card = following(watch, el("div", "card"), describe, ({ text, state }) => [
    el("p", { id: "review-text", role: "status" }, text),
    state === "running" && progress,
    el("div", "buttons", ...buttonsFor(state)),
  ]);
  /** @param {View} view */
  const rows = (view) =>
    mistakesOf(view)?.map(({ node, color, number, loss }) => ({
      node,
      color,
      number,
      loss,
      isShown: node === view.node,
    }));
  const list = following(watch, el("div", "stack"), rows, (mistakes) => [
    el("div", { id: "mistakes" }, ...mistakes.map(row)),
    mistakes.length > 0 &&
      button({ id: "export-review", onclick: exportReview }, t("review.export")),
  ]);

  // A review opens on its worst move, unless the user has browsed on while it was being made.
  let startedAt = -1;
  watch((view, previous) => {
    progress.value = view.review_progress ?? 0;
    // The first review is under way before this part has been loaded.
    const isNew = previous.review_progress === null || startedAt < 0;
    if (view.review_progress !== null && isNew) startedAt = view.node;
    const hasEnded = previous.review_progress !== null && view.review_progress === null;
    if (hasEnded && view.node === startedAt) return showWorstMistake();
  });
  const ranks = following(watch, el("div", { id: "played-like" }), playedLike, (lines) =>
    lines.map((it) => el("p", "", it)),
  );
  return { card: el("div", { id: "review" }, card), list: el("div", "stack", ranks, list) };
}

/** @param {View} view */
function describe(view) {
  if (view.phase !== "studying") return null;
  if (view.review_progress !== null) return { text: t("review.running"), state: "running" };
  if (!view.mistakes) {
    const isPossible = view.allowed.includes("review");
    return {
      text: t(isPossible ? "review.offer" : "review.impossible"),
      state: isPossible ? "offered" : "",
    };
  }
  const current = view.mistakes.find((it) => it.node === view.node);
  if (current) return { text: explain(view, current), state: current.is_kept ? "kept" : "mistake" };
  return { text: t(view.mistakes.length ? "review.choose" : "review.none"), state: "" };
}

/**
 * The user's rank in this game, or each side's in a game of others.
 * @param {View} view
 */
function playedLike(view) {
  const { played_like } = view;
  if (!played_like || !mistakesOf(view)) return null;
  const own = ownColor(view);
  const lines = (own ? [own] : COLORS).flatMap((color) => {
    const range = played_like[color];
    const values = { name: playerName(view, color), range: range && describeRange(range) };
    return range ? t(own ? "review.you_played_like" : "review.played_like", values) : [];
  });
  return lines.length ? lines : [t("review.too_short")];
}

/** @param {string} state */
function buttonsFor(state) {
  if (state === "offered")
    return [button({ className: "primary", ...acting("review") }, t("action.review"))];
  if (state === "running") return [button(acting("cancel_review"), t("dialog.cancel"))];
  if (!state) return [];
  return [
    button({ className: "primary", ...acting("try_again") }, t("review.try_again")),
    button(
      { id: "keep-mistake", disabled: state === "kept", ...acting("keep_mistake") },
      t("review.keep"),
    ),
  ];
}

const exportReview = () =>
  exportFile({ kind: "review", comments: (view.mistakes ?? []).map((it) => explain(view, it)) });

/** @param {Pick<MistakeView, "node" | "color" | "number" | "loss"> & { isShown: boolean }} mistake */
function row(mistake) {
  const { color, number, loss, isShown } = mistake;
  const label = t("review.loss", { color: colorName(color), number, points: Math.round(loss) });
  return button(
    {
      className: "item",
      onclick: () => show(mistake),
      "aria-label": label,
      "aria-current": isShown,
    },
    stone(color),
    el("span", "lines", t("status.move", { number })),
    el("small", "", `−${Math.round(loss)}`),
  );
}

/**
 * @param {View} view
 * @param {MistakeView} mistake
 */
function explain(view, { color, number, loss, reason, zone, best }) {
  return [
    t("review.loss", { color: colorName(color), number, points: Math.round(loss) }),
    t(`reason.${reason}`, { zone: t(`zone.${zone}`) }),
    t("review.better", { point: best ? vertex(view, best) : t("action.pass") }),
  ].join(" ");
}
