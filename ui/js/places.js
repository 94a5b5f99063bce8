/**
 * Points and parts of the board, in words.
 * @import { Color, Point, View } from "../types/ipc"
 */

import { indexOf, isSamePoint, pointOf } from "./board/layout.js";
import { language, t } from "./i18n.js";
import { hidesLand } from "./state.js";
import { COLORS, colorName } from "./words.js";

/** @type {Record<string, Color | undefined>} */
export const COLOR_OF = { X: "black", O: "white", B: "black", W: "white" };
/** @type {Record<string, "dead" | "danger" | "alive" | undefined>} */
const FATES = { x: "dead", "!": "danger", o: "alive" };

/** @type {(view: View, point: Point) => string} */
export const vertex = ({ column_letters, size }, { x, y }) =>
  `${column_letters[x]}${size.rows - y}`;

/**
 * What the map says of a point.
 * @param {View} view
 * @param {Point} point
 */
export function describePoint(view, point) {
  if (hidesLand()) return vertex(view, point);
  const index = indexOf(view.size, point);
  const [owner, gap] = [COLOR_OF[view.owners[index]], view.gaps[index]];
  const isMarkedDead = view.count?.dead.some((it) => isSamePoint(it, point));
  const fate = isMarkedDead ? "dead" : FATES[view.fates[index]];
  const unowned = t(view.count?.outcome ? "hover.neutral" : "hover.contested");
  const parts = [
    vertex(view, point),
    fate && t(`hover.${fate}`),
    owner
      ? t("hover.owner", { color: colorName(owner), points: regionSize(view, index) })
      : unowned,
    typeof gap === "number" && t("hover.gap", { gap: (gap / 10).toFixed(1) }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * What stands on a point, for those who cannot see it.
 * @param {View} view
 * @param {Point} point
 */
export function describeContent(view, point) {
  const stone = COLOR_OF[view.stones[indexOf(view.size, point)]];
  const short = view.short_of_liberties.find(({ stones }) =>
    stones.some((it) => isSamePoint(it, point)),
  );
  const mark = view.marks.find((it) => isSamePoint(it.point, point))?.mark;
  const parts = [
    t(stone ? `speech.${stone}_stone` : "speech.empty"),
    short && t("speech.liberties", { number: short.liberties.length }),
    mark && (mark.kind === "label" ? mark.text : t(`tool.${mark.kind}`)),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * Who holds which part of the board.
 * @param {View} view
 */
export function describeHolders({ holders }) {
  const list = new Intl.ListFormat(language.tag);
  return [...COLORS, null].flatMap((color) => {
    const held = holders
      .filter(([, holder]) => holder === color)
      .map(([zone]) => t(`zone.${zone}`));
    const zones = list.format(held);
    if (!held.length) return [];
    return color
      ? t("speech.holds", { color: colorName(color), zones })
      : t("speech.open", { zones });
  });
}

/**
 * The points of one owner that hang together, diagonally too, as the picture draws them.
 * @param {View} view
 * @param {number} start
 */
function regionSize({ owners, size }, start) {
  const region = new Set([start]);
  for (const index of region) {
    const { x, y } = pointOf(size, index);
    for (let step = 0; step < 9; step++) {
      const next = { x: x + (step % 3) - 1, y: y + Math.floor(step / 3) - 1 };
      const isSame =
        next.x >= 0 && next.x < size.columns && owners[indexOf(size, next)] === owners[start];
      if (isSame) region.add(indexOf(size, next));
    }
  }
  return region.size;
}
