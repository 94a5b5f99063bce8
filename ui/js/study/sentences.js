/**
 * A review in words. `dipan-cli review` puts the same sentences together.
 * @import { Beat, Color, MistakeView, View } from "../../types/ipc"
 */

import { t } from "../i18n.js";
import { vertex } from "../points.js";
import { colorName, otherColor } from "../words.js";

/** @param {Color} color */
const sides = (color) => ({ own: colorName(color), other: colorName(otherColor(color)) });

/**
 * Why it lost: by its theme, or else by where the land went.
 * @param {View} view
 * @param {MistakeView} mistake
 */
export function explain(view, { color, finding, losing_zone }) {
  if (!finding) return t("why-land", { ...sides(color), zone: t(`zone-${losing_zone}`) });
  const { theme, zone, stones, point } = finding;
  const where = { zone: t(`zone-${zone}`), point: vertex(view, point) };
  return t(`why-${theme}`, { ...sides(color), ...where, count: stones.length });
}

/** @type {(view: View, mistake: MistakeView) => string} */
export const describeBetter = (view, { best }) =>
  t("review-better", { point: best ? vertex(view, best) : t("action-pass") });

/** @param {Pick<MistakeView, "color" | "number" | "loss">} mistake */
export const describeLoss = ({ color, number, loss }) =>
  t("review-loss", { color: colorName(color), number, points: Math.round(loss) });

/** @type {(view: View, mistake: MistakeView) => string} */
export const comment = (view, mistake) =>
  [describeLoss(mistake), explain(view, mistake), describeBetter(view, mistake)].join(" ");

/** @param {MistakeView} mistake */
export const titleOf = ({ finding }) => t(finding ? `mistake-${finding.theme}` : "mistake-land");

/**
 * @param {View} view
 * @param {Beat} beat
 */
export function tell(view, beat) {
  if (beat.kind === "close") return t("story-close");
  const points = "points" in beat && Math.round(beat.points);
  const usual = "usual" in beat && vertex(view, beat.usual);
  return t(`story-${beat.kind}`, { ...beat, ...sides(beat.color), points, usual });
}
