/**
 * Turns the codes and numbers that Rust sends into text in the user's language.
 * @import { ByColor, Color, Level, Notice, Outcome, SessionError, Rank, RankRange, Seat } from "../types/ipc"
 * @import { Tally, View, Warning } from "../types/ipc"
 */

import { characterOf, parseRank } from "./characters.js";
import { language, t } from "./i18n.js";

/** @type {readonly Color[]} */
export const COLORS = ["black", "white"];

/** @param {Color} color */
export const colorName = (color) => t(`color-${color}`);

/** @type {(color: Color) => Color} */
export const otherColor = (color) => (color === "black" ? "white" : "black");

/**
 * Returns the user's colour, or null if both sides or neither are played on this screen.
 * @param {View} view
 */
export function ownColor({ players }) {
  const own = COLORS.filter((color) => players[color].seat.kind === "person");
  return own.length === 1 ? own[0] : null;
}

/**
 * @param {View} view
 * @param {Color} color
 */
export function playerName(view, color) {
  const { name, seat } = view.players[color];
  return seatName(seat, name) ?? (ownColor(view) ? t("player-you") : colorName(color));
}

/**
 * Returns the name to show for a side, or null for a person who has no name.
 * @param {Seat} seat
 * @param {string | null} name The player's name in the game record.
 */
export function seatName(seat, name) {
  if (seat.kind === "computer") return levelName(seat.level);
  if (seat.kind === "remote") return name ?? t("setup-friend");
  return seat.kind === "person" ? name : t(`seat-${seat.kind}`);
}

/**
 * Returns a player's name, or a default for the device's first player, who starts without one.
 * @param {{ name: string }} player
 */
export const nameOf = ({ name }) => name || t("player-unnamed");

/** @type {(players: { id: string, name: string }[]) => [value: string, label: string][]} */
export const playerOptions = (players) => players.map((player) => [player.id, nameOf(player)]);

/**
 * Writes a date in the user's language. A record may give a range or only a year, and that stays as
 * it is.
 * @param {string} day
 */
export function describeDay(day) {
  const date = new Date(`${day}T12:00Z`);
  if (date.toJSON()?.slice(0, 10) !== day) return day;
  return date.toLocaleDateString(language.tag, { dateStyle: "medium", timeZone: "UTC" });
}

/** @param {Level} level */
export function levelName(level) {
  const character = characterOf(level);
  if (level === "max") return t("level-max");
  if (character) return t(`character-${character}`);
  const classic = /** @type {"classic-easy" | "classic-medium" | "classic-hard"} */ (level);
  return t(`level-${classic}`);
}

/** @param {Rank} rank */
export const describeRank = (rank) => t(`rank-${rank.grade}`, rank);

/**
 * @param {Level} level
 * @param {Rank} [rank] The level's rank, if the level is not named after one.
 */
export const levelWithRank = (level, rank = parseRank(level)) =>
  rank
    ? t("level-with_rank", { level: levelName(level), rank: describeRank(rank) })
    : levelName(level);

/** @param {RankRange} range */
export const describeRange = ({ rank, weakest, strongest }) =>
  t("rank-range", {
    rank: describeRank(rank),
    weakest: describeRank(weakest),
    strongest: describeRank(strongest),
  });

/**
 * Rounds to half points, and writes the number with a plus or a minus sign.
 * @param {number} points
 */
export function formatSignedPoints(points) {
  const halves = Math.round(points * 2) / 2;
  return `${halves < 0 ? "−" : "+"}${Math.abs(halves)}`;
}

/** @param {Outcome} outcome */
export function describeOutcome(outcome) {
  if (outcome.kind !== "win") return t(`outcome-${outcome.kind}`);
  return t(`outcome-${outcome.margin.by}`, { ...outcome.margin, color: colorName(outcome.winner) });
}

/**
 * Tells whether this game's count is given in stones (子), each of which is worth two points.
 * @param {View} view
 */
export const isInStones = ({ rules }) =>
  t("language-counts_in_stones") === "yes" && rules === "chinese";

/**
 * Describes the outcome of the game on the board, and says "You win" if the user has won.
 * @param {View} view
 * @param {Outcome} outcome
 */
export function describeResult(view, outcome) {
  if (outcome.kind !== "win") return describeOutcome(outcome);
  const { winner, margin } = outcome;
  const isOwn = winner === ownColor(view);
  const { name, seat } = view.players[winner];
  const color = seatName(seat, name) ?? colorName(winner);
  if (margin.by === "points" && isInStones(view)) {
    return t(isOwn ? "won-stones" : "outcome-stones", {
      color,
      stones: formatWithQuarters(margin.points / 2),
    });
  }
  return t(isOwn ? `won-${margin.by}` : `outcome-${margin.by}`, { ...margin, color });
}

/**
 * Returns Black's lead as the difference of the two totals on screen, so that the user can check it.
 * @param {View} view
 */
export const blackLead = ({ map }) => (map ? map.sides.black.total - map.sides.white.total : 0);

/**
 * Tells whether the lead is under one point, which is less than an estimate can resolve. Once all
 * the land is sure, half a point is a lead.
 * @param {View} view
 */
export function isAboutEven(view) {
  const isSettled =
    view.map?.unclaimed === 0 &&
    Object.values(view.map.sides).every(({ loose, expected }) => !loose && !expected);
  return Math.abs(blackLead(view)) < (isSettled ? 0.25 : 1);
}

/**
 * Describes how the game stands, by its result or its count if it has one, and else by the estimate.
 * @param {View} view
 */
export function describeStanding(view) {
  const outcome = view.outcome ?? view.count?.outcome;
  if (outcome) return describeResult(view, outcome);
  return view.recorded_outcome ? describeOutcome(view.recorded_outcome) : describeLead(view);
}

/** @param {View} view */
export function describeLead(view) {
  if (!view.map?.land) return t("situation-no_land");
  if (isAboutEven(view)) return t("situation-even");
  const leader = blackLead(view) > 0 ? "black" : "white";
  const key = leader === ownColor(view) ? "situation-your_lead" : "situation-lead";
  return t(key, { color: colorName(leader), points: Math.abs(blackLead(view)) });
}

/**
 * Describes an area count the Chinese way: Black's share of the board, the komi and the margin, all
 * in stones (子).
 * @param {View} view
 * @param {ByColor<Tally>} tallies
 */
export function describeChineseCount({ size }, { black, white }) {
  const lead = black.total - white.total;
  const compensation = white.komi + white.handicap;
  const stones = formatWithQuarters(Math.abs(lead) / 2);
  const result = t(`count-${lead > 0 ? "black" : "white"}_wins_stones`, { stones });
  return t("count-in_stones", {
    black: formatWithQuarters((size.columns * size.rows + lead + compensation) / 2),
    komi: formatWithQuarters(compensation / 2),
    result: lead === 0 ? t("outcome-draw") : result,
  });
}

/**
 * Writes a number with ¼, ½ or ¾ in place of its decimals.
 * @param {number} value
 */
function formatWithQuarters(value) {
  const whole = Math.floor(Math.abs(value));
  const fraction = ["", "¼", "½", "¾"][(Math.abs(value) - whole) * 4];
  return fraction ? `${value < 0 ? "-" : ""}${whole || ""}${fraction}` : String(value);
}

/**
 * Tells an error that Rust has reported from an exception in the front end.
 * @param {unknown} error
 * @returns {error is SessionError}
 */
export function isSessionError(error) {
  return (
    typeof error === "object" && error !== null && !(error instanceof Error) && "code" in error
  );
}

/** @param {unknown} error */
export function describeError(error) {
  if (!isSessionError(error)) return t("problem-unexpected", { cause: error });
  if (error.code === "illegal_move") return t(`illegal-${error.reason}`);
  if (error.code === "cannot_save") return t(`fault-${error.fault.code}`, error.fault);
  if (error.code === "breaks_move") {
    return t("problem-breaks_move", { ...error, reason: t(`illegal-${error.reason}`) });
  }
  return t(`problem-${error.code}`, { ...error, cause: describeCause(error) });
}

/**
 * @param {import("../types/ipc").GtpError} error
 * @returns {string}
 */
function describeEngineError(error) {
  if (error.code !== "complained") return t(`engine-${error.code}`, error);
  return t("engine-complained", { failure: describeEngineError(error.failure), text: error.text });
}

/** @param {SessionError} problem */
function describeCause(problem) {
  switch (problem.code) {
    case "cannot_open": {
      const isTooLarge = ["file_too_large", "too_many_nodes"].includes(problem.cause.code);
      const cause = t(`read-${problem.cause.code}`, problem.cause);
      return isTooLarge ? `${cause} ${t("problem-try_import")}` : cause;
    }
    case "cannot_scan":
      return t(`picture-${problem.cause.code}`, problem.cause);
    case "cannot_load_network":
      return t(`network-${problem.cause.code}`, problem.cause);
    case "transformer_unusable":
      return t(`transformer-${problem.cause}`);
    case "cannot_open_homework":
      return t(`homework_fault-${problem.cause}`);
    case "cannot_restore":
      return t(`restore-${problem.cause}`);
    case "engine_failed":
      return describeEngineError(problem.cause);
    default:
      return "cause" in problem && problem.cause;
  }
}

/** @param {Notice} notice */
export function describeNotice(notice) {
  if (notice.code === "failed") return describeError(notice.problem);
  if (notice.code === "opponent_replaced" || notice.code === "analyst_replaced") {
    return t(`notice-${notice.code}`, { problem: describeError(notice.problem) });
  }
  const warnings = notice.code === "opened_with_warnings" ? notice.warnings : [];
  return [t(`notice-${notice.code}`, notice), ...warnings.map(describeWarning)].join("\n");
}

/** @param {Warning} warning */
export function describeWarning(warning) {
  const reason = "reason" in warning && t(`illegal-${warning.reason}`);
  return t(`warning-${warning.code}`, { ...warning, reason });
}
