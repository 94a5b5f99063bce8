/** The comment at the cursor, which is saved as it is typed. */

import { one } from "../dom.js";
import { onChange, send } from "../state.js";

export function mountComment() {
  const area = one("#comment", HTMLTextAreaElement);
  let node = 0;
  /** Edits go one after the other. Until the last is answered, the view is behind the typing. */
  let [sending, unanswered] = [Promise.resolve(), 0];
  area.addEventListener("input", () => {
    const edit = /** @type {const} */ ({ kind: "comment", node, text: area.value });
    unanswered++;
    const sent = sending.then(() => send({ type: "edit", edit })).finally(() => unanswered--);
    sending = sent.catch(() => {});
    return sent;
  });
  onChange((view) => {
    if ((view.node !== node || !unanswered) && area.value !== view.comment)
      area.value = view.comment;
    node = view.node;
  });
}
