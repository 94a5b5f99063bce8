import { one, setText } from "../dom.js";
import { openDialog } from "./modal.js";

/**
 * @param {string} question
 * @param {string} yes The label of the button that agrees.
 * @returns {Promise<boolean>}
 */
export function confirm(question, yes) {
  const dialog = one("#confirm", HTMLDialogElement);
  setText("#confirm-text", question);
  setText("#confirm-yes", yes);
  dialog.returnValue = "";
  openDialog(dialog);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
