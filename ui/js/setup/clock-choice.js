/**
 * Creates the fields of the new game dialog that set the clock.
 * @import { TimeControl } from "../../types/ipc"
 */

import { el, setText } from "../dom.js";
import { t } from "../i18n.js";
import { field, select } from "../widgets.js";

/**
 * Gives each number field's limits and default. The main time is in minutes, and other times are in
 * seconds.
 */
const CLOCK_NUMBER_FIELDS = {
  main: { min: 0, max: 999, step: "any", value: 10 },
  increment: { min: 0, max: 3600, value: 10 },
  period: { min: 1, max: 3600, value: 30 },
  periods: { min: 1, max: 99, value: 3 },
  moves: { min: 1, max: 99, value: 5 },
};

/** @type {Record<TimeControl["kind"] | "none", (keyof typeof CLOCK_NUMBER_FIELDS)[]>} */
const FIELDS_BY_CLOCK_KIND = {
  none: [],
  absolute: ["main"],
  fischer: ["main", "increment"],
  byo_yomi: ["main", "period", "periods"],
  canadian: ["main", "period", "moves"],
};

/** @param {string} name */
const fieldUnitScale = (name) => (name === "main" ? 60 : 1);

/** @param {TimeControl | null} clock */
export function createClockChoice(clock) {
  const kinds = /** @type {(keyof typeof FIELDS_BY_CLOCK_KIND)[]} */ (
    Object.keys(FIELDS_BY_CLOCK_KIND)
  );
  const choice = select(
    { name: "clock", value: clock?.kind ?? "none", onchange: show },
    kinds.map((name) => [name, t(`clock-${name}`)]),
  );
  const kind = () => kinds[choice.selectedIndex];
  const help = el("small", { id: "clock-help" });
  const rows = /** @type {(keyof typeof CLOCK_NUMBER_FIELDS)[]} */ (
    Object.keys(CLOCK_NUMBER_FIELDS)
  ).map((name) => {
    const input = el("input", {
      type: "number",
      name,
      required: true,
      ...CLOCK_NUMBER_FIELDS[name],
    });
    const given = Object.entries(clock ?? {}).find(([key]) => key === name);
    if (given) input.valueAsNumber = Number(given[1]) / fieldUnitScale(name);
    return { name, input, row: field(t(`clock-${name}`), input) };
  });

  function show() {
    const chosen = kind();
    for (const { name, input, row } of rows)
      row.hidden = input.disabled = !FIELDS_BY_CLOCK_KIND[chosen].includes(name);
    setText(help, chosen === "none" ? "" : t(`clock-${chosen}_help`));
  }
  show();

  /** @returns {TimeControl | null} */
  function read() {
    const numbers = rows
      .filter(({ input }) => !input.disabled)
      .map(({ name, input }) => [
        name,
        input.validity.valid ? Math.round(input.valueAsNumber * fieldUnitScale(name)) : 0,
      ]);
    return kind() === "none" ? null : { kind: kind(), ...Object.fromEntries(numbers) };
  }
  return { elements: [field(t("clock-title"), choice), help, ...rows.map(({ row }) => row)], read };
}
