/**
 * Shows the estimated score as a headline, a bar and a table. All the numbers come from Rust's
 * score breakdown.
 * @import { SideScore, Color, View } from "../../types/ipc"
 * @import { Key } from "../i18n.js"
 * @import { Watch } from "../state.js"
 */

import { bindToView, el, setText } from "../dom.js";
import { progressLines, statusLine } from "../feedback/status.js";
import { t } from "../i18n.js";
import { effectiveSettings } from "../visibility.js";
import { COLORS, colorName, describeStanding, isAboutEven } from "../words.js";

/** @typedef {Exclude<keyof SideScore, "total">} Line */

/**
 * Lists the bar's segments, from its outer ends toward the middle.
 * @type {Line[]}
 */
const SCORE_BAR_SEGMENTS = ["komi", "captures", "sure", "loose", "expected"];
/** @type {Record<keyof SideScore, Key>} */
const HEADINGS = {
  sure: "breakdown-sure",
  loose: "breakdown-loose",
  captures: "breakdown-captures",
  expected: "breakdown-expected",
  komi: "breakdown-komi",
  total: "count-total",
};

/** @param {View} view */
function showsScoreEstimate(view) {
  // The estimate is hidden once there is a result or a count, whose numbers it could contradict.
  const hasEnded = view.outcome ?? view.recorded_outcome;
  return effectiveSettings().situation_bar && !hasEnded && !view.count && view.phase !== "counting";
}

/** @param {Watch} watch */
export function createScoreHeadlineAndBar(watch) {
  const lead = el("b", { id: "lead" });
  const turn = el("small", { id: "turn" });
  const passed = el("b", { id: "passed" });
  const totals = { black: el("b", { id: "black-points" }), white: el("b", { id: "white-points" }) };
  /** @type {(color: Color) => HTMLElement[]} */
  const side = (color) => SCORE_BAR_SEGMENTS.map((line) => el("i", `${color} ${line}`));
  const shares = { black: side("black"), white: side("white") };
  const open = el("i", "open");
  const track = el("span", { id: "shares" }, ...shares.black, open, ...[...shares.white].reverse());
  const bar = el("div", { id: "bar" }, totals.black, track, totals.white);
  const element = el("div", { id: "situation" }, el("p", "", lead, passed, turn), bar);

  watch((view) => {
    element.hidden = Boolean(view.practice || view.room?.invitation) || view.phase === "finished";
    const isCounted = view.count?.outcome && view.map;
    const tellsLead =
      isCounted || (effectiveSettings().situation_bar && view.map?.source !== "blank");
    setText(lead, tellsLead ? describeStanding(view) : statusLine(view));
    const tellsTurn = tellsLead && view.phase !== "studying";
    setText(turn, [...(tellsTurn ? [statusLine(view)] : []), ...progressLines(view)].join("\n"));
    const { last_move } = view;
    passed.hidden = !last_move || Boolean(last_move.point) || view.phase !== "playing";
    turn.hidden = !passed.hidden;
    if (last_move) setText(passed, t("status-passed", { color: colorName(last_move.color) }));
    bar.hidden = !showsScoreEstimate(view);
    if (bar.hidden || !view.map) return;

    const { sides, unclaimed } = view.map;
    for (const color of COLORS) {
      setText(totals[color], String(sides[color].total));
      SCORE_BAR_SEGMENTS.forEach((line, index) =>
        setSegmentPoints(shares[color][index], sides[color][line]),
      );
    }
    // The bar stands for all the points on the board, so the unclaimed ones fill its middle.
    setSegmentPoints(open, unclaimed);
  });
  return element;
}

/** @type {(share: HTMLElement, points: number) => unknown} */
const setSegmentPoints = (share, points) => (share.style.flexGrow = String(Math.max(points, 0)));

/** @param {View} view */
function describeWinProbability(view) {
  if (!view.map?.land) return "";
  const { black_win } = view.map.estimate;
  const percent = Math.min(Math.round(50 + 100 * Math.abs(black_win - 0.5)), 99);
  if (view.count?.outcome || isAboutEven(view) || percent === 50) return "";
  return t("situation-trend", { color: colorName(black_win > 0.5 ? "black" : "white"), percent });
}

/** @param {Watch} watch */
export function createScoreBreakdownTable(watch) {
  /** @param {View} view */
  const breakdownOf = (view) =>
    showsScoreEstimate(view) &&
    !view.practice &&
    view.map && {
      sides: view.map.sides,
      countsCaptures: view.map.counts_captures,
      trend: describeWinProbability(view),
    };
  return bindToView(
    watch,
    el("table", { id: "breakdown" }),
    breakdownOf,
    ({ sides, countsCaptures, trend }) => {
      const lines = /** @type {(keyof SideScore)[]} */ (Object.keys(HEADINGS)).filter(
        (line) => line !== "captures" || countsCaptures,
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
export function createTerritoryChangeText(watch) {
  const line = el("p", { id: "change" });
  watch((view) => {
    line.hidden = !effectiveSettings().change_line || Boolean(view.count);
    if (view.map?.is_final) setText(line, describeChange(view));
  });
  return line;
}

/** @param {View} view */
function describeChange({ map, last_move, outcome, recorded_outcome }) {
  if (outcome || recorded_outcome || !last_move || map?.source !== "network") return "";
  if (!map.change) return t("change-none");
  const { gainer, points, zone, is_local } = map.change;
  const key = is_local ? "change-gain" : "change-spread";
  return t(key, { color: colorName(gainer), points, zone: t(`zone-${zone}`) });
}
