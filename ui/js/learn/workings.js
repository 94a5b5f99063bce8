/**
 * Puts into words why an exercise's answer is right.
 * @import { PlayOutView, PracticeView, WorkingsView } from "../../types/ipc"
 * @import { Key } from "../i18n.js"
 */

import { paragraph, t } from "../i18n.js";

/** @typedef {Record<string, string | number>} Values */

/** @param {PracticeView["task"]} task */
export const asksForNumber = (task) => task === "move_value" || Boolean(task?.startsWith("count_"));

/**
 * Gives the sentences that follow what the board shows.
 * @param {PracticeView} practice
 * @param {WorkingsView} workings
 * @param {Values} sides
 * @returns {string[]}
 */
export function describeWorkings(
  { task, given_answer },
  { idea, remarks, letters, figures },
  sides,
) {
  if (idea) return [t(`idea-${idea}`, sides)];
  if (remarks.length)
    return remarks.flatMap(({ label, reason, loss }) => [
      t(`choice-${reason}`, { label }),
      ...(loss ? [t("choice-loses", { count: loss })] : []),
    ]);
  if (!figures.length) return [];
  const [first, second = []] = figures;
  switch (task) {
    case "choose":
      return [
        t("workings-sizes", {
          best: letters[0],
          big: first[0],
          other: letters[1],
          small: first[1],
        }),
      ];
    case "who_leads":
      return [t("workings-totals", { black: first[0], white: second[0] })];
    case "count_side":
      return [t("workings-black_land", { sum: sum(first) }), ...ownFigure(given_answer)];
    case "count_lead":
      return [
        t("workings-black_land", { sum: sum(first) }),
        t("workings-white_land", { sum: sum(second) }),
        ...(given_answer === null ? [] : [describeLead("workings-said", Number(given_answer))]),
      ];
    case "count_region":
      return ownFigure(given_answer);
    default:
      return [];
  }
}

/** @param {string | null} count */
const ownFigure = (count) => (count === null ? [] : [t("workings-your_figure", { count })]);

/**
 * Writes a sum out. A large board has many single points, so those are taken together.
 * @param {number[]} parts
 */
function sum(parts) {
  const total = parts.reduce((all, part) => all + part, 0);
  const larger = parts.filter((part) => part > 1);
  const singles = parts.length - larger.length;
  const terms = singles > 1 ? [...larger, `${singles} × 1`] : parts;
  return parts.length > 1 ? `${terms.join(" + ")} = ${total}` : String(total);
}

/** @type {(key: "workings-said" | "truth-count_lead", lead: number) => string} */
const describeLead = (key, lead) =>
  t(`${key}_${lead > 0 ? "black" : lead < 0 ? "white" : "even"}`, { count: Math.abs(lead) });

/**
 * Tells the right answer to a question.
 * @param {PracticeView} practice
 * @param {string} answer
 * @param {Values} sides
 */
export function describeTruth({ task, workings }, answer, sides) {
  const [first = [], second = []] = workings?.figures ?? [];
  if (task === "count_lead") return describeLead("truth-count_lead", Number(answer));
  if (task === "order_moves") {
    const [one, two, three] = answer;
    return t("truth-order_moves", {
      one,
      two,
      three,
      big: first[0],
      middle: first[1],
      small: first[2],
    });
  }
  if (task === "is_sente")
    return t(answer === "yes" ? "truth-is_sente_yes" : "truth-is_sente_no", {
      ...sides,
      count: second[0],
    });
  const key = asksForNumber(task) ? task : `${task}_${answer}`;
  return t(/** @type {Key} */ (`truth-${key}`), { ...sides, count: answer });
}

/**
 * Tells what the last move of an endgame lost and, at its end, what all of them did.
 * @param {PracticeView} practice
 * @param {PlayOutView} playOut
 */
export function describePlayOut({ stage }, { loss, better, points_lost }) {
  const lost =
    loss > 0 &&
    t(better ? "endgame-lost" : "endgame-lost_by_playing", { count: loss, point: better });
  if (stage === "going_on") return lost || t("endgame-going_on");
  const total = points_lost ? t("endgame-total", { count: points_lost }) : t("endgame-perfect");
  return paragraph([lost, total]);
}
