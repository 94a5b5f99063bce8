/**
 * Seats as the forms see them: one opponent, and the colour that the user takes.
 * @import { ByColor, Color, Level, Seat, Settings } from "../types/ipc"
 */

import { el } from "./dom.js";
import { t } from "./i18n.js";
import { device } from "./state.js";
import { describeRank, levelName } from "./words.js";

/** @typedef {Exclude<Seat["kind"], "computer" | "remote"> | Level} Opponent */

/** @param {Level} level */
export const rankOf = (level) => device.levels.find((it) => it.level === level)?.rank;

/** @param {Level} level */
export function describeLevel(level) {
  const rank = rankOf(level);
  return t("level.with_rank", { level: levelName(level), rank: rank && describeRank(rank) });
}

/**
 * The computer's levels, and the network or engine that the user has set up, if any.
 * @param {Settings} settings
 */
export function computerOptions({ network_file, engine_program }) {
  const builtIn = device.levels.map(({ level }) =>
    el("option", { value: level }, describeLevel(level)),
  );
  const network = el("option", { value: "network", disabled: !network_file }, t("seat.network"));
  const engine = el("option", { value: "engine", disabled: !engine_program }, t("seat.engine"));
  return [...builtIn, network, ...(device.is_phone ? [] : [engine])];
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
