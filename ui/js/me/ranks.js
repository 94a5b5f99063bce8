/**
 * Shows a player's rank on one board size, with a graph of its history.
 * @import { BoardRank } from "../../types/ipc"
 */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { describeDay, describeRank } from "../words.js";
import { lineGraph } from "./graph.js";

/** The graph spans at least this many ranks, so that a single change does not fill it. */
const MIN_GRAPH_SPAN_RANKS = 4;

/** @param {BoardRank} board */
export function rankCard({ size, rank, is_provisional, games, history }) {
  const heading = el(
    "p",
    "field",
    el(
      "b",
      "rank-name",
      t(is_provisional ? "me-provisional" : "me-about", { rank: describeRank(rank) }),
    ),
    el("small", "", `${size}×${size} · ${t("games-total", { count: games })}`),
  );
  if (history.length < 2) return el("div", "card", heading);
  const ends = [history[0], history[history.length - 1]].map(({ day, rank }) =>
    el("small", "", `${describeDay(day)} · ${describeRank(rank)}`),
  );
  return el("div", "card rank-card", heading, rankHistoryGraph(history), el("p", "ends", ...ends));
}

/** @param {BoardRank["history"]} history */
function rankHistoryGraph(history) {
  const all = history.map(({ steps }) => steps);
  const low = Math.min(...all);
  const high = Math.max(...all);
  const span = 1.25 * Math.max(high - low, MIN_GRAPH_SPAN_RANKS);
  const heights = all.map((steps) => 0.5 + (steps - (low + high) / 2) / span);
  return lineGraph(heights, t("me-graph"));
}
