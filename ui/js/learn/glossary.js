/** Shows the dialog that explains Go's words. */

import { showDialog } from "../dialog.js";
import { el } from "../dom.js";
import { language, t } from "../i18n.js";
import { titleBlock } from "../widgets.js";

const WORDS = /** @type {const} */ ([
  "atari",
  "base",
  "cut",
  "dead",
  "empty_triangle",
  "eye",
  "handicap",
  "joseki",
  "ko",
  "ko_threat",
  "komi",
  "ladder",
  "land",
  "liberty",
  "race",
  "rank",
  "seki",
  "sente",
  "tesuji",
  "vital_point",
]);

export function showGlossary() {
  const rows = WORDS.map((word) => [t(`glossary-${word}`), t(`meaning-${word}`)])
    .sort(([one], [other]) => one.localeCompare(other, language.tag))
    .map(([word, meaning]) => el("p", "item", titleBlock(word, meaning)));
  return showDialog("glossary", t("glossary-title"), () => ({
    body: [el("div", "list", ...rows)],
  }));
}
