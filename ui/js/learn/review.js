/**
 * The review: its progress, and then the costliest moves.
 * @import { MistakeView, View } from "../../types/ipc"
 */

import { create, one, scrollToCards, setText, showCard } from "../dom.js";
import { exportFile } from "../files.js";
import { language, t } from "../i18n.js";
import { vertex } from "../places.js";
import { onChange, send, view } from "../state.js";
import { colorName } from "../words.js";

/** @param {MistakeView} mistake */
const show = ({ node }) => send({ type: "browse", to: { kind: "node", id: node } });

export function mountReview() {
  let [listed, startedAt] = ["", -1];
  one("#export-review").addEventListener("click", () =>
    exportFile({ kind: "review", comments: (view.mistakes ?? []).map((it) => explain(view, it)) }),
  );
  onChange((view, previous) => {
    const { review_progress, node } = view;
    const mistakes = review_progress === null ? view.mistakes : null;
    const current = mistakes?.find((it) => it.node === node);
    showCard("#review", review_progress !== null || Boolean(mistakes));
    Object.assign(one("#review-progress"), {
      hidden: review_progress === null,
      value: review_progress ?? 0,
    });
    one("#export-review").hidden = !mistakes?.length;
    one("#keep-mistake").toggleAttribute("disabled", Boolean(current?.is_kept));
    const summary = !mistakes
      ? "review.running"
      : mistakes.length
        ? "review.choose"
        : "review.none";
    setText("#review-text", current ? explain(view, current) : t(summary));

    const wanted = JSON.stringify([mistakes?.map((it) => [it.node, it.loss]), language.tag]);
    if (wanted !== listed) one("#mistakes").replaceChildren(...(mistakes ?? []).map(chip));
    listed = wanted;
    [...one("#mistakes").children].forEach(
      (it, index) => (it.ariaPressed = String(mistakes?.[index] === current)),
    );

    if (review_progress !== null && previous.review_progress === null) {
      startedAt = node;
      scrollToCards();
    }
    const hasEnded = previous.review_progress !== null && mistakes?.length;
    if (hasEnded && node === startedAt) return show(worst(view, mistakes));
  });
}

/**
 * The user's own, if that can be told.
 * @param {View} view
 * @param {MistakeView[]} mistakes
 */
function worst({ players }, mistakes) {
  const own = mistakes.filter(({ color }) => players[color].seat.kind === "person");
  return (own.length ? own : mistakes).reduce((most, it) => (it.loss > most.loss ? it : most));
}

/** @param {MistakeView} mistake */
function chip(mistake) {
  const { color, number, loss } = mistake;
  const stone = create("span", { className: `stone ${color}` }, String(number));
  const ariaLabel = t("review.loss", { color: colorName(color), number, points: Math.round(loss) });
  return create(
    "button",
    { onclick: () => show(mistake), ariaLabel },
    stone,
    `−${Math.round(loss)}`,
  );
}

/**
 * @param {View} view
 * @param {MistakeView} mistake
 */
function explain(view, { color, number, loss, reason, zone, best }) {
  return [
    t("review.loss", { color: colorName(color), number, points: Math.round(loss) }),
    t(`reason.${reason}`, { zone: t(`zone.${zone}`) }),
    t("review.better", { point: best ? vertex(view, best) : t("action.pass") }),
  ].join(" ");
}
