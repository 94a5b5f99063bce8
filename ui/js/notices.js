/** Messages in front of the screen: errors, which stay until closed, and toasts, which fade. */

import { el } from "./dom.js";
import { t } from "./i18n.js";
import { button } from "./widgets.js";
import { describeProblem, isProblem } from "./words.js";

/** @typedef {{ label: string, run: () => unknown }} Offer */

const [PASSING_MS, NOTICED_MS] = [5000, 400];

export const tray = /** @type {HTMLElement} */ (document.querySelector("#notices"));
/** Holds the one error or toast that is shown. A new one replaces it. */
const own = el("div", "");
tray.append(own);

/**
 * Moves the notices into the open dialog, which would otherwise cover them, or back to the page.
 * @param {Element | null} [header] The header of the open dialog, if there is one.
 */
export function hostNotices(header) {
  if (header) header.after(tray);
  else document.body.append(tray);
}

/** @param {unknown} error */
export function report(error) {
  // This error means that the game changed while the command was on its way, which the screen
  // already shows.
  if (isProblem(error) && error.code === "not_allowed_now") return;
  own.replaceChildren(notice("bad", describeProblem(error), closing(forgetRefusal)));
}

/** Removes the error message, which no longer applies once the screen or the game changes. */
export function forgetRefusal() {
  own.querySelector(".bad")?.remove();
}

/**
 * Shows a message that disappears after a few seconds, with an optional button.
 * @param {string} news
 * @param {Offer} [offer]
 */
export function tell(news, offer) {
  const element = notice(
    "passing",
    news,
    offer && { ...offer, run: () => (element.remove(), offer.run()) },
  );
  own.replaceChildren(element);
  setTimeout(() => element.remove(), (offer ? 2 : 1) * PASSING_MS);
}

/**
 * Shows a progress message while a promise is pending, unless it settles quickly.
 * @template T
 * @param {Promise<T>} work
 */
export function waitFor(work) {
  const element = notice("passing", t("notice-working"));
  element.append(el("progress", { "aria-label": t("notice-working") }));
  const timer = setTimeout(() => own.replaceChildren(element), NOTICED_MS);
  return work.finally(() => (clearTimeout(timer), element.remove()));
}

/** @type {(run: () => unknown) => Offer} */
export const closing = (run) => ({ label: t("dialog-close"), run });

/**
 * @param {"" | "bad" | "passing"} kind
 * @param {string} text
 * @param {Offer} [offer]
 * @returns {HTMLElement}
 */
export function notice(kind, text, offer) {
  const answer = offer && button({ onclick: offer.run }, offer.label);
  return el("div", `notice ${kind}`, el("p", { tabIndex: 0 }, text), answer);
}
