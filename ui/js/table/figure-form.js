/** Creates the form in which the pupil gives their own count. */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { send } from "../state.js";
import { button, getChoice, radioGroup, setChoice } from "../widgets.js";
import { colorName } from "../words.js";

const LARGEST_FIGURE = 999;

/** @param {boolean} asksForSide The figure is a lead, so the pupil also says whose it is. */
export function figureForm(asksForSide) {
  const figure = el("input", {
    id: "figure",
    type: "number",
    inputMode: "numeric",
    min: 0,
    max: LARGEST_FIGURE,
    required: true,
    placeholder: t("practice-figure"),
    "aria-label": t("practice-figure"),
  });
  const side = radioGroup("leader", t("topic-leader"), [
    ["1", colorName("black")],
    ["-1", colorName("white")],
  ]);
  setChoice(side, "1");
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    return send({ type: "answer", answer: String(Number(getChoice(side)) * figure.valueAsNumber) });
  }
  const submit = button({ type: "submit", className: "primary" }, t("practice-check"));
  return el("form", { id: "figure-form", onsubmit }, asksForSide && side, figure, submit);
}
