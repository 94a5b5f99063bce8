/**
 * Draws the tree of variations. Rust lays it out, and sends only the part that fits the canvas.
 * @import { Cell, TreeView } from "../../types/ipc"
 * @import { Watch } from "../state.js"
 */

import { browse } from "../actions.js";
import { watchGestures } from "../board/gestures.js";
import { context2d } from "../board/layer.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { view } from "../state.js";

/** Gives the size of one node's cell in CSS pixels, which is larger on a touch screen. */
const CELL_CSS_PIXELS = matchMedia("(pointer: coarse)").matches ? 30 : 22;

const cellDevicePixels = () => CELL_CSS_PIXELS * devicePixelRatio;

/** @param {Watch} watch */
export function createVariationTree(watch) {
  const canvas = el("canvas", { id: "tree", role: "img", "aria-label": t("study-tree") });
  /** @type {TreeView | undefined} */
  let shown;
  /**
   * Holds the scroll position in cells, which may be fractional. While it is null, the tree follows
   * the current move.
   * @type {Cell | null}
   */
  let scroll = null;
  /** @type {"idle" | "waiting" | "outdated"} */
  let request = "idle";

  /**
   * @param {number} dx The distance in device pixels.
   * @param {number} dy
   */
  function scrollBy(dx, dy) {
    const { column, row } = scroll ?? shown?.corner ?? { column: 0, row: 0 };
    scroll = {
      column: Math.max(column + dx / cellDevicePixels(), 0),
      row: Math.max(row + dy / cellDevicePixels(), 0),
    };
    return refresh();
  }

  async function refresh() {
    if (view.phase !== "studying" || !canvas.clientWidth) return;
    if (request !== "idle") return void (request = "outdated");
    request = "waiting";
    const [columns, rows] = [canvas.clientWidth, canvas.clientHeight].map((pixels) =>
      Math.floor(pixels / CELL_CSS_PIXELS),
    );
    const corner = scroll && { column: Math.floor(scroll.column), row: Math.floor(scroll.row) };
    try {
      shown = await ask({ type: "tree", window: { corner, columns, rows } });
      const { column, row } = shown.corner;
      // The scroll position is clamped to the tree's end, so that scrolling back takes effect at
      // once.
      if (scroll && corner && column < corner.column) scroll.column = column;
      if (scroll && corner && row < corner.row) scroll.row = row;
      draw(canvas, shown);
    } finally {
      const isOutdated = /** @type {string} */ (request) === "outdated";
      request = "idle";
      if (isOutdated) await refresh();
    }
  }

  watchGestures(canvas, {
    tap({ x, y }) {
      const [column, row] = [x, y].map((pixels) => Math.floor(pixels / cellDevicePixels()));
      const { corner, nodes } = shown ?? { corner: { column, row }, nodes: [] };
      const node = nodes.find(
        ({ cell }) => cell.column === corner.column + column && cell.row === corner.row + row,
      );
      if (node) browse({ kind: "node", id: node.id });
    },
    drag: ({ dx, dy }) => scrollBy(-dx, -dy),
    wheel: (_, dx, dy) => scrollBy(dx, dy),
  });
  new ResizeObserver(refresh).observe(canvas);
  watch((view, previous) => {
    if (view.node !== previous.node || view.game_number !== previous.game_number) scroll = null;
    return refresh();
  });
  return canvas;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {TreeView} tree
 */
function draw(canvas, { corner, nodes, links }) {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const ctx = context2d(canvas);
  const style = getComputedStyle(canvas);
  const size = cellDevicePixels();
  /** @type {(column: number, row: number) => [number, number]} */
  const center = (column, row) => [
    (column - corner.column + 0.5) * size,
    (row - corner.row + 0.5) * size,
  ];
  /** @type {(cell: Cell, radius: number) => void} */
  const circle = ({ column, row }, radius) => {
    ctx.beginPath();
    ctx.arc(...center(column, row), radius * size, 0, 2 * Math.PI);
  };
  const [muted, accent] = ["--muted", "--accent"].map((name) => style.getPropertyValue(name));

  ctx.strokeStyle = muted;
  ctx.lineWidth = devicePixelRatio;
  for (const { fork, row, last_column } of links) {
    ctx.moveTo(...center(fork.column, fork.row));
    if (row > fork.row) {
      ctx.lineTo(...center(fork.column, row - 1));
      ctx.lineTo(...center(fork.column + 1, row));
    }
    ctx.lineTo(...center(last_column, row));
  }
  ctx.stroke();

  for (const { id, cell, color, has_comment, is_in_line } of nodes) {
    circle(cell, !color ? 0.16 : is_in_line ? 0.32 : 0.24);
    ctx.fillStyle = color ? { black: "#141416", white: "#ffffff" }[color] : muted;
    ctx.fill();
    ctx.stroke();
    ctx.save();
    ctx.fillStyle = color === "black" ? "#ffffff" : "#141416";
    circle(cell, 0.09);
    if (has_comment) ctx.fill();
    circle(cell, 0.42);
    Object.assign(ctx, { strokeStyle: accent, lineWidth: 2 * devicePixelRatio });
    if (id === view.node) ctx.stroke();
    ctx.restore();
  }
}
