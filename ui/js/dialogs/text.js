/** SGF through the clipboard: by the usual keys, or by a dialog where there are none. */

import { isTyping, one } from "../dom.js";
import { t } from "../i18n.js";
import * as ipc from "../ipc.js";
import { tell } from "../panel/notices.js";
import { sendFileCommand } from "../state.js";
import { openDialog } from "./modal.js";

const dialog = one("#text", HTMLDialogElement);
const area = one("#sgf-text", HTMLTextAreaElement);

export function mountText() {
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    return text && !isTyping() && openText(text);
  });
  one("#text-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    await openText(area.value);
    dialog.close();
  });
  one("#copy-text").addEventListener("click", () => {
    area.select();
    // The newer call is refused by some web views.
    if (document.execCommand("copy")) tell(t("text.copied"));
  });
  dialog.addEventListener("close", () => (area.value = ""));
}

export async function showText() {
  area.value = await ipc.gameText();
  openDialog(dialog);
  area.select();
}

export async function copyGame() {
  try {
    // WebKit lets only the key press itself write, so the text has to follow as a promise.
    const text = ipc.gameText().then((it) => new Blob([it], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    tell(t("text.copied"));
  } catch {
    await showText();
  }
}

/** @param {string} text */
function openText(text) {
  return sendFileCommand({ type: "open_text", name: t("text.pasted"), text });
}
