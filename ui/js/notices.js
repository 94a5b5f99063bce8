/** Messages in front of the screen: errors, which stay until closed, and toasts, which fade. */

import { el } from "./dom.js";
import { t } from "./i18n.js";
import { button } from "./widgets.js";
import { describeError, isSessionError } from "./words.js";

/** @typedef {{ label: string, run: () => unknown }} NoticeAction */

const TOAST_MS = 5000;
const PROGRESS_DELAY_MS = 400;

export const noticeTray = /** @type {HTMLElement} */ (document.querySelector("#notices"));
/** Holds the one error or toast that is shown. A new one replaces it. */
const messageSlot = el("div", "");
noticeTray.append(messageSlot);

/**
 * Moves the notices into the open dialog, which would otherwise cover them, or back to the page.
 * @param {Element | null} [header] The header of the open dialog, if there is one.
 */
export function moveNoticeTray(header) {
  if (header) header.after(noticeTray);
  else document.body.append(noticeTray);
}

/** @param {unknown} error */
export function showError(error) {
  // The user knows of these already: the game changed while the command was on its way, or they
  // have closed the dialog that asked for the PIN.
  if (isSessionError(error) && ["not_allowed_now", "pin_needed"].includes(error.code)) return;
  messageSlot.replaceChildren(createNotice("bad", describeError(error), closeAction(clearError)));
}

/** Removes the error message, which no longer applies once the screen or the game changes. */
export function clearError() {
  messageSlot.querySelector(".bad")?.remove();
}

/**
 * Shows a message that disappears after a few seconds, with an optional button.
 * @param {string} text
 * @param {NoticeAction} [action]
 */
export function showToast(text, action) {
  const element = createNotice(
    "passing",
    text,
    action && {
      ...action,
      run: () => {
        element.remove();
        action.run();
      },
    },
  );
  messageSlot.replaceChildren(element);
  setTimeout(() => element.remove(), (action ? 2 : 1) * TOAST_MS);
}

/**
 * Shows a progress message, unless `end` is called soon.
 * @param {NoticeAction} [action]
 */
export function startProgressToast(action) {
  const element = createNotice("passing", t("notice-working"), action);
  const bar = el("progress", { "aria-label": t("notice-working") });
  element.append(bar);
  const timer = setTimeout(() => messageSlot.replaceChildren(element), PROGRESS_DELAY_MS);
  function end() {
    clearTimeout(timer);
    element.remove();
  }
  return { bar, end };
}

/**
 * Shows a progress message while a promise is pending.
 * @template T
 * @param {Promise<T>} work
 */
export const withProgressToast = (work) => work.finally(startProgressToast().end);

/** @type {(run: () => unknown) => NoticeAction} */
export const closeAction = (run) => ({ label: t("dialog-close"), run });

/**
 * @param {"" | "bad" | "passing"} kind
 * @param {string} text
 * @param {NoticeAction} [action]
 * @returns {HTMLElement}
 */
export function createNotice(kind, text, action) {
  const actionButton = action && button({ onclick: action.run }, action.label);
  return el("div", `notice ${kind}`, el("p", { tabIndex: 0 }, text), actionButton);
}
