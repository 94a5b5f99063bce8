/** Creates the text area for the current move's comment, which is saved as it is typed. */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { send } from "../state.js";

/** @param {import("../state.js").Watch} watch */
export function createCommentEditor(watch) {
  const label = t("study-comment");
  const area = el("textarea", { id: "comment", rows: 3, placeholder: label, "aria-label": label });
  let node = 0;
  /**
   * Counts the edits that Rust has not confirmed. Until it is 0, the view's comment is older than
   * the typed text.
   */
  let unanswered = 0;
  area.addEventListener("input", () => {
    unanswered++;
    const edit = /** @type {const} */ ({ kind: "comment", node, text: area.value });
    return send({ type: "edit", edit }).finally(() => unanswered--);
  });
  watch((view) => {
    if ((view.node !== node || !unanswered) && area.value !== view.comment)
      area.value = view.comment;
    node = view.node;
  });
  return area;
}
