/**
 * Seats as the forms see them: one opponent, and the colour that the user takes.
 * @import { ByColor, Color, Level, Seat, Settings } from "../types/ipc"
 */

import { create } from "./dom.js";
import { t } from "./i18n.js";
import { isPhone, levels } from "./state.js";
import { describeRank, levelName } from "./words.js";

/** @typedef {Exclude<Seat["kind"], "computer" | "remote"> | Level} Opponent */

/**
 * The computer's levels, and the network or engine that the user has set up, if any.
 * @param {Settings} settings
 */
export function computerOptions({ network_file, engine_program }) {
  const builtIn = levels.map(({ level, rank }) => {
    const text = t("level.with_rank", { level: levelName(level), rank: describeRank(rank) });
    return create("option", { value: level }, text);
  });
  const network = create(
    "option",
    { value: "network", disabled: !network_file },
    t("seat.network"),
  );
  const engine = create("option", { value: "engine", disabled: !engine_program }, t("seat.engine"));
  return [...builtIn, network, ...(isPhone ? [] : [engine])];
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
