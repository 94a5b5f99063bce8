/** Creates the select that reloads the open file in another text encoding. */

import { t } from "../i18n.js";
import { sendFileCommand } from "../state.js";
import { field, select } from "../widgets.js";

/**
 * Maps each encoding's name in the WHATWG standard to its label, which names the script that it is
 * used for.
 */
const ENCODINGS = {
  "UTF-8": "UTF-8",
  gb18030: "GB18030 · 简体",
  Big5: "Big5 · 繁體",
  Shift_JIS: "Shift_JIS · 日本語",
  "EUC-JP": "EUC-JP · 日本語",
  "EUC-KR": "EUC-KR · 한국어",
  "windows-1252": "Latin-1",
  "windows-1251": "Windows-1251 · Русский",
  "UTF-16LE": "UTF-16LE",
  "UTF-16BE": "UTF-16BE",
};

/** @param {string} current */
export function encodingChoice(current) {
  const onchange = () => sendFileCommand({ type: "reopen", game: null, encoding: choice.value });
  const choice = select({ onchange }, Object.entries({ [current]: current, ...ENCODINGS }));
  return field(t("record-encoding"), choice);
}
