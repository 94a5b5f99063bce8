/**
 * One game in a list: a small picture, and two lines about it.
 * @import { Listed, Summary } from "../../types/ipc"
 */

import { createBoard } from "../board/board.js";
import { create } from "../dom.js";
import { t } from "../i18n.js";
import { COLORS, colorName, describeOutcome } from "../words.js";

/** @param {Listed} game */
export function describeGame({ id, summary, outcome }) {
  if (!summary) return [lines(id, t("games.unreadable"))];
  const { details, size, moves } = summary;
  const players = COLORS.map((color) => details[color] || colorName(color)).join(" – ");
  const result = outcome ? describeOutcome(outcome) : details.result || t("games.unfinished");
  const facts = [
    details.name && players,
    details.date,
    size.join("×"),
    t("games.moves", { number: moves }),
  ];
  return [
    picture(summary),
    lines(details.name || players, result, facts.filter(Boolean).join(" · ")),
  ];
}

/**
 * @param {string} title
 * @param {string[]} remarks
 */
function lines(title, ...remarks) {
  return create(
    "span",
    {},
    create("b", {}, title),
    ...remarks.map((it) => create("small", {}, it)),
  );
}

/** @param {Summary} summary */
function picture({ size: [columns, rows], stones }) {
  const element = create("span", { className: "thumbnail" });
  createBoard(element).set({ size: { columns, rows }, stones });
  return element;
}
