/** @import { MapShapes, Size } from "../types/ipc" */

import { createBoard } from "./board/board.js";
import { el } from "./dom.js";
import { settings } from "./state.js";

/**
 * @typedef {{ size: Size, stones: string, land?: MapShapes | null }} ThumbnailPosition The position that a
 *   thumbnail shows, with its territory map if it has one.
 */

/** Creates a small board that shows a position and takes no input. */
export function createThumbnail() {
  const element = el("span", "thumbnail");
  const board = createBoard(element);
  /** @param {ThumbnailPosition} position */
  const set = ({ size, stones, land = null }) =>
    board.set({
      size,
      stones,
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
