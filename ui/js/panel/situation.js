/**
 * How the game stands: a line, a bar, and the sum behind them. All figures are the ledger's.
 * @import { Account, Color, View } from "../../types/ipc"
 * @import { Key } from "../i18n.js"
 */

import { create, one, setText } from "../dom.js";
import { language, t } from "../i18n.js";
import { onChange, shownSettings } from "../state.js";
import { COLORS, colorName, describeStanding, isAboutEven } from "../words.js";

/** @typedef {Exclude<keyof Account, "total">} Line */

/**
 * From each end of the bar inward.
 * @type {Line[]}
 */
const SHARES = ["komi", "captures", "sure", "loose"];
/** @type {Record<keyof Account, Key>} */
const HEADINGS = {
  sure: "ledger.sure",
  loose: "ledger.loose",
  captures: "ledger.captures",
  komi: "count.komi",
  total: "count.total",
};

export function mountSituation() {
  /** @type {(color: Color) => HTMLElement[]} */
  const side = (color) => SHARES.map((line) => create("i", { className: `${color} ${line}` }));
  one("#shares").append(
    ...side("black"),
    create("i", { className: "open" }),
    ...side("white").reverse(),
  );

  let drawn = "";
  onChange((view) => {
    const isShown = shownSettings().situation_bar;
    // Figures that are not the result's own would only contradict it.
    const hasFigures = !(view.outcome ?? view.recorded_outcome) || Boolean(view.count?.outcome);
    const sides = view.land || view.count?.outcome ? view.ledger.sides : komiAlone(view);
    one("#situation").hidden = !isShown;
    one("#situation").classList.toggle("unknown", view.map_source === "blank");
    one("#bar").classList.toggle("ended", !hasFigures);
    one("#ledger").hidden =
      !isShown || !hasFigures || Boolean(view.count) || view.phase === "practising";
    setText("#lead", describeSituation(view));
    setText("#trend", hasFigures ? describeTrend(view) : "");

    const wanted = JSON.stringify([sides, view.size, view.rules, view.map_source, language.tag]);
    if (wanted === drawn) return;
    drawn = wanted;
    showBar(view, sides);
    showLedger(view, sides);
  });
}

/**
 * Before there is any land, the estimate is only the worth of the first move.
 * @param {View} view
 * @returns {Record<Color, Account>}
 */
function komiAlone({ ledger: { sides } }) {
  /** @param {Account} account */
  const bare = ({ komi }) => ({ sure: 0, loose: 0, captures: 0, komi, total: komi });
  return { black: bare(sides.black), white: bare(sides.white) };
}

/**
 * The result of a game that has ended here is in the headline above.
 * @param {View} view
 */
function describeSituation(view) {
  if (!view.outcome || view.phase !== "finished") return describeStanding(view);
  return t(view.count?.outcome ? "situation.counted" : "situation.uncounted");
}

/** @param {View} view */
function describeTrend(view) {
  const { black_win } = view.estimate;
  const percent = Math.min(Math.round(50 + 100 * Math.abs(black_win - 0.5)), 99);
  if (!view.land || view.count?.outcome || isAboutEven(view) || percent === 50) return "";
  return t("situation.trend", { color: colorName(black_win > 0.5 ? "black" : "white"), percent });
}

/**
 * The whole bar is all that there is to have, so what is still open lies in its middle.
 * @param {View} view
 * @param {Record<Color, Account>} sides
 */
function showBar({ size, stones, rules, map_source }, sides) {
  const land =
    rules.ruleset === "chinese" ? size.columns * size.rows : stones.split(".").length - 1;
  let open = map_source === "count" ? 0 : land;
  for (const color of COLORS) {
    setText(`#${color}-points`, String(sides[color].total));
    open -= sides[color].sure + sides[color].loose;
    for (const line of SHARES) grow(`#shares .${color}.${line}`, sides[color][line]);
  }
  grow("#shares .open", open);
}

/**
 * @param {string} selector
 * @param {number} points
 */
function grow(selector, points) {
  one(selector).style.flexGrow = String(Math.max(points, 0));
}

/**
 * @param {View} view
 * @param {Record<Color, Account>} sides
 */
function showLedger({ rules }, sides) {
  const lines = /** @type {(keyof Account)[]} */ (Object.keys(HEADINGS)).filter(
    (line) => line !== "captures" || rules.ruleset === "japanese",
  );
  const headings = COLORS.map((color) => create("th", { scope: "col" }, colorName(color)));
  const rows = lines.map((line) => {
    const cells = COLORS.map((color) => {
      if (line === "komi" && color === "black") return create("td", {});
      const swatch = create("i", { className: line === "total" ? "" : `${color} ${line}` });
      return create("td", {}, String(sides[color][line]), swatch);
    });
    return create("tr", {}, create("th", { scope: "row" }, t(HEADINGS[line])), ...cells);
  });
  one("#ledger").replaceChildren(create("tr", {}, create("td", {}), ...headings), ...rows);
}
