/**
 * Builds the Me screen: the player's ranks, costliest kinds of mistake, recent results and progress
 * in the course.
 * @import { ListedGame, PlayerCard, Roster } from "../../types/ipc"
 * @import { Build } from "../frame/screens.js"
 */

import { showMenu } from "../dialog.js";
import { createRenderer, el, latestOnly } from "../dom.js";
import { mainPage } from "../frame/page.js";
import { addPlayer, showRenamePlayerDialog } from "../frame/player-names.js";
import { showMainScreen, showScreen } from "../frame/screens.js";
import { createGameRow, openGame } from "../games/game-row.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { learningMenuItems } from "../learn/mistake-links.js";
import { view, whenShown } from "../state.js";
import {
  button,
  emptyState,
  iconRow,
  linkRow,
  progressBar,
  section,
  titleBlock,
} from "../widgets.js";
import { describeRange } from "../words.js";
import { showBackup } from "./backup.js";
import { rankCard } from "./ranks.js";
import { countingCard, solverCard } from "./training.js";

/** @type {Build} */
export function build(watch) {
  const body = el("div", "columns");
  /** @type {(roster: Roster) => void} */
  const show = createRenderer(body, ({ players, current, removed }) => {
    const me = players.find(({ id }) => id === current) ?? players[0];
    const recent =
      me.recent.length > 0 &&
      section(
        t("me-recent"),
        el("div", { id: "recent", className: "list" }, ...me.recent.map(recentGameRow)),
      );
    const isShared = players.length + removed.length > 1;
    return [
      el(
        "div",
        "column",
        section(t("me-rank"), el("div", "stack", rankCards(me), estimatedRankCard(me))),
        me.themes.length > 0 && section(t("me-themes"), themes(me)),
        section(
          t("me-course"),
          el("div", "stack", solverCard(me), countingCard(me), courseProgress(me)),
        ),
      ),
      el("div", "column", recent, section(t("me-device"), playerAndBackupRows(me, isShared, load))),
    ];
  });
  const load = latestOnly(() => ask({ type: "roster" }), show);
  whenShown(watch, load);
  return mainPage(watch, t("place-me"), body);
}

/** @param {PlayerCard} player */
function rankCards({ boards }) {
  const played = boards.filter(({ games }) => games > 0);
  if (played.length)
    return el(
      "div",
      { id: "ranks", className: "stack" },
      ...played.map(rankCard),
      el("small", "", t("me-rank_help")),
    );
  const play = button(
    { className: "primary", onclick: () => showMainScreen("play") },
    t("games-first"),
  );
  return el("div", "card", emptyState("cup", t("me-no_rank"), play));
}

/** @param {PlayerCard} player */
function estimatedRankCard({ played_like: range }) {
  if (!range) return null;
  const words = titleBlock(
    t("me-played_like", { range: describeRange(range) }),
    t("me-judged_by", { count: range.games }),
  );
  return el("div", { id: "moves-rank", className: "card" }, words);
}

/** @param {PlayerCard} player */
function themes({ themes }) {
  const rows = themes.map(({ theme, points, games }) => {
    const title = t(`mistake-${theme}`);
    const cost = t("me-theme_cost", { points: Math.round(points), count: games });
    const onclick = async () => showMenu(title, await learningMenuItems(theme));
    return linkRow({ onclick }, titleBlock(title, cost));
  });
  return el("div", { id: "themes", className: "list" }, ...rows);
}

/** @param {PlayerCard} player */
function courseProgress({ lessons_done, lessons, problems_solved, problems }) {
  /** @type {(title: string, key: "learn-lessons_done" | "learn-solved", done: number, total: number) => HTMLElement} */
  function row(title, key, done, total) {
    const words = titleBlock(title, t(key, { done, total }));
    words.append(progressBar(done / total));
    return linkRow({ onclick: () => showMainScreen("learn") }, words);
  }
  return el(
    "div",
    { id: "course", className: "list" },
    row(t("learn-lessons"), "learn-lessons_done", lessons_done, lessons),
    row(t("learn-problems"), "learn-solved", problems_solved, problems),
  );
}

/** @param {ListedGame} game */
function recentGameRow(game) {
  const { element, show, draw } = createGameRow();
  show(game);
  element.onclick = () => openGame(game);
  // If the map fails to load, the thumbnail still shows the stones.
  ask({ type: "thumbnail", list: "games", id: game.id }).then(
    (land) => draw(game, land),
    () => {},
  );
  return element;
}

/**
 * @param {PlayerCard} me
 * @param {boolean} isShared
 * @param {() => unknown} reload
 */
function playerAndBackupRows(me, isShared, reload) {
  return el(
    "div",
    "list",
    iconRow(
      { "data-do": "renameMe", onclick: () => showRenamePlayerDialog(me).then(reload) },
      "pen",
      t("room-name"),
      me.name,
    ),
    isShared
      ? iconRow(
          { "data-do": "showPlayers", onclick: () => showScreen("players") },
          "people",
          t("players-title"),
          t("players-help"),
        )
      : iconRow(
          { "data-do": "addPlayer", onclick: addPlayer },
          "people",
          t("players-add"),
          t("players-add_help"),
        ),
    !view.player.is_alone &&
      iconRow(
        { "data-do": "showDesk", onclick: () => showScreen("desk") },
        "learn",
        t("desk-title"),
        t("desk-help"),
      ),
    iconRow(
      { "data-do": "showBackup", onclick: () => showBackup(reload) },
      "export",
      t("backup-title"),
      t("backup-help"),
    ),
  );
}
