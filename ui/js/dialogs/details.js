/**
 * Game information: names, date, result, rules and komi.
 * @import { Details, Ruleset } from "../../types/ipc"
 */

import { create, one, translated } from "../dom.js";
import { send, view } from "../state.js";
import { openDialog } from "./modal.js";

/** @type {(keyof Details)[]} */
const TEXTS = [
  "name",
  "black",
  "black_rank",
  "white",
  "white_rank",
  "event",
  "place",
  "date",
  "result",
];

const dialog = one("#details", HTMLDialogElement);
const form = one("#details-form", HTMLFormElement);

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(`game_${name}`));

export function mountDetails() {
  const rows = TEXTS.map((name) => {
    const input = create("input", { type: "text", name: `game_${name}`, autocomplete: "off" });
    return create("label", { className: "row" }, translated("span", `details.${name}`), input);
  });
  one("#details-fields").prepend(...rows);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const details = { ...view.details };
    TEXTS.forEach((name) => (details[name] = field(name).value));
    const ruleset = /** @type {Ruleset} */ (field("rules").value);
    await send({
      type: "edit",
      edit: { kind: "details", details, ruleset, komi: field("komi").valueAsNumber },
    });
    dialog.close();
  });
}

export function showDetails() {
  TEXTS.forEach((name) => (field(name).value = view.details[name]));
  field("rules").value = view.rules.ruleset;
  field("komi").value = String(view.rules.komi);
  openDialog(dialog);
}
