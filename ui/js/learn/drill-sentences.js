/**
 * Puts the opening book's word on a drill's move into sentences.
 * @import { DrillFeedback, Stage } from "../../types/ipc"
 */

import { paragraph, t } from "../i18n.js";

/**
 * @param {DrillFeedback} feedback
 * @param {Stage} stage
 * @param {{ other: string, mover: string }} sides The pupil's opponent, and the side that is now to move.
 */
export function describeDrill({ name, standing, settled_percent }, stage, { other, mover }) {
  const isRight = stage !== "failed";
  // A kept sequence may hold moves that the book would not choose.
  const isOwnChoice = isRight && standing.kind !== "usual" && standing.kind !== "seldom";
  const ending = settled_percent
    ? t("book-settled", { color: mover, percent: settled_percent })
    : t("drill-ends");
  const sentences = [
    name && t("drill-name", { name: t(`move_name-${name}`) }),
    isOwnChoice ? t("drill-as_kept") : t(`drill-${standing.kind}`, { ...standing, other }),
    stage === "going_on" && t("drill-go_on"),
    stage === "solved" && ending,
  ];
  return paragraph(sentences);
}
