/**
 * Shows what a search by pattern has found: how many games, what came next, and the games.
 * @import { PatternMove, PatternResults } from "../../types/ipc"
 */

import { browse } from "../actions.js";
import { el } from "../dom.js";
import { showBoard, withoutOpeningBoard } from "../frame/screens.js";
import { createGameRow } from "../games/game-row.js";
import { paragraph, t } from "../i18n.js";
import { moveLetter } from "../scene/openings.js";
import { sendFileCommand } from "../state.js";
import { button, titleBlock } from "../widgets.js";

/**
 * @param {PatternResults} results
 * @param {import("../../types/ipc").Size} size
 */
export function describeResults({ library, searched, found, wins }, { columns, rows }) {
  if (!library) return t("pattern-no_games");
  if (!searched) return t("pattern-no_games_of_size", { size: `${columns}×${rows}` });
  if (!found) return t("pattern-not_found", { count: searched });
  return paragraph([
    t("pattern-found", { count: found, total: searched }),
    wins.black + wins.white > 0 && t("pattern-wins", wins),
  ]);
}

/**
 * @param {PatternMove} next
 * @param {number} index
 * @param {() => unknown} onclick
 */
export const nextMoveRow = ({ games, by, wins }, index, onclick) =>
  button(
    { className: "item", "data-letter": moveLetter(index), onclick },
    el("span", "letter best", moveLetter(index)),
    titleBlock(t("pattern-played_by", by), wins.black + wins.white > 0 && t("pattern-wins", wins)),
    el("b", "", String(games)),
  );

/** @param {PatternResults["games"][number]} found */
export function gameRow({ game, move_number, stones, frame }) {
  const { element, show } = createGameRow();
  show({ ...game, summary: game.summary && { ...game.summary, stones } }, null, frame);
  element.append(el("small", "", t("status-move", { number: move_number })));
  element.onclick = async () => {
    await withoutOpeningBoard(() => sendFileCommand({ type: "resume", id: game.id }));
    await browse({ kind: "move", number: move_number });
    await showBoard();
  };
  return element;
}
