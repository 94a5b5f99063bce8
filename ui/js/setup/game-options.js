/**
 * Creates the collapsed section of the new game dialog: size, rules, handicap, komi and clock.
 * @import { Setup, SetupHints } from "../../types/ipc"
 */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { field, toggleInput } from "../widgets.js";
import { createClockChoice } from "./clock-choice.js";
import { shortRulesChoice } from "./rules-choice.js";

/** @param {number} stones */
export const handicapName = (stones) =>
  [t("setup-even"), t("setup-no_komi")][stones] ?? t("setup-stones", { stones });

/**
 * @param {Setup} setup
 * @param {boolean} [hasClock]
 */
export function createGameOptions(setup, hasClock = true) {
  const [columns, rows] = /** @type {const} */ (["columns", "rows"]).map((name) =>
    el("input", { type: "number", name, min: 2, max: 25, required: true, value: setup[name] }),
  );
  const rules = shortRulesChoice({ name: "rules", value: setup.rules });
  const handicap = el("select", { name: "handicap" });
  const isFree = toggleInput({ name: "free_placement", checked: setup.free_placement });
  const komi = el("input", {
    type: "number",
    name: "komi",
    step: 0.25,
    required: true,
    value: setup.komi ?? "",
  });
  const clock = createClockChoice(setup.clock);
  /**
   * This is true until the user types a komi. Until then the komi follows the rules and the
   * handicap.
   */
  let hasUsualKomi = setup.komi === null;
  komi.addEventListener("change", () => (hasUsualKomi = komi.value === ""));

  const element = el(
    "details",
    { id: "more-choices" },
    el("summary", "", t(hasClock ? "setup-more" : "recording-terms")),
    field(t("setup-rules"), rules.choice),
    rules.more,
    field(t("setup-handicap"), handicap),
    field(t("setup-free_placement"), isFree),
    field(t("breakdown-komi"), komi),
    ...(hasClock ? clock.elements : []),
    field(t("setup-columns"), columns),
    field(t("setup-rows"), rows),
  );
  // The section opens when a field is invalid, because the browser cannot show an error on a hidden
  // field.
  element.addEventListener("invalid", () => (element.open = true), true);

  /** @type {(most: number, wanted: number) => void} */
  function setHandicapOptions(most, wanted) {
    const names = Array.from({ length: most + 1 }, (_, stones) => handicapName(stones));
    handicap.replaceChildren(...names.map((name, stones) => new Option(name, String(stones))));
    handicap.selectedIndex = Math.min(wanted, most);
  }
  setHandicapOptions(setup.handicap, setup.handicap);

  /** @param {HTMLInputElement} input */
  const lines = (input) => Math.min(Math.max(Math.trunc(input.valueAsNumber) || 0, 0), 99);

  return {
    element,
    read: () => ({
      columns: lines(columns),
      rows: lines(rows),
      rules: rules.choice.value,
      komi: hasUsualKomi ? null : komi.valueAsNumber,
      handicap: handicap.selectedIndex,
      free_placement: isFree.checked,
      clock: clock.read(),
    }),
    /** @param {string} side */
    setSide: (side) => (columns.value = rows.value = side),
    /** @param {number} stones */
    setHandicap(stones) {
      handicap.selectedIndex = stones;
      hasUsualKomi = element.open = true;
    },
    /** @type {(hints: SetupHints, isInRoom: boolean) => void} */
    show({ max_handicap, default_komi }, isInRoom) {
      setHandicapOptions(max_handicap, handicap.selectedIndex);
      isFree.disabled = handicap.selectedIndex < 2 || isInRoom;
      if (hasUsualKomi) komi.value = String(default_komi);
    },
  };
}
