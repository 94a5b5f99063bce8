/**
 * Shows the dialog that prints problems, games and reviews to a PDF.
 * @import { PaperSize, Printed, ExerciseSet } from "../../types/ipc"
 */

import { cancelButton, showDialog, submitButton } from "../dialog.js";
import { el } from "../dom.js";
import { exportFile } from "../files.js";
import { t } from "../i18n.js";
import { field, iconRow, select } from "../widgets.js";

/**
 * @typedef {object} Sheet Something that can be printed.
 * @property {string} title
 * @property {number} [total] The number of problems, if the user may choose a range of them.
 * @property {(range: [number, number] | null) => Printed} of
 */

/** This many problems are printed by default. They fill two pages, and one more page of answers. */
const DEFAULT_PROBLEMS_TO_PRINT = 18;
const LETTER_PAPER_LOCALES = /-(US|CA|MX|PH)$/;

/** @type {(set: ExerciseSet, title: string, total?: number) => Sheet} */
export const sheetForExerciseSet = (set, title, total) => ({
  title,
  total,
  of: (range) => ({ kind: "set", set, range }),
});

/** @param {Sheet[]} sheets */
export const printRow = (sheets) =>
  iconRow(
    { "data-do": "print", onclick: () => showPrintDialog(sheets) },
    "print",
    t("sheet-print"),
    t("sheet-help"),
  );

/** @param {Sheet[]} sheets */
export function showPrintDialog(sheets) {
  const what = select(
    { id: "sheet-of", onchange: resetRangeFields },
    sheets.map(({ title }, index) => [String(index), title]),
  );
  const [first, last] = ["sheet-first", "sheet-last"].map((id) =>
    el("input", { type: "number", id, min: 1, required: true }),
  );
  first.oninput = () => (last.min = first.value);
  const range = [field(t("sheet-first"), first), field(t("sheet-last"), last)];
  const paper = select(
    { id: "paper", value: LETTER_PAPER_LOCALES.test(navigator.language) ? "letter" : "a4" },
    [
      ["a4", "A4"],
      ["letter", "Letter"],
    ],
  );
  function resetRangeFields() {
    const { total = 0 } = sheets[Number(what.value)];
    range.forEach((row) => (row.hidden = !total));
    Object.assign(first, { max: total, disabled: !total, value: 1 });
    Object.assign(last, {
      min: 1,
      max: total,
      disabled: !total,
      value: Math.min(total, DEFAULT_PROBLEMS_TO_PRINT),
    });
  }
  resetRangeFields();
  return showDialog("print", t("sheet-title"), ({ close }) => ({
    body: [el("div", "", field(t("sheet-what"), what), ...range, field(t("sheet-paper"), paper))],
    buttons: [cancelButton(close), submitButton(t("sheet-save"), "save-sheet")],
    submit() {
      const { total, of } = sheets[Number(what.value)];
      close();
      return exportFile({
        kind: "sheet",
        of: of(total ? [first.valueAsNumber, last.valueAsNumber] : null),
        paper: /** @type {PaperSize} */ (paper.value),
      });
    },
  }));
}
