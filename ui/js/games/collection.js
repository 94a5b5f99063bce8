/** The games of a file that holds several. */

import { el, setText } from "../dom.js";
import { page } from "../frame/page.js";
import { t } from "../i18n.js";
import { sendFileCommand } from "../state.js";
import { emptyState } from "../widgets.js";
import { createShelf } from "./shelf.js";

/** @type {import("../frame/screens.js").Build} */
export function build(watch) {
  const title = el("span", "name");
  watch(({ opened }) => setText(title, opened?.file ?? t("games.collection")));
  const shelf = createShelf(watch, "collection", {
    open: ({ id }) => sendFileCommand({ type: "reopen", game: Number(id), encoding: null }),
    empty: emptyState("games", t("games.no_match")),
  });
  // Another file, or this one in another encoding.
  watch((view, previous) => view.game_number !== previous.game_number && shelf.reload());
  return page(title, shelf.tools, shelf.rows, shelf.total);
}
