/**
 * Seats as the forms see them: one opponent, and the colour that the user takes.
 * @import { ByColor, Color, Level, Seat, Settings } from "../types/ipc"
 */

/** @typedef {Exclude<Seat["kind"], "computer"> | Level} Opponent */

/** @type {readonly Opponent[]} */
export const OPPONENTS = [
  "classic-easy",
  "classic-medium",
  "classic-hard",
  "network",
  "engine",
  "person",
];

/**
 * A network or an engine can be chosen once the user has set one up.
 * @param {Opponent} opponent
 * @param {Settings} settings
 */
export function isAvailable(opponent, { network_file, engine_program }) {
  return opponent === "network" ? !!network_file : opponent !== "engine" || !!engine_program;
}

/**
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
 * @param {ByColor<Seat>} seats
 * @returns {{ opponent: Opponent, mine: Color }}
 */
export function choicesOf(seats) {
  const mine = seats.black.kind === "person" ? "black" : "white";
  const other = mine === "black" ? seats.white : seats.black;
  return { opponent: other.kind === "computer" ? other.level : other.kind, mine };
}
