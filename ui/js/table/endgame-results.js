/**
 * Shows side by side how an endgame turns out when each side plays there first.
 * @import { Point, ResultBoard, Size } from "../../types/ipc"
 * @import { Watch } from "../state.js"
 */

import { createBoard } from "../board/board.js";
import { bindToView, el } from "../dom.js";
import { t } from "../i18n.js";
import { settings } from "../state.js";
import { colorName } from "../words.js";

/** @param {Watch} watch */
export const createEndgameResults = (watch) =>
  bindToView(
    watch,
    el("div", { id: "endgame-results" }),
    ({ practice, size }) =>
      practice?.workings?.results.length
        ? { results: practice.workings.results, frame: practice.frame, size }
        : null,
    ({ results, frame, size }) => results.map((result) => resultFigure(result, size, frame)),
  );

/**
 * @param {ResultBoard} result
 * @param {Size} size
 * @param {[Point, Point] | null} frame
 */
function resultFigure({ first, stones, numbers, land, points }, size, frame) {
  const picture = el("span", "thumbnail");
  const settled = /** @type {const} */ (["black", "white"]).flatMap((color) =>
    land[color].map((point) => ({ point, color })),
  );
  createBoard(picture).set({ size, stones, numbers, frame, settled, theme: settings.theme });
  const caption = el(
    "figcaption",
    "lines",
    el("b", "", t("endgame-first", { color: colorName(first) })),
    el("small", "", t("endgame-points", points)),
  );
  return el("figure", "", picture, caption);
}
