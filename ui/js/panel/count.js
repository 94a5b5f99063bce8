/**
 * The sum, line by line.
 * @import { CountView, Ruleset, Tally, View } from "../../types/ipc"
 */

import { create, one, setText, showCard } from "../dom.js";
import { language, t } from "../i18n.js";
import { onChange } from "../state.js";
import { COLORS, describeInStones, describeLead, describeOutcome } from "../words.js";

/** @type {Record<Ruleset, (keyof Tally)[]>} */
const LINES = {
  chinese: ["stones", "territory", "komi", "handicap", "total"],
  japanese: ["territory", "prisoners", "dead", "komi", "total"],
};

export function mountCount() {
  onChange((view) => {
    showCard("#count", Boolean(view.count));
    if (!view.count) return;
    if (view.phase === "studying" || view.practice) one("#study").after(one("#count"));
    // In play the buttons stay where they are; at the end the sum matters more than they do.
    else one("#everyday")[view.allowed.includes("hide_count") ? "after" : "before"](one("#count"));
    showCount(view, view.count);
  });
}

/**
 * @param {View} view
 * @param {CountView} count
 */
function showCount(view, count) {
  const { tallies, outcome, open } = count;
  const lines = LINES[view.rules.ruleset].filter((it) => it !== "handicap" || view.rules.handicap);
  const rows = lines.map((line) => {
    const cells = COLORS.map((color) => {
      const isWhitesOnly = line === "komi" || line === "handicap";
      return create(
        "td",
        {},
        isWhitesOnly && color === "black" ? "" : String(tallies[color][line]),
      );
    });
    return create("tr", {}, create("th", { scope: "row" }, t(`count.${line}`)), ...cells);
  });
  one("#count-lines").replaceChildren(...rows);
  setText("#count-title", t(outcome ? "count.title" : "count.settled"));

  let result = t("count.estimate", { lead: describeLead(view.estimate, false) });
  if (outcome) {
    const inStones = language.countsInStones && view.rules.ruleset === "chinese";
    result = inStones ? describeInStones(view, count) : describeOutcome(outcome);
  }
  setText("#count-result", result);
  setText("#count-remark", open.length ? t("count.open", { points: open.length }) : "");
}
