/**
 * Games: all that the player has played or opened.
 * @import { FileCommand, Filter, Listed } from "../../types/ipc"
 * @import { Build } from "../frame/screens.js"
 */

import { el } from "../dom.js";
import { exportFile, openRecord } from "../files.js";
import { cancelButton, showDialog, showMenu, submitButton } from "../frame/dialog.js";
import { tell } from "../frame/notices.js";
import { place } from "../frame/page.js";
import { showPlace, showScreen, staying } from "../frame/screens.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { sendFileCommand } from "../state.js";
import { button, emptyState, iconButton, select, textInput } from "../widgets.js";
import { createBatch } from "./batch.js";
import { openGame, titleOf } from "./game.js";
import { createShelf } from "./shelf.js";
import { showPaste } from "./text.js";

/** @type {Build} */
export function build(watch) {
  const first = button(
    { className: "primary", onclick: () => showPlace("play") },
    t("games.first"),
  );
  const filters = createFilters();
  const shelf = createShelf(watch, "games", {
    open: openGame,
    beside: (game) =>
      iconButton("more", t("games.more_about", { name: titleOf(game) }), {
        "data-do": "gameMenu",
        onclick: () => showGameMenu(game, change),
      }),
    empty: emptyState("games", t("games.none"), first),
    filters,
  });

  /** @param {FileCommand} command */
  async function change(command) {
    await staying(() => sendFileCommand(command));
    await shelf.reload();
  }

  const showRest = () =>
    showMenu(t("place.games"), [
      { icon: "copy", label: t("keys.paste"), run: showPaste, "data-do": "showPaste" },
      {
        icon: "review",
        label: t("batch.start"),
        run: () =>
          sendFileCommand({
            type: "review_listed",
            search: shelf.search.value,
            filter: filters.read(),
          }),
        "data-do": "reviewListed",
      },
      {
        icon: "export",
        label: t("games.export_all"),
        run: () => exportFile({ kind: "all_saved" }),
        "data-do": "exportAll",
      },
      {
        icon: "trash",
        label: t("games.trash"),
        run: () => showScreen("trash"),
        "data-do": "showTrash",
      },
    ]);
  const footer = el(
    "div",
    "shelf-foot",
    shelf.total,
    button(
      { className: "plain", "data-do": "openRecord", onclick: () => openRecord(false) },
      icon("folder"),
      t("action.open"),
    ),
    button(
      { className: "plain", "data-do": "gamesMenu", onclick: showRest },
      icon("more"),
      t("action.more"),
    ),
  );
  return place(watch, t("place.games"), shelf.tools, createBatch(watch), shelf.rows, footer);
}

function createFilters() {
  /** @type {(name: keyof Filter, choices: [string, string][]) => HTMLSelectElement} */
  const filter = (name, choices) =>
    select({ id: `filter-${name}`, "aria-label": t(`filter.${name}`) }, [
      ["", t(`filter.${name}`)],
      ...choices,
    ]);
  const side = filter(
    "side",
    ["9", "13", "19"].map((it) => [it, `${it}×${it}`]),
  );
  const result = filter(
    "result",
    /** @type {const} */ (["won", "lost", "unfinished"]).map((it) => [it, t(`filter.${it}`)]),
  );
  const opponent = filter(
    "opponent",
    /** @type {const} */ (["computer", "person"]).map((it) => [it, t(`filter.${it}`)]),
  );
  const read = () =>
    /** @type {Filter} */ ({
      side: Number(side.value) || null,
      result: result.value || null,
      opponent: opponent.value || null,
    });
  return { element: el("div", "filters", side, result, opponent), read };
}

/**
 * @param {Listed} game
 * @param {(command: FileCommand) => Promise<void>} change
 */
function showGameMenu(game, change) {
  const { id } = game;
  function rename() {
    const label = t("details.name");
    const name = textInput({
      id: "game-name",
      value: game.summary?.details.name ?? "",
      placeholder: label,
      "aria-label": label,
      autofocus: true,
    });
    return showDialog("rename", t("games.rename"), ({ close }) => ({
      body: [name],
      buttons: [cancelButton(close), submitButton(t("dialog.save"), "save-name")],
      submit: () => change({ type: "rename", id, name: name.value }),
    }));
  }
  async function remove() {
    await change({ type: "delete", id });
    tell(t("games.deleted"), {
      label: t("games.restore"),
      run: () => change({ type: "restore", id }),
    });
  }
  return showMenu(titleOf(game), [
    { icon: "pen", label: t("games.rename"), run: rename, "data-do": "rename" },
    {
      icon: "export",
      label: t("action.export"),
      run: () => exportFile({ kind: "saved", id }),
      "data-do": "export",
    },
    { icon: "trash", label: t("games.delete"), run: remove, "data-do": "delete" },
  ]);
}
