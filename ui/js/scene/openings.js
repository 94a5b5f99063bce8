/**
 * Draws what the opening book says: the usual moves, the common mistakes, and a mistake's punishment.
 * @import { BookPage, View } from "../../types/ipc"
 * @import { Scene, Suggestion } from "../board/scene.js"
 * @import { UiState } from "./ui-state.js"
 */

import { variation } from "./advice.js";

/** The rarest move's disc has this share of the commonest one's size. */
const SMALLEST_DISC = 0.85;

/** @type {(index: number) => string} */
export const moveLetter = (index) => "ABCDEF"[index];
/** @type {(index: number) => string} */
export const mistakeLetter = (index) => "XYZ"[index];

/**
 * Returns the part of the board that the Openings tab tells about, while that tab is open.
 * @param {View} view
 * @param {Partial<UiState>} uiState
 */
export function shownArea({ openings }, { tab, bookArea }) {
  if (tab !== "openings") return undefined;
  return openings?.areas.find(({ area }) => area === (bookArea ?? openings.latest));
}

/**
 * @param {View} view
 * @param {Partial<UiState>} uiState
 * @returns {Partial<Scene>}
 */
export function bookMarks(view, uiState) {
  const shown = shownArea(view, uiState);
  if (!shown) return {};
  const punishment = view.openings?.last_mistake?.lines[0];
  return {
    variation: punishment && variation(view, punishment),
    suggestions: shown.page && !punishment ? discsOf(shown.page) : [],
    warnings: [],
    badges: [],
  };
}

/** @type {(page: BookPage) => Suggestion[]} */
const discsOf = ({ moves, mistakes }) => [
  ...mistakes.flatMap(({ lines }, index) =>
    lines.map(([point]) => ({
      point,
      text: mistakeLetter(index),
      tone: /** @type {const} */ ("poor"),
      scale: SMALLEST_DISC,
    })),
  ),
  ...moves.flatMap(({ points, share, loss }, index) => {
    const scale = SMALLEST_DISC + (1 - SMALLEST_DISC) * (share / moves[0].share || 0);
    /** @type {Suggestion["tone"]} */
    const tone = loss ? "fair" : "best";
    return points.map((point) => ({ point, text: moveLetter(index), tone, scale }));
  }),
];
