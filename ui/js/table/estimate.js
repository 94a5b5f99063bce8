/**
 * Shows the estimated score as a headline, a bar and a table. All the numbers come from Rust's
 * score breakdown.
 * @import { Account, Color, View } from "../../types/ipc"
 * @import { Key } from "../i18n.js"
 * @import { Watch } from "../state.js"
 */

import { bindToView, el, setText } from "../dom.js";
import { progressLines, statusLine } from "../feedback/status.js";
import { t } from "../i18n.js";
import { effectiveSettings, isMapHidden } from "../visibility.js";
import { COLORS, colorName, describeStanding, isAboutEven } from "../words.js";

/** @typedef {Exclude<keyof Account, "total">} Line */

/**
 * Lists the bar's segments, from its outer ends toward the middle.
 * @type {Line[]}
 */
const SEGMENTS = ["komi", "captures", "sure", "loose"];
/** @type {Record<keyof Account, Key>} */
const HEADINGS = {
  sure: "ledger-sure",
  loose: "ledger-loose",
  captures: "ledger-captures",
  komi: "ledger-komi",
  total: "count-total",
};

/** @param {View} view */
function showsNumbers(view) {
  // The estimate is hidden once there is a result or a count, whose numbers it could contradict.
  const hasEnded = view.outcome ?? view.recorded_outcome;
  return effectiveSettings().situation_bar && !hasEnded && !view.count && view.phase !== "counting";
}

/** @param {View} view */
const sidesOf = (view) => (view.land ? view.ledger.sides : komiAlone(view));

/** @param {Watch} watch */
export function createEstimate(watch) {
  const lead = el("b", { id: "lead" });
  const turn = el("small", { id: "turn" });
  const totals = { black: el("b", { id: "black-points" }), white: el("b", { id: "white-points" }) };
  /** @type {(color: Color) => HTMLElement[]} */
  const side = (color) => SEGMENTS.map((line) => el("i", `${color} ${line}`));
  const shares = { black: side("black"), white: side("white") };
  const open = el("i", "open");
  const track = el("span", { id: "shares" }, ...shares.black, open, ...[...shares.white].reverse());
  const bar = el("div", { id: "bar" }, totals.black, track, totals.white);
  const element = el("div", { id: "situation" }, el("p", "", lead, turn), bar);

  watch((view) => {
    element.hidden = Boolean(view.practice || view.room?.invitation) || view.phase === "finished";
    const isCounted = view.count?.outcome && !isMapHidden();
    const tellsLead =
      isCounted || (effectiveSettings().situation_bar && view.map_source !== "blank");
    setText(lead, tellsLead ? describeStanding(view) : statusLine(view));
    const tellsTurn = tellsLead && view.phase !== "studying";
    setText(turn, [...(tellsTurn ? [statusLine(view)] : []), ...progressLines(view)].join("\n"));
    bar.hidden = !showsNumbers(view);
    if (bar.hidden) return;

    const sides = sidesOf(view);
    // The bar stands for all the points on the board, so the unclaimed ones fill its middle.
    let unclaimed = scorablePoints(view);
    for (const color of COLORS) {
      setText(totals[color], String(sides[color].total));
      unclaimed -= sides[color].sure + sides[color].loose;
      SEGMENTS.forEach((line, index) => grow(shares[color][index], sides[color][line]));
    }
    grow(open, unclaimed);
  });
  return element;
}

/**
 * Returns how many points of the board can be scored under the game's rules.
 * @param {View} view
 */
const scorablePoints = ({ size, stones, scoring }) =>
  scoring === "area" ? size.columns * size.rows : stones.split(".").length - 1;

/** @type {(share: HTMLElement, points: number) => unknown} */
const grow = (share, points) => (share.style.flexGrow = String(Math.max(points, 0)));

/**
 * Returns a score breakdown that holds only the komi, for a board that has no territory yet.
 * @param {View} view
 * @returns {Record<Color, Account>}
 */
function komiAlone({ ledger: { sides } }) {
  /** @param {Account} account */
  const bare = ({ komi }) => ({ sure: 0, loose: 0, captures: 0, komi, total: komi });
  return { black: bare(sides.black), white: bare(sides.white) };
}

/** @param {View} view */
function describeTrend(view) {
  const { black_win } = view.estimate;
  const percent = Math.min(Math.round(50 + 100 * Math.abs(black_win - 0.5)), 99);
  if (!view.land || view.count?.outcome || isAboutEven(view) || percent === 50) return "";
  return t("situation-trend", { color: colorName(black_win > 0.5 ? "black" : "white"), percent });
}

/** @param {Watch} watch */
export function createBreakdown(watch) {
  /** @param {View} view */
  const breakdownOf = (view) =>
    showsNumbers(view) &&
    !view.practice && {
      sides: sidesOf(view),
      scoring: view.scoring,
      trend: describeTrend(view),
    };
  return bindToView(
    watch,
    el("table", { id: "ledger" }),
    breakdownOf,
    ({ sides, scoring, trend }) => {
      const lines = /** @type {(keyof Account)[]} */ (Object.keys(HEADINGS)).filter(
        (line) => line !== "captures" || scoring === "territory",
      );
      const headings = COLORS.map((color) => el("th", { scope: "col" }, colorName(color)));
      const rows = lines.map((line) => {
        const cells = COLORS.map((color) => {
          if (line === "komi" && color === "black") return el("td", "");
          const swatch = el("i", line === "total" ? "" : `${color} ${line}`);
          return el("td", "", String(sides[color][line]), swatch);
        });
        return el("tr", "", el("th", { scope: "row" }, t(HEADINGS[line])), ...cells);
      });
      return [el("tr", "", el("td", { id: "trend" }, trend), ...headings), ...rows];
    },
  );
}

/**
 * Creates the line of text that says how much territory the last move gained.
 * @param {Watch} watch
 */
export function createChangeLine(watch) {
  const line = el("p", { id: "change" });
  watch((view) => {
    line.hidden = !effectiveSettings().change_line || Boolean(view.count);
    if (view.is_map_current) setText(line, describeChange(view));
  });
  return line;
}

/** @param {View} view */
function describeChange({ change, last_move, map_source, outcome, recorded_outcome }) {
  if (outcome || recorded_outcome || !last_move || map_source !== "reading") return "";
  if (!change) return t("change-none");
  const { gainer, points, zone, is_local } = change;
  const key = is_local ? "change-gain" : "change-spread";
  return t(key, { color: colorName(gainer), points, zone: t(`zone-${zone}`) });
}
