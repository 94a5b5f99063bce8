/**
 * Shows the notices that Rust sends, such as a failed save or an opened file's warnings.
 * @import { View } from "../../types/ipc"
 */

import { createRenderer, el } from "../dom.js";
import { encodingChoice } from "../games/encoding.js";
import { t } from "../i18n.js";
import { clearError, closeAction, createNotice, noticeTray } from "../notices.js";
import { rulesChoice } from "../setup/rules-choice.js";
import { notices, send, view } from "../state.js";
import { field } from "../widgets.js";
import { describeNotice } from "../words.js";

const element = el("div", "");
noticeTray.prepend(element);

/** @type {(shown: { fault: string, text: string, encoding?: string, rules?: string }) => void} */
const show = createRenderer(element, ({ fault, text, encoding, rules }) => {
  const dismiss = closeAction(() => send({ type: "dismiss_notices" }));
  const message = createNotice("", text, dismiss);
  if (encoding) message.append(encodingChoice(encoding));
  if (rules) message.append(replacementRulesField(rules));
  return [fault && createNotice("bad", fault), text && message];
});

/**
 * @param {View} view
 * @param {View} previous
 */
export function clearErrorOfLastGame(view, previous) {
  if (view.game_number !== previous.game_number) clearError();
}

export function showNotices() {
  const { list, save_fault } = notices;
  const { opened, rules } = view;
  const warnings = list.flatMap((entry) => ("warnings" in entry ? entry.warnings : []));
  const isGarbled = warnings.some(({ code }) =>
    ["guessed_encoding", "damaged_text"].includes(code),
  );
  show({
    fault: save_fault ? t(`fault-${save_fault.code}`, save_fault) : "",
    text: list.map(describeNotice).join("\n\n"),
    encoding: isGarbled ? opened?.encoding : undefined,
    rules: warnings.some(({ code }) => code === "nearest_rules") ? rules : undefined,
  });
}

/**
 * Lets the user choose the rules of a record whose file names rules that Dipan does not know.
 * @param {string} value The known rules that are being used for now.
 */
function replacementRulesField(value) {
  function applyChosenRules() {
    const { details, komi } = view;
    return send({
      type: "edit",
      edit: { kind: "details", details, rules: choice.value, komi },
    });
  }
  const choice = rulesChoice({ id: "other-rules-choice", value, onchange: applyChosenRules });
  return field(t("rules-keep"), choice);
}
