/** What all dialogs share, and Android's back button, which closes them. */

import { all } from "../dom.js";
import { hostNotices } from "../panel/notices.js";
import { isPhone, onChange, send, view } from "../state.js";

/** @type {HTMLDialogElement[]} */
let stack = [];
/** The back button goes back in history, so there is one entry while there is something to leave. */
let hasHistoryEntry = false;
let historyTimer = 0;

const isAwayFromGame = () => view.phase === "studying" || view.phase === "practising";

export function mountDialogs() {
  for (const button of all("[data-close]")) {
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
  all("dialog").forEach((dialog) => dialog.addEventListener("close", follow));
  onChange((view, previous) => view.phase !== previous.phase && follow());
  window.addEventListener("popstate", async () => {
    if (!hasHistoryEntry) return;
    hasHistoryEntry = false;
    if (stack.length) stack.at(-1)?.close();
    else if (isAwayFromGame()) await send({ type: "act", action: "return_to_game" });
  });
}

/** @param {HTMLDialogElement} dialog */
export function openDialog(dialog) {
  if (dialog.open) return;
  dialog.showModal();
  dialog.scrollTop = 0;
  stack.push(dialog);
  follow();
}

function follow() {
  stack = stack.filter((dialog) => dialog.open);
  hostNotices(stack.at(-1) ?? document.body);
  // One dialog often closes only to open the next, and history does not change at once.
  clearTimeout(historyTimer);
  if (isPhone) historyTimer = window.setTimeout(followHistory, 100);
}

function followHistory() {
  const isWanted = stack.length > 0 || isAwayFromGame();
  if (isWanted === hasHistoryEntry) return;
  hasHistoryEntry = isWanted;
  if (isWanted) history.pushState(null, "");
  else history.back();
}
