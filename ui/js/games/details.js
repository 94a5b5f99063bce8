/**
 * Game information: names, date, result, rules and komi.
 * @import { Details, Ruleset } from "../../types/ipc"
 */

import { el } from "../dom.js";
import { cancelButton, showDialog, submitButton } from "../frame/dialog.js";
import { t } from "../i18n.js";
import { rulesChoice } from "../play/terms-choice.js";
import { send, view } from "../state.js";
import { field, textInput } from "../widgets.js";
import { encodingChoice } from "./encoding.js";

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

export function showDetails() {
  const inputs = TEXTS.map((name) =>
    textInput({ name: `game_${name}`, value: view.details[name] }),
  );
  const rules = rulesChoice({ name: "game_rules", value: view.rules.ruleset });
  const komi = el("input", {
    type: "number",
    name: "game_komi",
    step: 0.25,
    required: true,
    value: view.rules.komi,
  });
  const fields = [
    view.opened && encodingChoice(view.opened.encoding),
    ...TEXTS.map((name, index) => field(t(`details.${name}`), inputs[index])),
    field(t("setup.rules"), rules),
    field(t("ledger.komi"), komi),
  ];

  function submit() {
    const details = { ...view.details };
    TEXTS.forEach((name, index) => (details[name] = inputs[index].value));
    const ruleset = /** @type {Ruleset} */ (rules.value);
    return send({
      type: "edit",
      edit: { kind: "details", details, ruleset, komi: komi.valueAsNumber },
    });
  }

  return showDialog("details", t("details.title"), ({ watch, close }) => {
    // Another encoding reads the file again.
    watch((view, previous) => view.game_number !== previous.game_number && close());
    return {
      body: [el("div", "", ...fields)],
      buttons: [cancelButton(close), submitButton(t("dialog.save"), "save-details")],
      submit,
    };
  });
}
