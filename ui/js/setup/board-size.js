/** The row of radio buttons that chooses one of the usual board sizes. */

import { t } from "../i18n.js";
import { radioGroup, setChoice } from "../widgets.js";

/** The numbers of lines of the usual square boards. */
export const USUAL_SIZES = [9, 13, 19];

/** @type {[value: string, label: string][]} */
export const SIZE_CHOICES = USUAL_SIZES.map((size) => [String(size), `${size}×${size}`]);

/** @param {string} name The name of the radio buttons in their form. */
export const sizeChoice = (name) => radioGroup(name, t("setup-board"), SIZE_CHOICES);

/**
 * Selects the button for a board's size, or no button if the size is not a usual one.
 * @param {HTMLElement} choice
 * @param {import("../../types/ipc").Size} size
 */
export const chooseSize = (choice, { columns, rows }) =>
  setChoice(choice, columns === rows ? String(rows) : "");
