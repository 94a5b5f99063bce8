/**
 * Lets the user choose the text encoding of the open file, and of the files that an import has left
 * undecided.
 * @import { EncodingGuess, UndecidedFiles } from "../../types/ipc"
 */

import { cancelButton, showDialog, submitButton } from "../dialog.js";
import { el } from "../dom.js";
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
};
/** UTF-16 is never the answer to a guess, since the first bytes of a file show it. */
const UTF16_ENCODINGS = { "UTF-16LE": "UTF-16LE", "UTF-16BE": "UTF-16BE" };
const PREVIEW_CHARS = 24;

/**
 * Creates the select that reloads the open file in another encoding.
 * @param {string} current
 */
export function encodingChoice(current) {
  const onchange = () => sendFileCommand({ type: "reopen", game: null, encoding: choice.value });
  const labels = { [current]: current, ...ENCODINGS, ...UTF16_ENCODINGS };
  const choice = select({ onchange }, Object.entries(labels));
  return field(t("record-encoding"), choice);
}

/**
 * Asks for each file's encoding, and then imports the files.
 * @param {UndecidedFiles} undecided
 */
export function showImportEncodingsDialog({ count, listed }) {
  const choices = listed.map(({ guess }) => select({}, encodingOptionsWithPreview(guess)));
  function onchange() {
    for (const [index, choice] of choices.entries())
      choice.value = common.value || listed[index].guess.encoding;
  }
  const common = select({ id: "common-encoding", onchange }, [
    ["", t("import-each_file")],
    ...Object.entries(ENCODINGS),
  ]);
  const submit = () =>
    sendFileCommand({
      type: "import_undecided",
      encodings: choices.map((choice) => choice.value),
      others: common.value || null,
    });
  return showDialog("import-encodings", t("record-encoding"), ({ close }) => ({
    body: [
      el("p", "", t("import-choose_help")),
      count > 1 && field(t("import-every_file"), common),
      ...listed.map(({ file }, index) => field(file, choices[index])),
      count > listed.length && el("p", "", t("import-more", { count: count - listed.length })),
    ],
    buttons: [cancelButton(close), submitButton(t("import-all"), "import-chosen")],
    submit,
  }));
}

/**
 * Lists the encodings with the guess first, each labelled with the words that it makes of the sample.
 * @param {EncodingGuess} guess
 * @returns {[value: string, label: string][]}
 */
function encodingOptionsWithPreview({ encoding, sample }) {
  return [...new Set([encoding, ...Object.keys(ENCODINGS)])].map((name) => {
    // Streaming drops a character that the sample's end has cut in half.
    const text = new TextDecoder(name).decode(Uint8Array.from(sample), { stream: true });
    const words = text.split(/[[\]\\=,\r\n]/).filter((part) => /\P{ASCII}/u.test(part));
    return [name, `${[...words.join(" ")].slice(0, PREVIEW_CHARS).join("")} · ${name}`];
  });
}
