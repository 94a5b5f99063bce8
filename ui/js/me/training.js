/**
 * Shows how strong the player is at problems, and how near their counts come.
 * @import { PlayerCard } from "../../types/ipc"
 */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { titleBlock } from "../widgets.js";
import { describeRank } from "../words.js";
import { lineGraph } from "./graph.js";

/** @param {PlayerCard} player */
export function solverCard({ solver_rank }) {
  if (!solver_rank) return null;
  const title = t("me-solver", { rank: describeRank(solver_rank) });
  return el(
    "div",
    { id: "solver-rank", className: "card" },
    titleBlock(title, t("me-solver_help")),
  );
}

/** @param {PlayerCard} player */
export function countingCard({ counting_errors: errors }) {
  if (!errors.length) return null;
  const percent = Math.round(100 * errors[errors.length - 1]);
  const words = titleBlock(t("me-counting", { percent }), t("me-counting_help"));
  const highest = Math.max(0.1, ...errors);
  const graph =
    errors.length > 1 &&
    lineGraph(
      errors.map((error) => error / highest),
      t("me-counting_help"),
    );
  return el("div", { id: "counting-error", className: "card rank-card" }, words, graph);
}
