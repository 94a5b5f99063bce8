import { cancelButton, showDialog, submitButton } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { showToast } from "../notices.js";
import { field, select, textInput } from "../widgets.js";

/** Remembers the book that the last problem was added to, so that the dialog preselects it. */
let lastName = "";

/**
 * Asks which book some problems go into, which may be a new one.
 * @param {number} count
 * @param {(book: { id: string | null, name: string }) => Promise<unknown>} add
 */
export async function showAddToBookDialog(count, add) {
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
      await add({ id: book.value || null, name: title });
      lastName = title;
      showToast(
        count === 1
          ? t("books-added", { name: title })
          : t("books-added_many", { name: title, count }),
      );
    },
  }));
}
