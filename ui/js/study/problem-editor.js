/**
 * Turns the record that is being edited into a problem: it marks right and wrong lines, and adds
 * the problem to a book.
 * @import { Watch } from "../state.js"
 */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { showAddToBookDialog } from "../learn/add-to-book.js";
import { send, sendFileCommand, view } from "../state.js";
import { button } from "../widgets.js";

/** @param {Watch} watch */
export function createProblemEditor(watch) {
  const verdicts = [true, false].map((isRight) => {
    const onclick = () => {
      const is_right = view.studying?.is_right_line === isRight ? null : isRight;
      return send({ type: "edit", edit: { kind: "verdict", is_right } });
    };
    const label = t(isRight ? "books-right_line" : "books-wrong_line");
    const element = button({ id: isRight ? "right-line" : "wrong-line", onclick }, label);
    watch(({ studying, move_number }) => {
      element.setAttribute("aria-pressed", String(studying?.is_right_line === isRight));
      element.disabled = !move_number;
    });
    return element;
  });
  const onclick = () =>
    showAddToBookDialog(1, (book) => sendFileCommand({ type: "add_to_book", ...book }));
  const add = button({ id: "add-to-book", onclick }, t("books-add"));
  const buttons = el("div", { id: "composer", className: "buttons" }, ...verdicts, add);
  const help = el("small", "", t("books-compose_help"));
  const summary = el("summary", "", t("books-make_problem"));
  const element = el("details", { id: "make-problem" }, summary, el("div", "stack", help, buttons));
  // Someone who starts from an empty board is most likely composing one.
  watch((view, previous) => {
    if (view.game_number !== previous.game_number) element.open = false;
    element.open ||= view.is_at_start && view.is_at_end && !/[XO]/.test(view.stones);
  });
  return element;
}
