/**
 * Shows the dialog that edits a game's information: names, date, result, rules and komi.
 * @import { Details, Outcome } from "../../types/ipc"
 */

import { cancelButton, showDialog, submitButton } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { rulesChoice } from "../setup/rules-choice.js";
import { send, view } from "../state.js";
import { field, select, textInput } from "../widgets.js";
import { COLORS, describeOutcome } from "../words.js";
import { encodingChoice } from "./encoding.js";

/** @type {(keyof Details)[]} */
const PLAYER_FIELDS = ["black", "black_rank", "white", "white_rank"];
/** @type {(keyof Details)[]} */
const EVENT_FIELDS = ["name", "event", "place"];
const SGF_LETTER_BY_WIN_REASON = /** @type {const} */ ({
  resignation: "R",
  time: "T",
  unknown: "",
});

/** @param {boolean} [endsRecording] */
export function showGameDetailsDialog(endsRecording = false) {
  const inputs = Object.fromEntries(
    Object.entries(view.details).map(([name, value]) => [
      name,
      textInput({ name: `game_${name}`, value }),
    ]),
  );
  const rules = rulesChoice({ name: "game_rules", value: view.rules });
  const komi = el("input", {
    type: "number",
    name: "game_komi",
    step: 0.25,
    required: true,
    value: view.komi,
  });
  /** @param {keyof Details} name */
  const text = (name) => field(t(`details-${name}`), inputs[name]);
  const fields = [
    view.opened && encodingChoice(view.opened.encoding),
    ...PLAYER_FIELDS.map(text),
    textWithPicker(t("details-result"), inputs.result, resultChoice()),
    textWithPicker(t("details-date"), inputs.date, el("input", { type: "date" })),
    field(t("setup-rules"), rules),
    field(t("breakdown-komi"), komi),
    ...EVENT_FIELDS.map(text),
  ];

  async function submit() {
    const typed = Object.entries(inputs).map(([name, input]) => [name, input.value]);
    const details = { ...view.details, ...Object.fromEntries(typed) };
    const changed = rules.value === view.rules ? null : rules.value;
    await send({
      type: "edit",
      edit: { kind: "details", details, rules: changed, komi: komi.valueAsNumber },
    });
    if (endsRecording) await send({ type: "act", action: "finish_recording" });
  }

  return showDialog("details", t("details-title"), ({ watch, close }) => {
    // Choosing another encoding reloads the file, which makes the form's values stale.
    watch((view, previous) => view.game_number !== previous.game_number && close());
    const save = t(endsRecording ? "recording-finish" : "dialog-save");
    return {
      body: [el("div", "", ...fields)],
      buttons: [cancelButton(close), submitButton(save, "save-details")],
      submit,
    };
  });
}

/**
 * Creates a text field with a picker beside it that fills it in. Rust parses the text.
 * @param {string} label
 * @param {HTMLInputElement} input
 * @param {HTMLInputElement | HTMLSelectElement} picker
 */
function textWithPicker(label, input, picker) {
  input.setAttribute("aria-label", label);
  picker.setAttribute("aria-label", t("details-choose", { what: label }));
  Object.assign(picker, { name: `${input.name}_picker`, value: input.value });
  if (picker instanceof HTMLSelectElement && picker.selectedIndex < 0)
    picker.add(el("option", { hidden: true, disabled: true, selected: true }, "…"));
  picker.addEventListener("change", () => {
    input.value = picker.value;
    // A result such as `B+` still needs its margin, so the text field takes the focus.
    if (picker.value.endsWith("+")) input.focus();
  });
  return el("div", "typed", el("span", "", label), input, picker);
}

function resultChoice() {
  /** @type {[string, Outcome][]} */
  const wins = COLORS.flatMap((winner) =>
    Object.entries(SGF_LETTER_BY_WIN_REASON).map(([by, letter]) => {
      const outcome = /** @type {Outcome} */ ({ kind: "win", winner, margin: { by } });
      return /** @type {[string, Outcome]} */ ([`${winner[0].toUpperCase()}+${letter}`, outcome]);
    }),
  );
  /** @type {[string, Outcome][]} */
  const all = [...wins, ["0", { kind: "draw" }], ["Void", { kind: "no_result" }]];
  /** @type {[string, string][]} */
  const choices = all.map(([value, outcome]) => [value, describeOutcome(outcome)]);
  return select({}, [["", t("filter-unfinished")], ...choices]);
}
