/**
 * Creates a virtual list of games: only the visible rows exist, and only their games are fetched.
 * @import { MapShapes, ListedGame, GameList } from "../../types/ipc"
 */

import { el } from "../dom.js";
import { createGameRow } from "./game-row.js";

/**
 * This many extra rows exist above and below the visible ones, so that Tab always has a row to move
 * to.
 */
const OVERSCAN_ROWS = 3;
/** Thumbnails get their territory maps only after scrolling has stopped for this long. */
const THUMBNAIL_MAP_DELAY_MS = 120;
const MAX_CACHED_TERRITORY_MAPS = 300;

/**
 * @typedef {object} Source
 * @property {(skip: number) => Promise<GameList>} page
 * @property {(game: ListedGame) => Promise<MapShapes | null>} land
 * @property {((game: ListedGame) => unknown) | null} open
 * @property {(game: ListedGame) => HTMLElement} [beside] Creates a button to show beside a game.
 * @property {(total: number) => void} counted
 */

/** @param {Source} source */
export function createVirtualGameList(source) {
  const list = el("ul", { id: "game-list" });
  const element = el("div", { id: "games-scroll", onscroll: updateVisibleRows }, list);
  /** @type {Map<number, ListedGame>} */
  let games = new Map();
  /** @type {Map<string, MapShapes | null>} */
  const maps = new Map();
  /** @type {Map<number, ReturnType<typeof createRow>>} */
  const rows = new Map();
  /** @type {ReturnType<typeof createRow>[]} */
  const unusedRows = [];
  let total = 0;
  let loads = 0;
  let mapTimer = 0;
  let isFetching = false;

  /** @param {ListedGame} game */
  const keyOf = ({ id, summary }) => `${id} ${summary?.stones}`;

  function createRow() {
    const row = createGameRow();
    return {
      ...row,
      item: el("li", "", row.element),
      game: /** @type {ListedGame | undefined} */ (undefined),
    };
  }

  function updateVisibleRows() {
    const height = total && list.offsetHeight / total;
    if (total && !height) return;
    const first = total && Math.max(Math.floor(element.scrollTop / height) - OVERSCAN_ROWS, 0);
    const end =
      total &&
      Math.min(
        Math.ceil((element.scrollTop + element.clientHeight) / height) + OVERSCAN_ROWS,
        total,
      );
    for (const [index, row] of rows) {
      if (index >= first && index < end) continue;
      rows.delete(index);
      row.item.remove();
      unusedRows.push(row);
    }
    // Rows are added from the last to the first, so that each can be inserted before the next and
    // the tab order stays right.
    for (let index = end - 1; index >= first; index--) showRow(index);
    const missing = [...rows.keys()].filter((index) => !games.has(index));
    if (missing.length) fetchFrom(Math.min(...missing));
    clearTimeout(mapTimer);
    mapTimer = window.setTimeout(loadMaps, THUMBNAIL_MAP_DELAY_MS);
  }

  /** @param {number} index */
  function showRow(index) {
    const row = rows.get(index) ?? unusedRows.pop() ?? createRow();
    if (!rows.has(index)) list.insertBefore(row.item, rows.get(index + 1)?.item ?? null);
    rows.set(index, row);
    const game = games.get(index);
    row.item.style.setProperty("--index", String(index));
    row.item.classList.toggle("waiting", !game);
    row.item.setAttribute("aria-posinset", String(index + 1));
    row.item.setAttribute("aria-setsize", String(total));
    if (game === row.game) return;
    row.game = game;
    if (!game) return;
    row.show(game, maps.get(keyOf(game)));
    Object.assign(row.element, { disabled: !source.open, onclick: () => source.open?.(game) });
    row.element.nextSibling?.remove();
    if (source.beside) row.item.append(source.beside(game));
  }

  /** @param {number} skip */
  async function fetchFrom(skip) {
    if (isFetching) return;
    isFetching = true;
    const target = games;
    // When the user scrolls upward, the page starts earlier, so that it includes the rows above.
    const start = target.has(skip - 1) ? skip : Math.max(skip - rows.size, 1);
    const page = await source.page(start).finally(() => (isFetching = false));
    page.games.forEach((game, at) => target.set(start + at, game));
    if (target === games) setTotal(page.total);
    else updateVisibleRows();
  }

  async function loadMaps() {
    const ownTimer = mapTimer;
    for (const [, row] of [...rows].sort(([one], [other]) => one - other)) {
      const { game } = row;
      if (ownTimer !== mapTimer || !element.clientHeight) return;
      if (!game?.summary || maps.has(keyOf(game))) continue;
      // If the map fails to load, the thumbnail still shows the stones.
      const land = await source.land(game).catch(() => null);
      if (maps.size >= MAX_CACHED_TERRITORY_MAPS) maps.clear();
      maps.set(keyOf(game), land);
      if (row.game === game) row.draw(game, land);
    }
  }

  /** @param {number} now */
  function setTotal(now) {
    total = now;
    list.style.setProperty("--rows", String(total));
    source.counted(total);
    updateVisibleRows();
  }

  new ResizeObserver(updateVisibleRows).observe(element);
  return {
    element,
    /** @param {boolean} fromTop */
    async reload(fromTop) {
      const ownLoad = ++loads;
      const page = await source.page(0);
      if (ownLoad !== loads) return;
      games = new Map(page.games.entries());
      if (fromTop) element.scrollTop = 0;
      setTotal(page.total);
    },
  };
}
