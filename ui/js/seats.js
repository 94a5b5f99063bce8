/**
 * Converts between a game's two seats and the forms' choices: an opponent and the user's colour.
 * @import { ByColor, Color, Level, Seat, Settings } from "../types/ipc"
 */

import { el } from "./dom.js";
import { t } from "./i18n.js";
import { device } from "./state.js";
import { levelWithRank } from "./words.js";

/** @typedef {Exclude<Seat["kind"], "computer" | "remote"> | Level} Opponent */

/**
 * Returns the rank that a computer level plays at. The teacher, the first-day opponent and the
 * strongest play have none.
 * @param {Level} level
 */
export const rankOf = (level) =>
  [...device.ladder, ...device.classic_levels].find((info) => info.level === level)?.rank ??
  undefined;

/** @param {Level} level */
export const describeLevel = (level) => levelWithRank(level, rankOf(level));

/**
 * Creates the options of an opponent select: the computer's levels, then the user's own network and
 * GTP engine.
 * @param {Settings} settings
 */
export function computerOptions({ network_file, engine_program }) {
  /** @param {Level} level */
  const option = (level) => el("option", { value: level }, describeLevel(level));
  const ladder = device.ladder.map(({ level }) => level);
  const others = device.classic_levels.map(({ level }) => level);
  const network = el("option", { value: "network", disabled: !network_file }, t("seat-network"));
  const engine = el("option", { value: "engine", disabled: !engine_program }, t("seat-engine"));
  const rest = el(
    "optgroup",
    { label: t("setup-other_opponents") },
    ...others.map(option),
    network,
    !device.is_phone && engine,
  );
  return [option("teacher"), ...ladder.map(option), rest];
}

/**
 * Returns the seats of a game in which the user plays one colour against the opponent.
 * @param {Opponent} opponent
 * @param {Color} mine
 * @returns {ByColor<Seat>}
 */
export function seatsFor(opponent, mine) {
  /** @type {Seat} */
  const person = { kind: "person" };
  /** @type {Seat} */
  const other =
    opponent === "person" || opponent === "network" || opponent === "engine"
      ? { kind: opponent }
      : { kind: "computer", level: opponent };
  return mine === "black" ? { black: person, white: other } : { black: other, white: person };
}

/**
 * Returns the opponent and the user's colour in a pair of seats.
 * @param {ByColor<Seat>} seats
 * @returns {{ opponent: Opponent, mine: Color }}
 */
export function opponentAndOwnColor(seats) {
  const mine = seats.black.kind === "person" ? "black" : "white";
  const other = mine === "black" ? seats.white : seats.black;
  return { opponent: other.kind === "computer" ? other.level : other.kind, mine };
}
