/**
 * Announces moves and results to screen readers, through an invisible live region.
 * @import { View } from "../../types/ipc"
 */

import { indexOf } from "../board/layout.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { showToast } from "../notices.js";
import { COLOR_BY_STONE_LETTER, describeZoneOwners, vertex } from "../points.js";
import { hasMoveNumberIncreased, view } from "../state.js";
import { colorName, describeLead, describeResult, describeStanding } from "../words.js";
import { statusLine } from "./status.js";

const MAX_LIVE_REGION_LINES = 20;

const log = /** @type {HTMLElement} */ (document.querySelector("#speech"));

/**
 * @param {View} view
 * @param {View} previous
 */
export function announceChanges(view, previous) {
  if (!view.game_number) return;
  const hasMoved = view.node !== previous.node && view.game_number === previous.game_number;
  if (hasMoved && view.move_number !== previous.move_number) announce(describeMove(view, previous));
  const hasNewPhase = view.phase !== previous.phase || view.game_number !== previous.game_number;
  if (hasNewPhase) announce(statusLine(view));
  const count = describeCount(view);
  if (count !== describeCount(previous)) announce(count);
}

/** @param {string} text */
export function announce(text) {
  if (!text) return;
  log.append(el("p", "", text));
  if (log.children.length > MAX_LIVE_REGION_LINES) log.firstElementChild?.remove();
}

export function showBoardSummaryToast() {
  const land = view.map ? [...describeZoneOwners(view.map), describeStanding(view)] : [];
  showToast([...new Set([statusLine(view), ...land])].join("\n"));
}

/**
 * @param {View} view
 * @param {View} previous
 */
function describeMove(view, previous) {
  const { last_move, move_number: number, players } = view;
  if (!last_move) return t("status-no_moves");
  const { color, point } = last_move;
  const isNext = hasMoveNumberIncreased(view, previous) && number === previous.move_number + 1;
  const stones = players[color].prisoners - previous.players[color].prisoners;
  const known = describeAtaris(previous);
  const parts = [
    !isNext && t("status-move", { number }),
    point
      ? `${colorName(color)} ${vertex(view, point)}`
      : t("status-passed", { color: colorName(color) }),
    isNext && stones > 0 && t("speech-captured", { stones }),
    ...describeAtaris(view).filter((atari) => !known.includes(atari)),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {View} view */
function describeAtaris(view) {
  const chains = view.short_of_liberties.filter(({ liberties }) => liberties.length === 1);
  return chains.map(({ stones: [stone] }) => {
    const color = colorName(
      COLOR_BY_STONE_LETTER[view.stones[indexOf(view.size, stone)]] ?? "black",
    );
    return t("speech-atari", { color, point: vertex(view, stone) });
  });
}

/** @param {View} view */
function describeCount(view) {
  if (!view.count) return "";
  if (!view.map) return t("count-withheld");
  const { dead, outcome } = view.count;
  const points = dead.map((point) => vertex(view, point)).join(" ");
  const result = outcome
    ? describeResult(view, outcome)
    : t("speech-estimate", { lead: describeLead(view) });
  return dead.length ? `${t("speech-dead", { points })} · ${result}` : result;
}
