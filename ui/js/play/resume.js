/**
 * Creates the card that resumes the user's unfinished game, or else their next lesson, with one
 * tap.
 * @import { ListedGame, Syllabus, View } from "../../types/ipc"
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
/** @typedef {{ game: Game } | { syllabus: Syllabus }} Offer */

/** @param {Watch} watch */
export function createResumeCard(watch) {
  const card = el("div", "");
  /** @type {(shown: Offer | null) => void} */
  const show = createRenderer(card, (shown) => [
    "game" in shown ? gameCard(shown.game) : nextLessonCard(shown.syllabus),
  ]);
  /** @type {Offer | null} What is offered in place of the game on the board. */
  let other = null;
  const update = () =>
    show(other ?? (hasOwnGameInProgress(view) ? { game: resumeCardData(view) } : null));
  const load = latestOnly(findOtherOffer, (found) => {
    other = found;
    update();
  });
  watch((view, previous) => {
    if (
      view === previous ||
      view.game_number !== previous.game_number ||
      view.phase !== previous.phase
    ) {
      other = null;
      load();
    }
    if (hasOwnGameInProgress(view)) update();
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
 * Finds what to offer, unless that is the game in progress on the board. A newer game that is
 * shared with another player comes first. Then come the game that just ended, the last saved game
 * if it is unfinished, and the next lesson.
 * @returns {Promise<Offer | null>}
 */
async function findOtherOffer() {
  const hasJustEnded = view.phase === "finished" && !view.opened;
  const isBoardTaken = hasJustEnded || hasOwnGameInProgress(view);
  const saved = isBoardTaken && view.player.is_alone ? undefined : await lastPlayedGame();
  const game = await savedGameCardData(!isBoardTaken || isSharedAndAway(saved) ? saved : undefined);
  if (game) return { game };
  if (hasJustEnded) return { game: resumeCardData(view) };
  return isBoardTaken ? null : { syllabus: await ask({ type: "syllabus" }) };
}

/** @param {ListedGame | undefined} saved */
const isSharedAndAway = (saved) =>
  COLORS.every((color) => saved?.seats?.[color].kind === "person") &&
  saved?.own_color &&
  !saved.is_current;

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
