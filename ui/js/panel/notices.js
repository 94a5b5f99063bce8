/** Messages about files: those that wait to be dismissed, and the lasting warning of a failed save. */

import { create, one } from "../dom.js";
import { language, t } from "../i18n.js";
import { onChange, send } from "../state.js";
import { describeNotice, describeProblem, isProblem } from "../words.js";
import { encodingChoice } from "./encoding.js";

/** @typedef {{ label: string, run: () => unknown }} Offer */

const PASSING_MS = 5000;

const tray = one("#notices");
const fromSession = create("div", {});
/** @type {HTMLElement | undefined} */
let latest;

export function mountNotices() {
  let shown = "";
  tray.append(fromSession);
  onChange(({ notices, save_fault, opened }) => {
    const wanted = JSON.stringify([notices, save_fault, language.tag]);
    if (wanted === shown) return;
    shown = wanted;
    fromSession.replaceChildren();
    if (save_fault) fromSession.append(notice(t(`fault.${save_fault.code}`, save_fault)));
    if (notices.length) {
      const text = notices.map(describeNotice).join("\n\n");
      const element = notice(
        text,
        closing(() => send({ type: "dismiss_notices" })),
      );
      const warnings = notices.flatMap((it) => ("warnings" in it ? it.warnings : []));
      if (
        opened &&
        warnings.some(({ code }) => ["guessed_encoding", "damaged_text"].includes(code))
      ) {
        element.append(encodingChoice(opened.encoding));
      }
      fromSession.append(element);
    }
  });
}

/**
 * A modal dialog hides the rest of the page, so it takes the notices in while it is open.
 * @param {HTMLElement} parent
 */
export function hostNotices(parent) {
  if (tray.parentElement !== parent) parent.prepend(tray);
}

/** @param {unknown} error */
export function report(error) {
  // The game moved on between the click and its arrival, as the screen shows by now.
  if (isProblem(error) && error.code === "not_allowed_now") return;
  replaceLatest(
    notice(
      describeProblem(error),
      closing(() => latest?.remove()),
    ),
  );
}

/**
 * @param {string} goodNews
 * @param {Offer} [offer]
 */
export function tell(goodNews, offer) {
  const element = notice(
    goodNews,
    offer && { ...offer, run: () => (element.remove(), offer.run()) },
  );
  replaceLatest(element);
  setTimeout(() => element.remove(), (offer ? 2 : 1) * PASSING_MS);
}

/** @param {HTMLElement} element */
function replaceLatest(element) {
  latest?.remove();
  latest = tray.appendChild(element);
}

/** @type {(run: () => unknown) => Offer} */
const closing = (run) => ({ label: t("dialog.close"), run });

/**
 * @param {string} text
 * @param {Offer} [offer]
 * @returns {HTMLElement}
 */
function notice(text, offer) {
  const buttons = offer ? [create("button", { onclick: offer.run }, offer.label)] : [];
  return create("div", { className: "notice" }, create("p", { tabIndex: 0 }, text), ...buttons);
}
