import { t } from "../i18n.js";
import { progressBar, titleBlock } from "../widgets.js";

/**
 * Creates the title of a set of problems, with the number solved and a progress bar.
 * @param {string} title
 * @param {number} done
 * @param {number} total
 */
export function titleWithProgress(title, done, total) {
  const words = titleBlock(title, t("learn-solved", { done, total }));
  words.firstElementChild?.classList.add("name");
  words.append(progressBar(total && done / total));
  return words;
}
