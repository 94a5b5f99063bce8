/**
 * Shows the count as two sums, Black's above White's. Each column is a button that explains its
 * term.
 * @import { BoardContext } from "../scene/ui-state.js"
 */

import { bindToView, el } from "../dom.js";
import { t } from "../i18n.js";
import { view } from "../state.js";
import { button, stoneIcon } from "../widgets.js";
import { COLORS, describeChineseCount, isInStones } from "../words.js";

/** @param {BoardContext} context */
export function createCountTable({ watch, uiState, setUiState }) {
  /** @param {typeof view} view */
  const shown = (view) =>
    view.count?.tallies && {
      terms: view.count.terms.map(({ term, score }) => ({ term, ...score })),
      picked: uiState.term,
      inStones:
        view.count.outcome && isInStones(view) && describeChineseCount(view, view.count.tallies),
    };
  const element = el("div", { id: "count", role: "group", "aria-label": t("count-title") });
  return bindToView(watch, element, shown, ({ terms, picked, inStones }) => {
    const columns = terms.map(({ term, ...points }, index) => {
      const isWhitesOnly = (term === "komi" || term === "handicap") && !points.black;
      const figures = COLORS.map((color) =>
        el("span", "figure", isWhitesOnly && color === "black" ? "" : String(points[color])),
      );
      const properties = {
        className: index === terms.length - 1 ? "term total" : "term",
        "data-term": term,
        "aria-pressed": term === picked,
        "aria-label": t("count-line", { term: t(`count-${term}`), ...points }),
        onclick: () => setUiState({ term: term === picked ? null : term }),
      };
      return button(properties, el("small", "", t(`count-${term}`)), ...figures);
    });
    const sides = el("span", "sides", ...COLORS.map(stoneIcon));
    return [
      el("div", "sum", sides, ...columns),
      inStones && el("p", { id: "count-result" }, inStones),
    ];
  });
}

/**
 * Explains the next term of the count. After the last term it shows the whole board again.
 * @param {BoardContext} context
 */
export function explainNextCountTerm({ uiState, setUiState }) {
  const terms = view.count?.terms.map(({ term }) => term) ?? [];
  setUiState({ term: terms[terms.findIndex((term) => term === uiState.term) + 1] ?? null });
}
