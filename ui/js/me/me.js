/**
 * Builds the Me screen: the player's ranks, costliest kinds of mistake, recent results and progress
 * in the course.
 * @import { Listed, PlayerCard, Roster } from "../../types/ipc"
 * @import { Build } from "../frame/screens.js"
 */

import { showMenu } from "../dialog.js";
import { el, filler, latest } from "../dom.js";
import { place } from "../frame/page.js";
import { addPlayer, renamePlayer } from "../frame/player-names.js";
import { showPlace, showScreen } from "../frame/screens.js";
import { createGameRow, openGame } from "../games/game-row.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import * as ipc from "../ipc.js";
import { waysToLearn } from "../learn/mistake-links.js";
import { button, emptyState, lines, link, meter, section } from "../widgets.js";
import { describeRange } from "../words.js";
import { showBackup } from "./backup.js";
import { rankCard } from "./ranks.js";

/** @type {Build} */
export function build(watch) {
  const body = el("div", "columns");
  /** @type {(roster: Roster) => void} */
  const show = filler(body, ({ players, current, removed }) => {
    const me = players.find(({ id }) => id === current) ?? players[0];
    const recent =
      me.recent.length > 0 &&
      section(
        t("me-recent"),
        el("div", { id: "recent", className: "list" }, ...me.recent.map(resultRow)),
      );
    const isShared = players.length + removed.length > 1;
    return [
      el(
        "div",
        "column",
        section(t("me-rank"), el("div", "stack", ranks(me), playedLike(me))),
        me.themes.length > 0 && section(t("me-themes"), themes(me)),
        section(t("me-course"), course(me)),
      ),
      el("div", "column", recent, section(t("me-device"), device(me, isShared, load))),
    ];
  });
  const load = latest(ipc.roster, show);
  watch((view, previous) => view === previous && load());
  return place(watch, t("place-me"), body);
}

/** @param {PlayerCard} player */
function ranks({ boards }) {
  const played = boards.filter(({ games }) => games > 0);
  if (played.length)
    return el(
      "div",
      { id: "ranks", className: "stack" },
      ...played.map(rankCard),
      el("small", "", t("me-rank_help")),
    );
  const play = button({ className: "primary", onclick: () => showPlace("play") }, t("games-first"));
  return el("div", "card", emptyState("cup", t("me-no_rank"), play));
}

/** @param {PlayerCard} player */
function playedLike({ played_like: range }) {
  if (!range) return null;
  const words = lines(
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
    const onclick = async () => showMenu(title, await waysToLearn(theme));
    return link({ onclick }, lines(title, cost));
  });
  return el("div", { id: "themes", className: "list" }, ...rows);
}

/** @param {PlayerCard} player */
function course({ lessons_done, lessons, problems_solved, problems }) {
  /** @type {(title: string, key: "learn-lessons_done" | "learn-solved", done: number, total: number) => HTMLElement} */
  function row(title, key, done, total) {
    const words = lines(title, t(key, { done, total }));
    words.append(meter(done / total));
    return link({ onclick: () => showPlace("learn") }, words);
  }
  return el(
    "div",
    { id: "course", className: "list" },
    row(t("learn-lessons"), "learn-lessons_done", lessons_done, lessons),
    row(t("learn-problems"), "learn-solved", problems_solved, problems),
  );
}

/** @param {Listed} game */
function resultRow(game) {
  const { element, show, draw } = createGameRow();
  show(game);
  element.onclick = () => openGame(game);
  // If the map fails to load, the thumbnail still shows the stones.
  ipc.thumbnail("games", game.id).then(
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
function device(me, isShared, reload) {
  return el(
    "div",
    "list",
    link(
      { "data-do": "renameMe", onclick: () => renamePlayer(me).then(reload) },
      icon("pen"),
      lines(t("room-name"), me.name),
    ),
    isShared
      ? link(
          { "data-do": "showPlayers", onclick: () => showScreen("players") },
          icon("people"),
          lines(t("players-title"), t("players-help")),
        )
      : link(
          { "data-do": "addPlayer", onclick: addPlayer },
          icon("people"),
          lines(t("players-add"), t("players-add_help")),
        ),
    link(
      { "data-do": "showBackup", onclick: () => showBackup(reload) },
      icon("export"),
      lines(t("backup-title"), t("backup-help")),
    ),
  );
}
