/**
 * The sum, line by line.
 * @import { Color, CountView, Ruleset, Tally, View } from "../../types/ipc"
 */

import { create, one, setText, showCard } from "../dom.js";
import { language, t } from "../i18n.js";
import { hidesLand, onChange } from "../state.js";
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

/** @typedef {[label: import("../i18n.js").Key, points: (color: Color) => number | ""]} Row */

/**
 * @param {View} view
 * @param {CountView} count
 */
function showCount(view, count) {
  const isWithheld = hidesLand();
  one("#count table").hidden = one("#count-result").hidden = isWithheld;
  const rows = isWithheld ? [] : (count.outcome ? countedRows : estimatedRows)(view, count);
  one("#count-lines").replaceChildren(...rows.map(createRow));
  setText("#count-title", t(count.outcome ? "count.title" : "count.so_far"));
  setText("#count-result", isWithheld ? "" : describeResult(view, count));
  setText("#count-remark", isWithheld ? t("count.withheld") : remark(count));
}

/**
 * @param {View} view
 * @param {CountView} count
 * @returns {Row[]}
 */
function countedRows({ rules }, { tallies }) {
  const lines = LINES[rules.ruleset].filter((line) => line !== "handicap" || rules.handicap);
  return lines.map((line) => {
    const isWhitesOnly = line === "komi" || line === "handicap";
    return [
      `count.${line}`,
      (color) => (isWhitesOnly && color === "black" ? "" : tallies[color][line]),
    ];
  });
}

/**
 * The bar's totals, split into what is settled and what is only expected.
 * @param {View} view
 * @param {CountView} count
 * @returns {Row[]}
 */
function estimatedRows({ ledger: { sides }, land }, { tallies }) {
  /** @param {Color} color */
  const settled = (color) => tallies[color].total - sides[color].komi;
  /** @param {Color} color */
  const expected = (color) => (land ? sides[color].total - tallies[color].total : 0);
  return [
    ["count.settled", settled],
    ["count.expected", expected],
    ["count.komi", (color) => (color === "black" ? "" : sides.white.komi)],
    ["count.total", (color) => tallies[color].total + expected(color)],
  ];
}

/** @param {Row} row */
function createRow([label, points]) {
  const cells = COLORS.map((color) => create("td", {}, String(points(color))));
  return create("tr", {}, create("th", { scope: "row" }, t(label)), ...cells);
}

/**
 * @param {View} view
 * @param {CountView} count
 */
function describeResult(view, count) {
  if (!count.outcome) return t("count.estimate", { lead: describeLead(view) });
  const inStones = language.countsInStones && view.rules.ruleset === "chinese";
  return inStones ? describeInStones(view, count) : describeOutcome(count.outcome);
}

/** @param {CountView} count */
function remark({ outcome, open }) {
  if (!open.length) return "";
  return t(outcome ? "count.open" : "count.squares", { points: open.length });
}
