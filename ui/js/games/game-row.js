/**
 * Describes one saved game, and draws it as a row of a list.
 * @import { Color, MapShapes, ListedGame, Point } from "../../types/ipc"
 */

import { el, replaceChildrenKeepingFocus } from "../dom.js";
import { showBoard } from "../frame/screens.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { sendFileCommand, view } from "../state.js";
import { createThumbnail, thumbnailPosition } from "../thumbnail.js";
import { button } from "../widgets.js";
import { colorName, describeDay, describeOutcome, otherColor, seatName } from "../words.js";

/** @param {ListedGame} game */
export async function openGame({ id, is_current }) {
  if (!is_current) await sendFileCommand({ type: "resume", id });
  await showBoard();
}

/**
 * Returns a game's title: its own name if it has one, or else the user's opponent, or else both
 * players. A record that names nobody goes by its file's name.
 * @param {ListedGame} game
 */
export function titleOf({ id, summary, seats, own_color }) {
  if (!summary) return id;
  /** @param {Color} color */
  const name = (color) =>
    seatName(seats?.[color] ?? { kind: "person" }, summary.details[color] || null) ??
    colorName(color);
  if (summary.details.name) return summary.details.name;
  if (own_color) return t("games-against", { name: name(otherColor(own_color)) });
  const { black, white } = summary.details;
  if (!black && !white && summary.source_file) return summary.source_file;
  return t("games-pair", { black: name("black"), white: name("white") });
}

/** @param {ListedGame} game */
function resultLabel({ summary, outcome, own_color }) {
  if (!summary) return el("small", "", t("games-unreadable"));
  if (summary.is_problem) return el("small", "", t("games-problem"));
  if (!outcome)
    return el(
      "small",
      "",
      summary.details.result || t("games-unfinished", { number: summary.moves }),
    );
  if (outcome.kind !== "win" || !own_color) return el("small", "", describeOutcome(outcome));
  const side = outcome.winner === own_color ? "won" : "lost";
  const text = t(
    side === "won" ? `games-won_${outcome.margin.by}` : `games-lost_${outcome.margin.by}`,
    outcome.margin,
  );
  return el("small", side, side === "won" && icon("cup"), text);
}

/** Creates a row that can be reused for different games as a list scrolls. */
export function createGameRow() {
  const picture = createThumbnail();
  const words = el("span", "lines");
  const element = button({ className: "item game" }, picture.element, words);
  /** @type {(game: ListedGame, land?: MapShapes | null, area?: [Point, Point]) => unknown} */
  const draw = ({ summary }, land, area) =>
    summary && picture.set({ ...thumbnailPosition(summary), land, area });
  return {
    element,
    draw,
    /** @type {(game: ListedGame, land?: MapShapes | null, area?: [Point, Point]) => void} */
    show(game, land, area) {
      const { summary, day, seats } = game;
      // The day on which a record was imported is not the day on which it was played.
      const date = describeDay((seats ? day : summary?.details.date) ?? "");
      const isMarked = summary?.is_reviewed && !view.player.is_alone;
      const title = titleOf(game);
      const file = summary?.source_file !== title && summary?.source_file;
      const facts = [summary?.size.join("×"), date, isMarked && t("games-reviewed"), file]
        .filter(Boolean)
        .join(" · ");
      replaceChildrenKeepingFocus(
        words,
        el("b", "name", title),
        resultLabel(game),
        el("small", "name", facts),
      );
      element.setAttribute("aria-current", String(game.is_current));
      picture.element.style.visibility = summary ? "" : "hidden";
      draw(game, land, area);
    },
  };
}
