/**
 * Seats as the forms see them: one opponent, and the colour that the user takes.
 * @import { ByColor, Color, Level, Seat } from "../types/ipc"
 */

/** @typedef {"person" | Level} Opponent */

/** @type {readonly Opponent[]} */
export const OPPONENTS = ["classic-easy", "classic-medium", "classic-hard", "person"];

/**
 * @param {Opponent} opponent
 * @param {Color} mine
 * @returns {ByColor<Seat>}
 */
export function seatsFor(opponent, mine) {
  /** @type {Seat} */
  const person = { kind: "person" };
  /** @type {Seat} */
  const other = opponent === "person" ? person : { kind: "computer", level: opponent };
  return mine === "black" ? { black: person, white: other } : { black: other, white: person };
}

/**
 * @param {ByColor<Seat>} seats
 * @returns {{ opponent: Opponent, mine: Color }}
 */
export function choicesOf(seats) {
  const mine = seats.black.kind === "person" ? "black" : "white";
  const other = mine === "black" ? seats.white : seats.black;
  return { opponent: other.kind === "computer" ? other.level : "person", mine };
}
