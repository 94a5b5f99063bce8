/**
 * Shows both players' names, prisoners and clocks, and whose turn it is.
 * @import { Color } from "../../types/ipc"
 * @import { Character } from "../characters.js"
 * @import { Watch } from "../state.js"
 */

import { characterOf } from "../characters.js";
import { createRenderer, el, setText } from "../dom.js";
import { t } from "../i18n.js";
import { rankOf } from "../seats.js";
import { isAsideFromGame } from "../state.js";
import { characterFace } from "../widgets.js";
import { COLORS, colorName, playerName } from "../words.js";
import { createClock } from "./clock.js";

/** @param {Watch} watch */
export function createPlayerCards(watch) {
  const element = el("div", "players", ...COLORS.map((color) => createPlayerCard(watch, color)));
  watch((view) => (element.hidden = isAsideFromGame(view)));
  return element;
}

/**
 * @param {Watch} watch
 * @param {Color} color
 */
function createPlayerCard(watch, color) {
  const name = el("b", "name");
  const rank = el("small", "rank");
  const prisoners = el("small", "prisoners");
  const stone = el("span", {
    className: `stone ${color}`,
    role: "img",
    "aria-label": colorName(color),
  });
  const portrait = el("span", "portrait");
  const showFace = createRenderer(portrait, (/** @type {Character} */ character) => [
    characterFace(character),
  ]);
  const lines = el("span", "lines", el("span", "", name, rank), prisoners);
  const card = el(
    "div",
    { className: "player", id: `player-${color}` },
    el("span", "sitter", portrait, stone),
    lines,
    createClock(watch, color),
  );
  watch((view) => {
    const { seat, prisoners: captured, pass_stones } = view.players[color];
    const stones = captured + (view.setup.capture_goal ? 0 : pass_stones);
    const level = seat.kind === "computer" && rankOf(seat.level);
    const hasPassed =
      view.last_move?.color === color && !view.last_move.point && view.phase === "playing";
    card.classList.toggle(
      "to-move",
      ["playing", "studying"].includes(view.phase) && view.to_move === color,
    );
    showFace(seat.kind === "computer" && characterOf(seat.level));
    setText(name, playerName(view, color));
    setText(rank, level ? t(`rank-short_${level.grade}`, level) : view.details[`${color}_rank`]);
    setText(prisoners, t(hasPassed ? "player-passed" : "player-prisoners", { stones }));
  });
  return card;
}
