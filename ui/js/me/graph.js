import { svg } from "../dom.js";

/**
 * Draws a line with the area beneath it.
 * @param {number[]} heights Each is from 0 at the bottom to 1 at the top. There are at least two.
 * @param {string} label
 */
export function lineGraph(heights, label) {
  const points = heights.map(
    (height, index) => `${(100 * index) / (heights.length - 1)} ${100 * (1 - height)}`,
  );
  const line = `M${points.join("L")}`;
  return svg(
    "svg",
    {
      class: "rank-graph",
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": label,
    },
    svg("path", { class: "area", d: `${line}V100H0z` }),
    svg("path", { class: "line", d: line }),
  );
}
