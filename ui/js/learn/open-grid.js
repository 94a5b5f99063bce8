/** @import { Collection } from "../../types/ipc" */

import { showScreen } from "../frame/screens.js";

/**
 * Holds the sets and books whose grids have been opened. A screen's argument is a place in this list.
 * @type {{ collection: Collection, title: string }[]}
 */
export const openedGrids = [];

/** @type {(collection: Collection, title: string) => Promise<void>} */
export const showGrid = (collection, title) =>
  showScreen("grid", openedGrids.push({ collection, title }) - 1);
