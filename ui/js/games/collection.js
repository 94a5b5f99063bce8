/** Builds the screen that lists the games of an opened file that holds several. */

import { el, setText } from "../dom.js";
import { subPage } from "../frame/page.js";
import { showMainScreen } from "../frame/screens.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { sendFileCommand } from "../state.js";
import { button, emptyState } from "../widgets.js";
import { createGameList } from "./game-list.js";

/** @type {import("../frame/screens.js").Build} */
export function build(watch) {
  const title = el("span", "name");
  watch(({ opened }) => setText(title, opened?.file ?? t("games-collection")));
  const gameList = createGameList(watch, "collection", {
    open: ({ id }) => sendFileCommand({ type: "reopen", game: Number(id), encoding: null }),
    empty: emptyState("games", t("games-no_match")),
  });
  // A new game number means that another file was opened, or this one in another encoding.
  watch((view, previous) => view.game_number !== previous.game_number && gameList.reload());
  async function onclick() {
    await sendFileCommand({ type: "import_opened" });
    await showMainScreen("games");
  }
  const importAll = button(
    { className: "plain", "data-do": "importAll", onclick },
    icon("import"),
    t("import-all"),
  );
  return subPage(
    title,
    gameList.tools,
    gameList.rows,
    el("div", "shelf-foot", gameList.total, importAll),
  );
}
