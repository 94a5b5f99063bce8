/**
 * Shows the count as two sums, Black's above White's. Each column is a button that explains its
 * term.
 * @import { Table } from "../scene/ui-state.js"
 */

import { el, following } from "../dom.js";
import { t } from "../i18n.js";
import { termsOf } from "../scene/count-terms.js";
import { view } from "../state.js";
import { hidesLand } from "../visibility.js";
import { button, stone } from "../widgets.js";
import { COLORS, describeInStones, isInStones } from "../words.js";

/** @param {Table} table */
export function createSum({ watch, picks, pick }) {
  /** @param {typeof view} view */
  const shown = (view) =>
    view.count &&
    !hidesLand() && {
      terms: termsOf(view),
      picked: picks.term,
      inStones: view.count.outcome && isInStones(view) && describeInStones(view, view.count),
    };
  const element = el("div", { id: "count", role: "group", "aria-label": t("count-title") });
  return following(watch, element, shown, ({ terms, picked, inStones }) => {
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
        onclick: () => pick({ term: term === picked ? null : term }),
      };
      return button(properties, el("small", "", t(`count-${term}`)), ...figures);
    });
    const sides = el("span", "sides", ...COLORS.map(stone));
    return [
      el("div", "sum", sides, ...columns),
      inStones && el("p", { id: "count-result" }, inStones),
    ];
  });
}

/**
 * Explains the next term of the count. After the last term it shows the whole board again.
 * @param {Table} table
 */
export function explainNext({ picks, pick }) {
  const terms = termsOf(view).map(({ term }) => term);
  pick({ term: terms[terms.findIndex((term) => term === picks.term) + 1] ?? null });
}
