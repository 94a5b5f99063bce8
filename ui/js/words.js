/**
 * Puts Rust's codes and numbers into the user's language.
 * @import { Color, Level, Notice, Outcome, Problem, Rank, View, Warning } from "../types/ipc"
 */

import { t } from "./i18n.js";

/** @type {readonly Color[]} */
export const COLORS = ["black", "white"];

/** @param {Color} color */
export const colorName = (color) => t(`color.${color}`);

/**
 * @param {View} view
 * @param {Color} color
 */
export function playerName({ players }, color) {
  const { name, seat } = players[color];
  if (seat.kind === "computer") return levelName(seat.level);
  if (seat.kind === "remote") return name ?? t("setup.friend");
  if (seat.kind !== "person") return t(`seat.${seat.kind}`);
  const isAlone = COLORS.some((side) => players[side].seat.kind !== "person");
  return name ?? (isAlone ? t("player.you") : colorName(color));
}

/** @param {Level} level */
export function levelName(level) {
  const key = /** @type {import("./i18n.js").Key} */ (`level.${level}`);
  return Number(level) ? t("level.numbered", { number: level }) : t(key);
}

/** @param {Rank} rank */
export const describeRank = (rank) => t(`rank.${rank.grade}`, rank);

/** @param {number} points */
export function signed(points) {
  const halves = Math.round(points * 2) / 2;
  return `${halves < 0 ? "−" : "+"}${Math.abs(halves)}`;
}

/** @param {Outcome} outcome */
export function describeOutcome(outcome) {
  if (outcome.kind !== "win") return t(`outcome.${outcome.kind}`);
  return t(`outcome.${outcome.margin.by}`, { ...outcome.margin, color: colorName(outcome.winner) });
}

/**
 * The difference of the two totals on the bar, so that the user can check it.
 * @param {View} view
 */
export const blackLead = ({ ledger: { sides } }) => sides.black.total - sides.white.total;

/**
 * An estimate is no better than a point.
 * @param {View} view
 */
export const isAboutEven = (view) => Math.abs(blackLead(view)) < 1;

/**
 * How the game stands: by its result or its count if it has one, and else by the estimate.
 * @param {View} view
 */
export function describeStanding(view) {
  const outcome = view.outcome ?? view.count?.outcome ?? view.recorded_outcome;
  return outcome ? describeOutcome(outcome) : describeLead(view);
}

/** @param {View} view */
export function describeLead(view) {
  if (!view.land) return t("situation.no_land");
  if (isAboutEven(view)) return t("situation.even");
  const [leader, other] = blackLead(view) > 0 ? COLORS : [...COLORS].reverse();
  const isUser = (/** @type {Color} */ color) => view.players[color].seat.kind === "person";
  const key = isUser(leader) && !isUser(other) ? "situation.your_lead" : "situation.lead";
  return t(key, { color: colorName(leader), points: Math.abs(blackLead(view)) });
}

/**
 * Gives an area count in 子: Black's half of the board against the komi, all halved.
 * @param {View} view
 * @param {NonNullable<View["count"]>} count
 */
export function describeInStones({ size }, { tallies: { black, white } }) {
  const [lead, compensation] = [black.total - white.total, white.komi + white.handicap];
  const stones = quarters(Math.abs(lead) / 2);
  const result = t(`count.${lead > 0 ? "black" : "white"}_wins_stones`, { stones });
  return t("count.in_stones", {
    black: quarters((size.columns * size.rows + lead + compensation) / 2),
    komi: quarters(compensation / 2),
    result: lead === 0 ? t("outcome.draw") : result,
  });
}

/** @param {number} value */
function quarters(value) {
  const whole = Math.floor(Math.abs(value));
  const fraction = ["", "¼", "½", "¾"][(Math.abs(value) - whole) * 4];
  return fraction ? `${value < 0 ? "-" : ""}${whole || ""}${fraction}` : String(value);
}

/**
 * @param {unknown} error
 * @returns {error is Problem}
 */
export function isProblem(error) {
  return (
    typeof error === "object" && error !== null && !(error instanceof Error) && "code" in error
  );
}

/** @param {unknown} error */
export function describeProblem(error) {
  if (!isProblem(error)) return t("problem.unexpected", { cause: error });
  if (error.code === "illegal_move") return t(`illegal.${error.reason}`);
  if (error.code === "cannot_save") return t(`fault.${error.fault.code}`, error.fault);
  if (error.code === "breaks_move") {
    return t("problem.breaks_move", { ...error, reason: t(`illegal.${error.reason}`) });
  }
  return t(`problem.${error.code}`, { ...error, cause: describeCause(error) });
}

/** @param {Problem} problem */
function describeCause(problem) {
  switch (problem.code) {
    case "cannot_open":
      return t(`read.${problem.cause.code}`, problem.cause);
    case "cannot_load_network":
      return t(`network.${problem.cause.code}`, problem.cause);
    case "engine_failed":
      return t(`engine.${problem.cause.code}`, problem.cause);
    default:
      return "cause" in problem && problem.cause;
  }
}

/** @param {Notice} notice */
export function describeNotice(notice) {
  if (notice.code === "failed") return describeProblem(notice.problem);
  if (notice.code === "opponent_replaced" || notice.code === "analyst_replaced") {
    return t(`notice.${notice.code}`, { problem: describeProblem(notice.problem) });
  }
  const warnings = notice.code === "opened_with_warnings" ? notice.warnings : [];
  return [t(`notice.${notice.code}`, notice), ...warnings.map(describeWarning)].join("\n");
}

/** @param {Warning} warning */
function describeWarning(warning) {
  const reason = "reason" in warning && t(`illegal.${warning.reason}`);
  return t(`warning.${warning.code}`, { ...warning, reason });
}
