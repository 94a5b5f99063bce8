import { one, setText } from "../dom.js";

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
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
