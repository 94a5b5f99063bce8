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
 * A dialog hides the rest of the page, so it takes the notices in while it is open.
 * @param {Element | null} [header] The dialog's.
 */
export function hostNotices(header) {
  if (header) header.after(tray);
  else document.body.append(tray);
}

/** @param {unknown} error */
export function report(error) {
  // The game moved on between the click and its arrival, as the screen shows by now.
  if (isProblem(error) && error.code === "not_allowed_now") return;
  own.replaceChildren(notice("bad", describeProblem(error), closing(forgetRefusal)));
}

/** A refusal belongs to the screen and the game that it was given on. */
export function forgetRefusal() {
  own.querySelector(".bad")?.remove();
}

/**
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
 * Says that work is going on, once it has taken long enough to be noticed.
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
