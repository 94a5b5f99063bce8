/**
 * Shows the progress of reviewing many saved games at once.
 */

import { el, setText } from "../dom.js";
import { t } from "../i18n.js";
import { onTasks, sendFileCommand } from "../state.js";
import { button } from "../widgets.js";

export function createBatchReviewCard() {
  const text = el("b", { role: "status" });
  const skips = el("small", "");
  const progress = el("progress", { "aria-label": t("batch-start") });
  const dismiss = button({
    onclick: () => sendFileCommand({ type: "dismiss_task", kind: "review" }),
  });
  const words = el("span", "lines", text, skips, progress);
  const element = el("div", { id: "batch", className: "item card" }, words, dismiss);
  onTasks("review card", ({ review: batch }) => {
    element.hidden = !batch;
    if (!batch) return;
    const { total, done, skipped, is_running } = batch;
    const number = Math.min(done + skipped + 1, total);
    setText(text, t(is_running ? "batch-running" : "batch-done", { number, total, count: done }));
    setText(skips, skipped ? t("batch-skipped", { count: skipped }) : "");
    setText(dismiss, t(is_running ? "batch-stop" : "dialog-close"));
    progress.hidden = !is_running;
    progress.value = batch.progress;
  });
  return element;
}
