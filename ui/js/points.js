/**
 * Describes points and regions of the board in words, for tooltips and screen readers.
 * @import { Color, MapView, Point, View } from "../types/ipc"
 */

import { indexOf, isSamePoint } from "./board/layout.js";
import { language, t } from "./i18n.js";
import { COLORS, colorName } from "./words.js";

/**
 * Maps the letters in the view's grid of stones to colours.
 * @type {Record<string, Color | undefined>}
 */
export const COLOR_BY_STONE_LETTER = { X: "black", O: "white" };

/**
 * Returns a point's coordinates as text, such as `D4`.
 * @type {(view: View, point: Point) => string}
 */
export const vertex = ({ column_letters, size }, { x, y }) =>
  `${column_letters[x]}${size.rows - y}`;

/**
 * Describes a point: its coordinates, who owns it on the map, and the status of its stone.
 * @param {View} view
 * @param {Point} point
 */
export function describePoint(view, point) {
  const { map } = view;
  if (!map) return vertex(view, point);
  const index = indexOf(view.size, point);
  const owner = map.owners[index];
  const gap = map.gaps[index];
  const isMarkedDead =
    view.count?.outcome && view.count.dead.some((dead) => isSamePoint(dead, point));
  const status = isMarkedDead ? "dead" : map.statuses[index];
  const { counts_for, worth } = map.regions[map.region_at[index]];
  const region = { color: colorName(counts_for), points: worth };
  const unowned = view.count?.outcome ? "neutral" : worth && map.land ? "leaning" : "contested";
  const parts = [
    vertex(view, point),
    status && t(`hover-${status}`),
    t(`hover-${owner ? "owner" : unowned}`, region),
    typeof gap === "number" && t("hover-gap", { gap: (gap / 10).toFixed(1) }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * Describes the stone and the mark on a point, for a screen reader.
 * @param {View} view
 * @param {Point} point
 */
export function describeStoneAndMark(view, point) {
  const stone = COLOR_BY_STONE_LETTER[view.stones[indexOf(view.size, point)]];
  const chain = view.short_of_liberties.find(({ stones }) =>
    stones.some((member) => isSamePoint(member, point)),
  );
  const mark = view.marks.find((marked) => isSamePoint(marked.point, point))?.mark;
  const parts = [
    t(stone ? `speech-${stone}_stone` : "speech-empty"),
    chain && t("speech-liberties", { number: chain.liberties.length }),
    mark && (mark.kind === "label" ? mark.text : t(`tool-${mark.kind}`)),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * Returns sentences that say which parts of the board each colour holds.
 * @param {MapView} map
 */
export function describeZoneOwners({ holders }) {
  const list = new Intl.ListFormat(language.tag);
  return [...COLORS, null].flatMap((color) => {
    const held = holders
      .filter(({ holder }) => holder === color)
      .map(({ zone }) => t(`zone-${zone}`));
    const zones = list.format(held);
    if (!held.length) return [];
    return color
      ? t("speech-holds", { color: colorName(color), zones })
      : t("speech-open", { zones });
  });
}
