import { t } from "../i18n.js";
import { lines, meter } from "../widgets.js";

/**
 * Creates the title of a set of problems, with the number solved and a progress bar.
 * @param {string} title
 * @param {number} done
 * @param {number} total
 */
export function tallyLines(title, done, total) {
  const words = lines(title, t("learn-solved", { done, total }));
  words.firstElementChild?.classList.add("name");
  words.append(meter(total && done / total));
  return words;
}
