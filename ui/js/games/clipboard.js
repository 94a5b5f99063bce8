/** Copies and pastes games as SGF text, by keyboard shortcut or through a dialog. */

import { showDialog, submitButton } from "../dialog.js";
import { el, isTextFieldFocused } from "../dom.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { showToast } from "../notices.js";
import { sendFileCommand } from "../state.js";
import { button } from "../widgets.js";

/** @param {ClipboardEvent} event */
export function pasteGame(event) {
  const text = event.clipboardData?.getData("text/plain");
  return text && !isTextFieldFocused() && openSgfText(text);
}

export const showSgfDialog = async () => showSgfTextDialog(await ask({ type: "game_text" }));

export const showPaste = () => showSgfTextDialog("");

/** @param {string} value */
function showSgfTextDialog(value) {
  const area = el("textarea", {
    id: "sgf-text",
    rows: 6,
    spellcheck: false,
    autocapitalize: "off",
    autofocus: true,
    value,
  });
  area.addEventListener("focus", () => area.select(), { once: true });
  function copy() {
    area.select();
    // `execCommand` is used because some web views refuse the Clipboard API.
    if (document.execCommand("copy")) showToast(t("text-copied"));
  }
  return showDialog("text", t(value ? "text-title" : "keys-paste"), () => ({
    body: [el("label", "stack", t(value ? "text-help" : "text-paste_help"), area)],
    buttons: [
      value && button({ id: "copy-text", onclick: copy }, t("text-copy")),
      submitButton(t("text-open"), "open-text"),
    ],
    submit: () => openSgfText(area.value),
  }));
}

export async function copyGame() {
  try {
    // WebKit allows writing to the clipboard only during the key press, so the text is passed as a
    // promise.
    const text = ask({ type: "game_text" }).then((sgf) => new Blob([sgf], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    showToast(t("text-copied"));
  } catch {
    await showSgfDialog();
  }
}

/** @param {string} text */
function openSgfText(text) {
  return sendFileCommand({ type: "open_text", name: t("text-pasted"), text });
}
