/**
 * Builds the Games screen, which lists every game that the player has played or imported.
 * @import { FileCommand, ListedGame } from "../../types/ipc"
 * @import { Build } from "../frame/screens.js"
 */

import { cancelButton, menuItem, showDialog, showMenu, submitButton } from "../dialog.js";
import { el } from "../dom.js";
import { exportFile, importRecords, openRecord } from "../files.js";
import { mainPage } from "../frame/page.js";
import { showMainScreen, showScreen, withoutOpeningBoard } from "../frame/screens.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { showToast } from "../notices.js";
import { showNewRecordingDialog } from "../setup/new-recording.js";
import { onTasks, device, sendFileCommand, view } from "../state.js";
import { button, emptyState, iconButton, textInput } from "../widgets.js";
import { createBatchReviewCard } from "./batch-review.js";
import { showPaste } from "./clipboard.js";
import { createFilters } from "./filters.js";
import { createGameList } from "./game-list.js";
import { openGame, titleOf } from "./game-row.js";
import { showGiveGamesDialog } from "./give.js";
import { createImportProgressCard } from "./import.js";

/** @type {Build} */
export function build(watch) {
  const playButton = button(
    { className: "primary", onclick: () => showMainScreen("play") },
    t("games-first"),
  );
  const filters = createFilters();
  const gameList = createGameList(watch, "games", {
    open: openGame,
    beside: (game) =>
      iconButton("more", t("games-more_about", { name: titleOf(game) }), {
        "data-do": "gameMenu",
        onclick: () => showGameMenu(game, sendAndReload, gameList.reload),
      }),
    empty: emptyState("games", t("games-none"), playButton),
    filters,
  });

  /** @param {FileCommand} command */
  async function sendAndReload(command) {
    await withoutOpeningBoard(() => sendFileCommand(command));
    await gameList.reload();
  }

  const showMoreMenu = () =>
    showMenu(
      t("place-games"),
      [
        menuItem("recordGame", "pen", t("recording-start"), showNewRecordingDialog),
        menuItem("importFiles", "import", t("import-files"), () => importRecords(false)),
        !device.is_phone &&
          menuItem("importFolder", "folder", t("import-folder"), () => importRecords(true)),
        menuItem("showPaste", "copy", t("keys-paste"), showPaste),
      ],
      [
        menuItem("searchPattern", "search", t("pattern-title"), () => showScreen("pattern")),
        menuItem("reviewListed", "review", t("batch-start"), () =>
          sendFileCommand({
            type: "review_listed",
            search: gameList.words(),
            filter: filters.read(),
          }),
        ),
        menuItem("exportAll", "export", t("games-export_all"), () =>
          exportFile({ kind: "all_saved" }),
        ),
        menuItem("showTrash", "trash", t("games-trash"), () => showScreen("trash")),
      ],
    );
  const footer = el(
    "div",
    "shelf-foot",
    gameList.total,
    button(
      { className: "plain", "data-do": "openRecord", onclick: () => openRecord(false) },
      icon("folder"),
      t("action-open"),
    ),
    button(
      { className: "plain", "data-do": "gamesMenu", onclick: showMoreMenu },
      icon("more"),
      t("action-more"),
    ),
  );
  onTasks("game list", ({ import: now }, { import: before }) => {
    if (now && !now.is_running && JSON.stringify(now) !== JSON.stringify(before)) gameList.reload();
  });
  onTasks("reviewed marks", ({ review: now }, { review: before }) => {
    if (now && before && now.done > before.done) gameList.reload();
  });
  const progressCards = [createImportProgressCard(), createBatchReviewCard()];
  return mainPage(watch, t("place-games"), gameList.tools, ...progressCards, gameList.rows, footer);
}

/**
 * @param {ListedGame} game
 * @param {(command: FileCommand) => Promise<void>} sendAndReload
 * @param {() => unknown} reload
 */
function showGameMenu(game, sendAndReload, reload) {
  const { id } = game;
  function rename() {
    const label = t("details-name");
    const name = textInput({
      id: "game-name",
      value: game.summary?.details.name ?? "",
      placeholder: label,
      "aria-label": label,
      autofocus: true,
    });
    return showDialog("rename", t("games-rename"), ({ close }) => ({
      body: [name],
      buttons: [cancelButton(close), submitButton(t("dialog-save"), "save-name")],
      submit: () => sendAndReload({ type: "rename", id, name: name.value }),
    }));
  }
  async function remove() {
    await sendAndReload({ type: "delete", id });
    showToast(t("games-deleted"), {
      label: t("games-restore"),
      run: () => sendAndReload({ type: "restore", id }),
    });
  }
  async function give() {
    await showGiveGamesDialog(id);
    reload();
  }
  const canBeGiven =
    !view.player.is_alone &&
    game.summary &&
    !Object.values(game.seats ?? {}).some(({ kind }) => kind !== "person");
  return showMenu(titleOf(game), [
    canBeGiven && menuItem("giveGame", "people", t("give-one"), give),
    menuItem("rename", "pen", t("games-rename"), rename),
    menuItem("export", "export", t("action-export"), () => exportFile({ kind: "saved", id })),
    menuItem("delete", "trash", t("games-delete"), remove),
  ]);
}
