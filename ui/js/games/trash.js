/** Builds the screen that lists deleted games and restores them. */

import { subPage } from "../frame/page.js";
import { withoutOpeningBoard } from "../frame/screens.js";
import { t } from "../i18n.js";
import { sendFileCommand } from "../state.js";
import { button, emptyState } from "../widgets.js";
import { createGameList } from "./game-list.js";

/** @type {import("../frame/screens.js").Build} */
export function build(watch) {
  const gameList = createGameList(watch, "trash", {
    open: null,
    beside: ({ id }) =>
      button({ className: "restore", onclick: () => restore(id) }, t("games-restore")),
    empty: emptyState("trash", t("games-no_trash")),
  });
  /** @param {string} id */
  async function restore(id) {
    await withoutOpeningBoard(() => sendFileCommand({ type: "restore", id }));
    await gameList.reload();
  }
  return subPage(t("games-trash"), gameList.tools, gameList.rows, gameList.total);
}
