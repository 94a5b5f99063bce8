/**
 * Builds the screen that compares all the device's players in one table, for a parent or a teacher.
 * @import { PlayerCard, Roster } from "../../types/ipc"
 * @import { Build } from "../frame/screens.js"
 */

import { confirmByTyping, menuItem, showMenu } from "../dialog.js";
import { createRenderer, el, latestOnly } from "../dom.js";
import { exportFile } from "../files.js";
import { subPage } from "../frame/page.js";
import { addPlayer, showRenamePlayerDialog } from "../frame/player-names.js";
import { switchToPlayer } from "../frame/player-switcher.js";
import { withoutOpeningBoard } from "../frame/screens.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { ask } from "../ipc.js";
import { showToast } from "../notices.js";
import { USUAL_SIZES } from "../setup/board-size.js";
import { sendPlayerCommand } from "../state.js";
import { avatar, button, iconButton, section } from "../widgets.js";
import { nameOf } from "../words.js";

/** @type {Build} */
export function build(watch) {
  const body = el("div", "column");
  /** @type {(roster: Roster) => void} */
  const show = createRenderer(body, (roster) => {
    const removed = roster.removed.map((player) =>
      el(
        "div",
        "item",
        avatar(player),
        el("span", "lines", nameOf(player)),
        button(
          { className: "restore", onclick: () => change("restore", player.id) },
          t("games-restore"),
        ),
        iconButton("trash", t("action-erase"), {
          "data-do": "erase",
          onclick: () => erase(player),
        }),
      ),
    );
    return [
      rosterTable(roster, (player) => showPlayerMenu(player, roster)),
      button({ "data-do": "addPlayer", onclick: addPlayer }, icon("plus"), t("players-add")),
      removed.length > 0 &&
        section(t("players-removed"), el("div", { id: "removed", className: "list" }, ...removed)),
    ];
  });
  const load = latestOnly(() => ask({ type: "roster" }), show);
  watch(load);

  /** @type {(type: "remove" | "restore" | "erase", id: string) => Promise<void>} */
  const change = (type, id) =>
    withoutOpeningBoard(() => sendPlayerCommand({ type, id })).then(load);

  /** @param {Roster["removed"][number]} player */
  async function erase(player) {
    const question = t("confirm-erase_player", { name: nameOf(player) });
    if (await confirmByTyping(question, t("action-erase"), nameOf(player)))
      await change("erase", player.id);
  }

  /** @type {(player: PlayerCard, roster: Roster) => unknown} */
  function showPlayerMenu(player, { current, players }) {
    const id = player.id;
    const name = nameOf(player);
    async function remove() {
      if (!(await confirmByTyping(t("confirm-remove_player", { name }), t("players-remove"), name)))
        return;
      await change("remove", id);
      showToast(t("players-is_removed", { name }), {
        label: t("games-restore"),
        run: () => change("restore", id),
      });
    }
    return showMenu(name, [
      id !== current &&
        menuItem("switch", "me", t("players-play_as", { name }), () => switchToPlayer(id)),
      menuItem("rename", "pen", t("games-rename"), () => showRenamePlayerDialog(player).then(load)),
      menuItem("backUp", "export", t("backup-player", { name }), () =>
        exportFile({ kind: "backup", player: id, with_removed: false }),
      ),
      players.length > 1 && menuItem("remove", "trash", t("players-remove"), remove),
    ]);
  }
  return subPage(t("players-title"), body);
}

/**
 * @param {Roster} roster
 * @param {(player: PlayerCard) => unknown} onPlayer
 */
function rosterTable({ players, current }, onPlayer) {
  /** @type {[heading: string, cell: (player: PlayerCard) => string][]} */
  const columns = [
    ...USUAL_SIZES.map(
      (size) =>
        /** @type {(typeof columns)[number]} */ ([
          `${size}×${size}`,
          (player) => rankLabelForSize(player, size),
        ]),
    ),
    [t("place-games"), ({ games }) => String(games)],
    [t("learn-lessons"), (player) => `${player.lessons_done}/${player.lessons}`],
    [t("learn-problems"), (player) => `${player.problems_solved}/${player.problems}`],
  ];
  const headings = [t("players-name"), ...columns.map(([heading]) => heading)].map((heading) =>
    el("th", { scope: "col" }, heading),
  );
  const rows = players.map((player) => {
    const name = button(
      { className: "item", "aria-current": player.id === current, onclick: () => onPlayer(player) },
      avatar(player),
      el("b", "lines", nameOf(player)),
      icon("more"),
    );
    const cells = columns.map(([heading, cell]) =>
      el("td", { "data-heading": heading }, cell(player)),
    );
    return el("tr", "", el("th", { scope: "row" }, name), ...cells);
  });
  return el(
    "table",
    { id: "roster" },
    el("thead", "", el("tr", "", ...headings)),
    el("tbody", "", ...rows),
  );
}

/** @type {(player: PlayerCard, size: number) => string} */
function rankLabelForSize({ boards }, size) {
  const board = boards.find((board) => board.size === size && board.games > 0);
  if (!board) return "–";
  // Go servers mark a provisional rank in the same way.
  return t(`rank-short_${board.rank.grade}`, board.rank) + (board.is_provisional ? "?" : "");
}
