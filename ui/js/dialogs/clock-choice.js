/**
 * The part of the chooser that sets the clock.
 * @import { TimeControl } from "../../types/ipc"
 */

import { one } from "../dom.js";

/** @type {Record<string, string[]>} */
const FIELDS = {
  "": [],
  absolute: ["main"],
  fischer: ["main", "increment"],
  byo_yomi: ["main", "period", "periods"],
  canadian: ["main", "period", "moves"],
};

const kind = one("[name=clock]", HTMLSelectElement);
/** @param {string} name */
const field = (name) => one(`#new-game [name=${name}]`, HTMLInputElement);
/** The main time is asked for in minutes, and all else in seconds. */
const unit = (/** @type {string} */ name) => (name === "main" ? 60 : 1);

/** @param {TimeControl | null} clock */
export function fillClock(clock) {
  const { kind: chosen, ...numbers } = clock ?? { kind: "" };
  kind.value = chosen;
  Object.entries(numbers).forEach(
    ([name, value]) => (field(name).valueAsNumber = value / unit(name)),
  );
}

export function showClock() {
  for (const name of Object.values(FIELDS).flat()) {
    field(name).disabled = !FIELDS[kind.value].includes(name);
    field(name).closest("label")?.toggleAttribute("hidden", field(name).disabled);
  }
}

/** @returns {TimeControl | null} */
export function readClock() {
  /** @param {string} name */
  const number = (name) =>
    field(name).validity.valid ? Math.round(field(name).valueAsNumber * unit(name)) : 0;
  const numbers = Object.fromEntries(FIELDS[kind.value].map((name) => [name, number(name)]));
  return kind.value ? /** @type {TimeControl} */ ({ kind: kind.value, ...numbers }) : null;
}
