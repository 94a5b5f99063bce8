/**
 * Computes where the board's points lie on the canvas. Lengths are whole device pixels, which keeps
 * lines sharp.
 * @import { Point, Size } from "../../types/ipc"
 */

/**
 * @typedef {{ zoom: number, panX: number, panY: number }} Camera
 * @typedef {{ width: number, height: number, ratio: number }} Surface
 * @typedef {Surface & Size & { cell: number, line: number, left: number, top: number }} Layout
 *   `left` and `top` are the centre of the top left point, and `line` is a grid line's width.
 */

/**
 * Shows the whole board, with no zoom and no pan.
 * @type {Camera}
 */
export const DEFAULT_CAMERA = { zoom: 1, panX: 0, panY: 0 };

const MIN_ZOOM = 0.6;
const MAX_ZOOM = 2.5;
/** Limits a cell's size in CSS pixels, so that the stones of a tiny board are not huge. */
const MAX_CELL_CSS_PIXELS = 110;

/**
 * @param {Surface} surface
 * @param {Size} size
 * @param {boolean} hasCoordinates
 * @param {Camera} camera
 * @param {[Point, Point] | null} [frame] The top left and bottom right points of the region to fit.
 *   The rest of the board may be cut off.
 * @returns {Layout}
 */
export function computeLayout(surface, { columns, rows }, hasCoordinates, camera, frame) {
  const [start, end] = frame ?? [
    { x: 0, y: 0 },
    { x: columns - 1, y: rows - 1 },
  ];
  const { width, height, ratio } = surface;
  const shortest = Math.min(width, height);
  const margin = hasCoordinates
    ? clamp(shortest * 0.045, 18 * ratio, 36 * ratio)
    : shortest * 0.018;
  const fitted = Math.min(
    (width - 2 * margin) / (end.x - start.x + 1),
    (height - 2 * margin) / (end.y - start.y + 1),
  );
  const cell = Math.max(Math.floor(Math.min(fitted, MAX_CELL_CSS_PIXELS * ratio) * camera.zoom), 2);
  const line = Math.max(Math.round(Math.min(cell / 40, ratio * 1.4)), 1);
  /** @type {(room: number, lines: number, axis: "x" | "y", pan: number) => number} */
  function firstLinePixel(room, lines, axis, pan) {
    // The region is centred, but not so far that empty space shows beyond the board's edge.
    const spare = Math.max((cell * lines + 2 * margin - room) / 2, 0);
    const shift = clamp((cell * (lines - 1 - start[axis] - end[axis])) / 2, -spare, spare);
    return Math.round((room - cell * (lines - 1)) / 2 + shift + pan) + (line % 2) / 2;
  }
  const left = firstLinePixel(width, columns, "x", camera.panX);
  const top = firstLinePixel(height, rows, "y", camera.panY);
  return { ...surface, columns, rows, cell, line, left, top };
}

/**
 * Scales a layout to another pixel ratio. The resulting lengths may be fractional.
 * @param {Layout} layout
 * @param {number} ratio
 * @returns {Layout}
 */
export function scaleToPixelRatio(layout, ratio) {
  const scale = ratio / layout.ratio;
  const [width, height] = [layout.width, layout.height].map((length) => Math.round(length * scale));
  const [cell, left, top] = [layout.cell, layout.left, layout.top].map((length) => length * scale);
  return { ...layout, width, height, ratio, cell, left, top };
}

/**
 * Returns the pixel at the centre of a point.
 * @param {Layout} layout
 * @param {Point} point Its coordinates may be fractional.
 * @returns {[number, number]}
 */
export function centerOf({ left, top, cell }, { x, y }) {
  return [left + x * cell, top + y * cell];
}

/**
 * Returns the square of pixels around a point, as its left, top, width and height.
 * @type {(layout: Layout, point: Point) => [number, number, number, number]}
 */
export function cellPixelRect(layout, { x, y }) {
  const [left, top] = centerOf(layout, { x: x - 0.5, y: y - 0.5 }).map(Math.round);
  return [left, top, layout.cell, layout.cell];
}

/**
 * @param {Layout} layout
 * @param {number} pixelX
 * @param {number} pixelY
 * @returns {Point | null}
 */
export function pointAtPixel({ left, top, cell, columns, rows }, pixelX, pixelY) {
  const x = Math.floor((pixelX - left) / cell + 0.5);
  const y = Math.floor((pixelY - top) / cell + 0.5);
  return x >= 0 && x < columns && y >= 0 && y < rows ? { x, y } : null;
}

/**
 * Zooms about a pixel and pans, but never so far that the board leaves the middle of the canvas.
 * @param {Camera} camera
 * @param {Layout} layout The layout that was computed with `camera`.
 * @param {{ x: number, y: number, factor: number, dx: number, dy: number }} gesture
 * @returns {Camera}
 */
export function moveCamera(camera, layout, { x, y, factor, dx, dy }) {
  const zoom = clamp(camera.zoom * factor, MIN_ZOOM, MAX_ZOOM);
  const scale = zoom / camera.zoom;
  /** @type {(pan: number, anchor: number, shift: number, lines: number) => number} */
  const moved = (pan, anchor, shift, lines) => {
    const reach = (layout.cell * scale * lines) / 2;
    return clamp(anchor + (pan - anchor) * scale + shift, -reach, reach);
  };
  const panX = moved(camera.panX, x - layout.width / 2, dx, layout.columns);
  return { zoom, panX, panY: moved(camera.panY, y - layout.height / 2, dy, layout.rows) };
}

/**
 * Returns a point's index in a grid that is stored row by row.
 * @type {(size: Size, point: Point) => number}
 */
export const indexOf = ({ columns }, { x, y }) => y * columns + x;

/** @type {(size: Size, index: number) => Point} */
export const pointAtIndex = ({ columns }, index) => ({
  x: index % columns,
  y: Math.floor(index / columns),
});

/** @type {(one?: Point | null, other?: Point | null) => boolean} */
export const isSamePoint = (one, other) => one?.x === other?.x && one?.y === other?.y;

/** @type {(value: number, lowest: number, highest: number) => number} */
export const clamp = (value, lowest, highest) => Math.min(Math.max(value, lowest), highest);
