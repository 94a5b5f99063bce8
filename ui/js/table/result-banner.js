/**
 * Creates the banner for a game's result or an exercise's answer. Its icon shows success or failure
 * without relying on colour.
 */

import { el } from "../dom.js";
import { icon } from "../icons.js";

/** @type {Record<"won" | "milestone" | "solved" | "lost" | "failed" | "ended", import("../icons.js").Icon>} */
const ICONS = {
  won: "cup",
  milestone: "cup",
  solved: "check",
  lost: "flag",
  failed: "cross",
  ended: "count",
};
const SPARK_COUNT = 10;

/**
 * @param {keyof typeof ICONS} result
 * @param {string} text
 */
export function resultBanner(result, text) {
  const celebrates = result === "won" || result === "milestone";
  const sparks = Array.from({ length: celebrates ? SPARK_COUNT : 0 }, (_, index) => {
    const spark = el("i", "");
    spark.style.setProperty("--turn", `${index / SPARK_COUNT}turn`);
    return spark;
  });
  const sign = el("span", "sign", icon(ICONS[result]), ...sparks);
  return el("div", { className: "verdict", "data-mood": result }, sign, el("h2", "", text));
}
