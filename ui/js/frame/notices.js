/**
 * Messages in front of everything: passing news, refusals, and what the session has to tell.
 * @import { View } from "../../types/ipc"
 */

import { el, filler } from "../dom.js";
import { encodingChoice } from "../games/encoding.js";
import { t } from "../i18n.js";
import { rulesChoice } from "../play/rules-choice.js";
import { send, view } from "../state.js";
import { button, field } from "../widgets.js";
import { describeNotice, describeProblem, isProblem } from "../words.js";

/** @typedef {{ label: string, run: () => unknown }} Offer */

const [PASSING_MS, NOTICED_MS] = [5000, 400];

const tray = /** @type {HTMLElement} */ (document.querySelector("#notices"));
const [fromSession, own] = [el("div", ""), el("div", "")];
tray.append(fromSession, own);

/** @type {(shown: { fault: string, text: string, encoding?: string, rulebook?: string }) => void} */
const showFromSession = filler(fromSession, ({ fault, text, encoding, rulebook }) => {
  const told = notice(
    "",
    text,
    closing(() => send({ type: "dismiss_notices" })),
  );
  if (encoding) told.append(encodingChoice(encoding));
  if (rulebook) told.append(otherRules(rulebook));
  return [fault && notice("bad", fault), text && told];
});

/**
 * @param {View} view
 * @param {View} previous
 */
export function showNotices({ notices, save_fault, opened, game_number, rulebook }, previous) {
  if (game_number !== previous.game_number) forgetRefusal();
  const warnings = notices.flatMap((it) => ("warnings" in it ? it.warnings : []));
  const isGarbled = warnings.some(({ code }) =>
    ["guessed_encoding", "damaged_text"].includes(code),
  );
  showFromSession({
    fault: save_fault ? t(`fault-${save_fault.code}`, save_fault) : "",
    text: notices.map(describeNotice).join("\n\n"),
    encoding: isGarbled ? opened?.encoding : undefined,
    rulebook: warnings.some(({ code }) => code === "nearest_rules") ? rulebook : undefined,
  });
}

/**
 * For a record that names rules which Dipan does not know.
 * @param {string} value
 */
function otherRules(value) {
  function onchange() {
    const [{ details, rules }, rulebook] = [view, choice.value];
    return send({
      type: "edit",
      edit: { kind: "information", details, rulebook, komi: rules.komi },
    });
  }
  const choice = rulesChoice({ id: "other-rules-choice", value, onchange });
  return field(t("rules-keep"), choice);
}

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
const closing = (run) => ({ label: t("dialog-close"), run });

/**
 * @param {"" | "bad" | "passing"} kind
 * @param {string} text
 * @param {Offer} [offer]
 * @returns {HTMLElement}
 */
function notice(kind, text, offer) {
  const answer = offer && button({ onclick: offer.run }, offer.label);
  return el("div", `notice ${kind}`, el("p", { tabIndex: 0 }, text), answer);
}
