/**
 * Turns the grid of owners into shapes. Coordinates are the corners of cells: the cell of point
 * (x, y) reaches from (x, y) to (x + 1, y + 1).
 * @import { Size } from "../../types/ipc"
 */

/** @typedef {[x: number, y: number]} Corner */

/** Clockwise from east. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * The closed outlines of all the land of one owner, holes included, with a corner only where
 * they turn. Cells that touch diagonally share an outline.
 * @param {string} owners
 * @param {Size} size
 * @param {string} owner
 * @returns {Corner[][]}
 */
export function outlines(owners, { columns, rows }, owner) {
  /** @type {(x: number, y: number) => boolean} */
  const isInside = (x, y) =>
    x >= 0 && x < columns && y >= 0 && y < rows && owners[y * columns + x] === owner;
  /**
   * The cell that lies ahead and to the right of someone at a corner.
   * @type {(x: number, y: number, heading: number) => boolean}
   */
  const isInsideAhead = (x, y, heading) =>
    isInside(x - Number(heading === 1 || heading === 2), y - Number(heading >= 2));

  const tracedTops = new Set();
  const loops = [];
  for (let start = 0; start < owners.length; start++) {
    const [startX, startY] = [start % columns, Math.floor(start / columns)];
    if (!isInside(startX, startY) || isInside(startX, startY - 1) || tracedTops.has(start))
      continue;
    /** @type {Corner[]} */
    const corners = [];
    let [x, y, heading] = [startX, startY, 0];
    // Walks with the land on the right hand, turning left whenever there is land that way.
    do {
      if (heading === 0) tracedTops.add(y * columns + x);
      x += HEADINGS[heading][0];
      y += HEADINGS[heading][1];
      const left = (heading + 3) % 4;
      const next = [left, heading].find((it) => isInsideAhead(x, y, it)) ?? (heading + 1) % 4;
      if (next !== heading) corners.push([x, y]);
      heading = next;
    } while (x !== startX || y !== startY || heading !== 0);
    loops.push(corners);
  }
  return loops;
}

/**
 * The lines between cells for which `isBorder` holds, each as long as it runs straight.
 * @param {string} owners
 * @param {Size} size
 * @param {(one: string, other: string) => boolean} isBorder
 * @returns {[Corner, Corner][]}
 */
export function borders(owners, { columns, rows }, isBorder) {
  /** @type {[Corner, Corner][]} */
  const segments = [];
  /** @type {(lines: number, length: number, corner: (line: number, along: number) => Corner) => void} */
  const scan = (lines, length, corner) => {
    /** @param {Corner} cell */
    const ownerOf = ([x, y]) => owners[y * columns + x];
    for (let line = 1; line < lines; line++) {
      let from = 0;
      for (let along = 0; along <= length; along++) {
        const goesOn =
          along < length &&
          isBorder(ownerOf(corner(line - 1, along)), ownerOf(corner(line, along)));
        if (goesOn) continue;
        if (from < along) segments.push([corner(line, from), corner(line, along)]);
        from = along + 1;
      }
    }
  };
  scan(rows, columns, (y, x) => [x, y]);
  scan(columns, rows, (x, y) => [x, y]);
  return segments;
}
