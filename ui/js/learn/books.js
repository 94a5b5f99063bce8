/**
 * Builds the screen that lists the user's own books of problems.
 * @import { Syllabus } from "../../types/ipc"
 */

import {
  cancelButton,
  confirm,
  confirmByTyping,
  menuItem,
  showDialog,
  showMenu,
  submitButton,
} from "../dialog.js";
import { createRenderer, el, latestOnly } from "../dom.js";
import { exportFile, openProblemFolder, openRecord } from "../files.js";
import { subPage } from "../frame/page.js";
import { showScreen } from "../frame/screens.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { USUAL_SIZES } from "../setup/board-size.js";
import { device, send, sendFileCommand, view } from "../state.js";
import { button, emptyState, iconButton, iconRow, textInput } from "../widgets.js";
import { showPrintDialog } from "./print.js";
import { titleWithProgress } from "./solved-count.js";

/** @typedef {Syllabus["books"][number]} Book */

/** @type {import("../frame/screens.js").Build} */
export function build(watch) {
  const bookList = el("div", { id: "shelf" });
  /** @type {(shown: { books: Book[] }) => void} */
  const show = createRenderer(bookList, ({ books }) => [
    books.length ? el("div", "list", ...books.map(row)) : emptyState("learn", t("books-empty")),
  ]);
  const actions = el(
    "div",
    "list",
    iconRow(
      { "data-do": "openProblems", onclick: () => openRecord(true) },
      "import",
      t("learn-open_problems"),
    ),
    !device.is_phone &&
      iconRow(
        { "data-do": "openFolder", onclick: openProblemFolder },
        "folder",
        t("books-open_folder"),
      ),
    iconRow(
      { "data-do": "composeProblem", onclick: showComposeProblemMenu },
      "pen",
      t("books-compose"),
    ),
  );
  // These buttons stay hidden until the books have loaded, or the list would push them away just as
  // they are tapped.
  actions.hidden = true;
  watch(
    latestOnly(
      () => ask({ type: "syllabus" }),
      ({ books }) => {
        show({ books });
        actions.hidden = false;
      },
    ),
  );
  return subPage(t("books-title"), bookList, actions);
}

/** @param {Book} book */
function row(book) {
  const { id, name, done, total } = book;
  const onclick = () => showScreen("grid", { collection: { kind: "book", id }, title: name });
  return el(
    "div",
    "book",
    button({ className: "item", onclick }, titleWithProgress(name, done, total)),
    iconButton("more", `${t("action-more")}: ${name}`, {
      "data-do": "bookMenu",
      onclick: () => showBookMenu(book),
    }),
  );
}

/** @param {Book} book */
function showBookMenu(book) {
  const { id, name, total } = book;
  /** @type {import("./print.js").Sheet} */
  const sheet = { title: name, total, of: (range) => ({ kind: "book", id, range }) };
  async function remove() {
    const agree = view.player.is_alone ? confirm : confirmByTyping;
    if (await agree(t("confirm-remove_book", { name }), t("players-remove"), name))
      await sendFileCommand({ type: "remove_book", id });
  }
  return showMenu(name, [
    menuItem("print", "print", t("sheet-print"), () => showPrintDialog([sheet])),
    menuItem("exportBook", "export", t("action-export"), () => exportFile({ kind: "book", id })),
    menuItem("rename", "pen", t("games-rename"), () => rename(book)),
    menuItem("remove", "trash", t("players-remove"), remove),
  ]);
}

/** @param {Book} book */
function rename({ id, name: value }) {
  const name = textInput({ id: "book-name", required: true, autofocus: true, value });
  return showDialog("rename", t("games-rename"), ({ close }) => ({
    body: [el("label", "stack", t("books-name"), name)],
    buttons: [cancelButton(close), submitButton(t("dialog-save"), "save-book")],
    submit: () => sendFileCommand({ type: "rename_book", id, name: name.value }),
  }));
}

/** Asks for a board size, and opens an empty record in the editor to compose a problem in. */
function showComposeProblemMenu() {
  const items = USUAL_SIZES.map((size) => ({
    icon: /** @type {const} */ ("plus"),
    label: `${size}×${size}`,
    async run() {
      const text = `(;SZ[${size}])`;
      await sendFileCommand({ type: "open_text", name: t("practice-problem"), text });
      await send({ type: "act", action: "study" });
    },
    "data-size": String(size),
  }));
  return showMenu(t("books-compose"), items);
}
