/** @import { MapShapes, Point, Size } from "../types/ipc" */

import { createBoard } from "./board/board.js";
import { el } from "./dom.js";
import { settings } from "./state.js";

/**
 * @typedef {object} ThumbnailPosition
 * @property {Size} size
 * @property {string} stones
 * @property {MapShapes | null} [land]
 * @property {[Point, Point] | null} [frame] Only this part of the board is shown.
 * @property {[Point, Point]} [area] This part of the board is outlined.
 */

/** Creates a small board that shows a position and takes no input. */
export function createThumbnail() {
  const element = el("span", "thumbnail");
  const board = createBoard(element);
  /** @param {ThumbnailPosition} position */
  const set = ({ size, stones, land = null, frame, area }) =>
    board.set({
      size,
      stones,
      frame,
      area,
      // A unique subject stops the board from animating between two unrelated positions.
      subject: Symbol(),
      theme: settings.theme,
      map: { land, paint: "countries", strength: 0.5, borderWidth: 1 },
    });
  return { element, set };
}

/** @param {ThumbnailPosition} position */
export function thumbnail(position) {
  const { element, set } = createThumbnail();
  set(position);
  return element;
}

/** @type {(position: { size: [number, number], stones: string }) => ThumbnailPosition} */
export const thumbnailPosition = ({ size: [columns, rows], stones }) => ({
  size: { columns, rows },
  stones,
});
