/** Builds the screen that lists deleted games and restores or erases them. */

import { confirm } from "../dialog.js";
import { subPage } from "../frame/page.js";
import { withoutOpeningBoard } from "../frame/screens.js";
import { t } from "../i18n.js";
import { sendFileCommand } from "../state.js";
import { button, emptyState } from "../widgets.js";
import { createGameList } from "./game-list.js";

/** @type {import("../frame/screens.js").Build} */
export function build(watch) {
  const erase = button(
    { "data-do": "eraseTrash", hidden: true, onclick: eraseAll },
    t("games-erase_trash"),
  );
  const gameList = createGameList(watch, "trash", {
    open: null,
    beside: ({ id }) =>
      button({ className: "restore", onclick: () => restore(id) }, t("games-restore")),
    empty: emptyState("trash", t("games-no_trash")),
    onCount: (count) => (erase.hidden = !count),
  });
  /** @param {string} id */
  async function restore(id) {
    await withoutOpeningBoard(() => sendFileCommand({ type: "restore", id }));
    await gameList.reload();
  }
  async function eraseAll() {
    if (!(await confirm(t("confirm-erase_trash"), t("action-erase")))) return;
    await withoutOpeningBoard(() => sendFileCommand({ type: "erase_trash" }));
    await gameList.reload();
  }
  return subPage(t("games-trash"), gameList.tools, gameList.rows, gameList.total, erase);
}
