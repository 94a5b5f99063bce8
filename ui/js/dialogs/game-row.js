/**
 * One game in a list: a small picture, and two lines about it.
 * @import { Listed, Summary } from "../../types/ipc"
 */

import { context } from "../board/layer.js";
import { create } from "../dom.js";
import { t } from "../i18n.js";
import { COLORS, colorName, describeOutcome } from "../words.js";

/** In CSS pixels. */
const PICTURE_SIDE = 56;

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
  const side = Math.round(PICTURE_SIDE * Math.max(devicePixelRatio, 2));
  const canvas = create("canvas", { width: side, height: side });
  const ctx = context(canvas);
  const cell = side / (Math.max(columns, rows) + 0.5);
  ctx.setTransform(
    cell,
    0,
    0,
    cell,
    (side - cell * (columns - 1)) / 2,
    (side - cell * (rows - 1)) / 2,
  );
  ctx.fillStyle = "rgb(0 0 0 / 25%)";
  for (let x = 0; x < columns; x++) ctx.fillRect(x - 0.5 / cell, 0, 1 / cell, rows - 1);
  for (let y = 0; y < rows; y++) ctx.fillRect(0, y - 0.5 / cell, columns - 1, 1 / cell);
  [...stones].forEach((stone, index) => {
    if (stone === ".") return;
    ctx.beginPath();
    ctx.arc(index % columns, Math.floor(index / columns), 0.48, 0, 2 * Math.PI);
    ctx.fillStyle = stone === "X" ? "#141416" : "#ffffff";
    ctx.fill();
  });
  return canvas;
}
