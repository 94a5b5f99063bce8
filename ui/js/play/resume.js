/**
 * Creates the card that resumes the user's unfinished game, or else their next lesson, with one
 * tap.
 * @import { ListedGame, View } from "../../types/ipc"
 * @import { Watch } from "../state.js"
 * @import { ThumbnailPosition } from "../thumbnail.js"
 */

import { perform } from "../actions.js";
import { createRenderer, el, latestOnly } from "../dom.js";
import { progressLines, statusLine } from "../feedback/status.js";
import { isUnfinished, showBoard } from "../frame/screens.js";
import { openGame, titleOf } from "../games/game-row.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { nextLessonCard } from "../learn/next-lesson.js";
import { view } from "../state.js";
import { thumbnail, thumbnailPosition } from "../thumbnail.js";
import { button, titleBlock } from "../widgets.js";
import { COLORS, playerName } from "../words.js";

/** @typedef {{ title: string, remark: string, position: ThumbnailPosition, saved?: ListedGame, isOver?: boolean }} Game */

/** @param {Watch} watch */
export function createResumeCard(watch) {
  const card = el("div", "");
  /** @type {(shown: { game: Game } | { syllabus: import("../../types/ipc").Syllabus } | null) => void} */
  const show = createRenderer(card, (shown) => [
    "game" in shown ? gameCard(shown.game) : nextLessonCard(shown.syllabus),
  ]);
  /** @type {Game | null} */
  let shared = null;
  const loadFallback = latestOnly(
    findGameOrLessonToOffer,
    (other) => shared || hasOwnGameInProgress(view) || show(other),
  );
  const loadShared = latestOnly(findNewerSharedGame, (game) => {
    shared = game;
    if (game) show({ game });
  });
  watch((view, previous) => {
    const isFresh = view === previous || view.game_number !== previous.game_number;
    if (isFresh) shared = null;
    if (hasOwnGameInProgress(view)) show({ game: shared ?? resumeCardData(view) });
    else if (isFresh) loadFallback();
    if (isFresh && !view.player.is_alone) loadShared();
  });
  return el("div", { id: "resume" }, card);
}

/** @param {View} view */
const hasOwnGameInProgress = (view) => isUnfinished(view) && !view.opened && !view.recorded_outcome;

/** @type {(view: View) => Game} */
const resumeCardData = (view) => ({
  title: t(
    "games-pair",
    Object.fromEntries(COLORS.map((color) => [color, playerName(view, color)])),
  ),
  remark: [statusLine(view), ...progressLines(view)].join(" · "),
  position: { size: view.size, stones: view.stones, land: view.map?.land ?? null },
  isOver: !isUnfinished(view),
});

/**
 * Finds what to offer when no game is in progress: the game that just ended, the last saved game if
 * it is unfinished, or the next lesson.
 */
async function findGameOrLessonToOffer() {
  if (view.phase === "finished" && !view.opened) return { game: resumeCardData(view) };
  const game = await savedGameCardData(await lastPlayedGame());
  return game ? { game } : { syllabus: await ask({ type: "syllabus" }) };
}

/** Finds the latest game, if it is shared with another player, unfinished and not on the board. */
async function findNewerSharedGame() {
  const saved = await lastPlayedGame();
  const isShared = COLORS.every((color) => saved?.seats?.[color].kind === "person");
  return isShared && saved?.own_color && !saved.is_current ? savedGameCardData(saved) : null;
}

async function lastPlayedGame() {
  const { games } = await ask({ type: "list", list: "games", query: { search: "", skip: 0 } });
  return games.find((game) => game.seats && game.summary?.moves && !game.summary.is_problem);
}

/**
 * @param {ListedGame | undefined} saved
 * @returns {Promise<Game | null>} It is null unless the game is unfinished.
 */
async function savedGameCardData(saved) {
  if (!saved?.summary || saved.outcome) return null;
  const land = await ask({ type: "thumbnail", list: "games", id: saved.id });
  return {
    title: titleOf(saved),
    remark: t("status-move", { number: saved.summary.moves }),
    position: { ...thumbnailPosition(saved.summary), land },
    saved,
  };
}

/** @param {Game} game */
function gameCard({ title, remark, position, saved, isOver }) {
  async function onclick() {
    if (saved) await openGame(saved);
    await showBoard();
    if (view.phase === "studying") await perform("return_to_game");
    if (!view.room) await perform("continue");
  }
  const resume = button(
    { id: "continue", className: isOver ? "" : "primary", onclick },
    t(isOver ? "home-look" : "action-continue"),
  );
  return el("div", "card hero", thumbnail(position), titleBlock(title, remark), resume);
}
