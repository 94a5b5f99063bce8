/**
 * Names the rule sets, and creates the selects that choose one.
 * @import { Rules } from "../../types/ipc"
 * @import { Key } from "../i18n.js"
 */

import { t } from "../i18n.js";
import { button, select } from "../widgets.js";

/** @type {Record<Rules, Key | undefined>} */
const RULES_MESSAGE_KEYS = {
  chinese: "rules-chinese",
  japanese: "rules-japanese",
  korean: "rules-korean",
  aga: "rules-aga",
  "new-zealand": "rules-new_zealand",
  ing: "rules-ing",
  "tromp-taylor": "rules-tromp_taylor",
};
const BASIC_RULES = ["chinese", "japanese"];

/** @param {Rules} rules */
export const rulesName = (rules) => t(RULES_MESSAGE_KEYS[rules] ?? "rules-custom");

/** @type {(ids: Rules[]) => [string, string][]} */
const choices = (ids) => ids.map((id) => [id, rulesName(id)]);

/** @param {{ value: Rules } & Record<string, unknown>} properties */
export const rulesChoice = (properties) =>
  select(properties, choices([...new Set([...Object.keys(RULES_MESSAGE_KEYS), properties.value])]));

/**
 * Creates a select with only the Chinese and Japanese rules, and a button that adds the other rule
 * sets to it.
 * @param {{ value: Rules } & Record<string, unknown>} properties
 */
export function shortRulesChoice(properties) {
  if (!BASIC_RULES.includes(properties.value))
    return { choice: rulesChoice(properties), more: null };
  const choice = select(properties, choices(BASIC_RULES));
  function onclick() {
    const others = choices(
      Object.keys(RULES_MESSAGE_KEYS).filter((id) => !BASIC_RULES.includes(id)),
    );
    choice.append(...others.map(([id, name]) => new Option(name, id)));
    more.remove();
    choice.focus();
  }
  const more = button({ id: "other-rules", className: "plain", onclick }, t("rules-others"));
  return { choice, more };
}
