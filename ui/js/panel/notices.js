/** Messages about files: those that wait to be dismissed, and the lasting warning of a failed save. */

import { create, one } from "../dom.js";
import { language, t } from "../i18n.js";
import { onChange, send } from "../state.js";
import { describeNotice, describeProblem, isProblem } from "../words.js";

const PASSING_MS = 5000;

const tray = one("#notices");
const fromSession = create("div", {});
/** @type {HTMLElement | undefined} */
let latest;

export function mountNotices() {
  let shown = "";
  tray.append(fromSession);
  onChange(({ notices, save_fault }) => {
    const wanted = JSON.stringify([notices, save_fault, language.tag]);
    if (wanted === shown) return;
    shown = wanted;
    fromSession.replaceChildren();
    if (save_fault) fromSession.append(notice(t(`fault.${save_fault.code}`, save_fault)));
    if (notices.length) {
      const text = notices.map(describeNotice).join("\n\n");
      fromSession.append(notice(text, () => send({ type: "dismiss_notices" })));
    }
  });
}

/**
 * A modal dialog hides the rest of the page, so it takes the notices in while it is open.
 * @param {HTMLElement} parent
 */
export function hostNotices(parent) {
  parent.prepend(tray);
}

/** @param {unknown} error */
export function report(error) {
  // The game moved on between the click and its arrival, as the screen shows by now.
  if (isProblem(error) && error.code === "not_allowed_now") return;
  replaceLatest(notice(describeProblem(error), () => latest?.remove()));
}

/** @param {string} goodNews */
export function tell(goodNews) {
  const element = notice(goodNews);
  replaceLatest(element);
  setTimeout(() => element.remove(), PASSING_MS);
}

/** @param {HTMLElement} element */
function replaceLatest(element) {
  latest?.remove();
  latest = tray.appendChild(element);
}

/**
 * @param {string} text
 * @param {() => unknown} [dismiss]
 */
function notice(text, dismiss) {
  const buttons = dismiss ? [create("button", { onclick: dismiss }, t("dialog.close"))] : [];
  return create("div", { className: "notice" }, create("p", {}, text), ...buttons);
}
