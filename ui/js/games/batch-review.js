/**
 * Shows the progress of reviewing many saved games at once.
 * @import { Watch } from "../state.js"
 */

import { el, setText } from "../dom.js";
import { t } from "../i18n.js";
import { sendFileCommand } from "../state.js";
import { button } from "../widgets.js";

/** @param {Watch} watch */
export function createBatchReview(watch) {
  const text = el("b", { role: "status" });
  const skips = el("small", "");
  const progress = el("progress", { "aria-label": t("batch-start") });
  const dismiss = button({ onclick: () => sendFileCommand({ type: "dismiss_batch" }) });
  const words = el("span", "lines", text, skips, progress);
  const element = el("div", { id: "batch", className: "item card" }, words, dismiss);
  watch(({ batch }) => {
    element.hidden = !batch;
    if (!batch) return;
    const { total, reviewed, skipped, is_running } = batch;
    const number = Math.min(reviewed + skipped + 1, total);
    setText(
      text,
      t(is_running ? "batch-running" : "batch-done", { number, total, count: reviewed }),
    );
    setText(skips, skipped ? t("batch-skipped", { count: skipped }) : "");
    setText(dismiss, t(is_running ? "batch-stop" : "dialog-close"));
    progress.hidden = !is_running;
    progress.value = (reviewed + skipped + batch.progress) / Math.max(total, 1);
  });
  return element;
}
