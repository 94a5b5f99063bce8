/**
 * Turns the record that is being edited into a problem: it marks right and wrong lines, and adds
 * the problem to a book.
 * @import { Watch } from "../state.js"
 */

import { cancelButton, showDialog, submitButton } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { showToast } from "../notices.js";
import { send, sendFileCommand, view } from "../state.js";
import { button, field, section, select, textInput } from "../widgets.js";

/** Remembers the book that the last problem was added to, so that the dialog preselects it. */
let lastName = "";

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
  const add = button({ id: "add-to-book", onclick: showAddToBookDialog }, t("books-add"));
  const buttons = el("div", { id: "composer", className: "buttons" }, ...verdicts, add);
  const help = el("small", "", t("books-compose_help"));
  return section(t("practice-problem"), el("div", "stack", help, buttons));
}

async function showAddToBookDialog() {
  const { books } = await ask({ type: "syllabus" });
  const name = textInput({ id: "book-name", required: true });
  const naming = field(t("books-name"), name);
  const onchange = () => (naming.hidden = name.disabled = Boolean(book.value));
  const book = select(
    { id: "book", value: books.find((entry) => entry.name === lastName)?.id ?? "", onchange },
    [
      ["", t("books-new")],
      ...books.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
    ],
  );
  onchange();
  await showDialog("add-problem", t("books-add"), ({ close }) => ({
    body: [el("div", "", field(t("books-book"), book), naming)],
    buttons: [cancelButton(close), submitButton(t("dialog-save"), "save-problem")],
    async submit() {
      const title = books.find(({ id }) => id === book.value)?.name ?? name.value.trim();
      await sendFileCommand({ type: "add_to_book", id: book.value || null, name: title });
      lastName = title;
      showToast(t("books-added", { name: title }));
    },
  }));
}
