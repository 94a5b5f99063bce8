/**
 * What the game is asking or telling the user, as a function of the view.
 * @import { RoomView, View } from "../../types/ipc"
 */

import { t } from "../i18n.js";
import { colorName, levelName } from "../words.js";

/**
 * Empty if there is nothing to say.
 * @param {View} view
 */
export function prompt(view) {
  if (view.phase === "studying" || view.practice) return "";
  const news = view.room?.news;
  return join(
    news && t(news.kind === "refused" ? `refused.${news.request}` : "room.count_disputed"),
    (view.room && roomPrompt(view.room, view)) || gamePrompt(view),
    view.is_side_line && t("prompt.side_line"),
  );
}

/** @param {View} view */
function gamePrompt(view) {
  if (view.objection !== null) return t("prompt.objection", { points: Math.round(view.objection) });
  if (view.phase === "finished") return finishedPrompt(view);
  if (view.phase === "paused") return t("prompt.paused");
  if (view.disputed.length) return t("prompt.disputed");
  if (view.phase === "counting" && view.count?.open.length) return t("prompt.unsettled");
  if (view.phase === "counting") return t(view.count ? "prompt.counting" : "prompt.surveying");
  if (view.proposal) return t(`prompt.${view.proposal}`, { color: colorName(view.acting_person) });
  if (view.allowed.includes("declare_no_result")) return t("prompt.cycle");
  return view.still_open ? t("prompt.still_open", { zone: t(`zone.${view.still_open}`) }) : "";
}

/** @param {View} view */
function finishedPrompt({ next_level, void_reason, rating, is_side_line }) {
  if (is_side_line) return "";
  if (next_level) return t("prompt.next_level", { level: levelName(next_level) });
  if (void_reason) return join(t("prompt.finished"), t(`void.${void_reason}`));
  return t(rating === "void" ? "prompt.void" : "prompt.finished");
}

/**
 * @param {RoomView} room
 * @param {View} view
 */
function roomPrompt(room, { phase }) {
  const { status, request, accepted, is_live, departure } = room;
  if (room.is_away) return t("room.away");
  if (departure) return t(`departure.${is_live ? departure : "for_good"}`);
  if (is_live && status.kind === "refused") return t("room.gone");
  if (is_live && (status.kind === "waiting" || status.kind === "lost"))
    return t(`room.${status.kind}`);
  if (request && status.kind === "connected")
    return request[1] ? t("room.asked") : t(`request.${request[0]}`);
  if (phase !== "counting" || !is_live) return "";
  if (accepted[0]) return t("room.asked");
  return join(
    t("prompt.counting"),
    accepted[1] && t("room.accepted"),
    room.is_disputed && t("room.disputed"),
  );
}

/** @param {(string | false | null | undefined)[]} sentences */
const join = (...sentences) => sentences.filter(Boolean).join(" ");

/**
 * A passing message for what has just happened, if the user might not notice it.
 * @param {View} view
 * @param {View} previous
 */
export function remark(view, previous) {
  if (view.game_number !== previous.game_number) return "";
  const hasStoppedCounting = !previous.void_reason && view.phase !== "finished";
  if (view.void_reason && hasStoppedCounting) return t(`void.${view.void_reason}`);
  const hasLeftVariation = !previous.is_on_main_line && view.is_on_main_line;
  const hasLeftStudy = previous.phase === "studying" && view.phase !== "studying";
  return hasLeftVariation && hasLeftStudy ? t("notice.variation_kept") : "";
}
