/** Builds the screen that lists deleted games and restores them. */

import { page } from "../frame/page.js";
import { staying } from "../frame/screens.js";
import { t } from "../i18n.js";
import { sendFileCommand } from "../state.js";
import { button, emptyState } from "../widgets.js";
import { createShelf } from "./game-list.js";

/** @type {import("../frame/screens.js").Build} */
export function build(watch) {
  const shelf = createShelf(watch, "trash", {
    open: null,
    beside: ({ id }) =>
      button({ className: "restore", onclick: () => restore(id) }, t("games-restore")),
    empty: emptyState("trash", t("games-no_trash")),
  });
  /** @param {string} id */
  async function restore(id) {
    await staying(() => sendFileCommand({ type: "restore", id }));
    await shelf.reload();
  }
  return page(t("games-trash"), shelf.tools, shelf.rows, shelf.total);
}
