/**
 * Works out from the view what the game asks or tells the user, and which answers it offers.
 * @import { Action, RoomView, View } from "../../types/ipc"
 * @import { Key } from "../i18n.js"
 */

import { paragraph, t } from "../i18n.js";
import { chapterGame } from "../learn/chapter-game.js";
import { beganWithPhoto } from "../real-board/photo-game.js";
import { colorName, describeRank, levelName, levelWithRank, ownColor } from "../words.js";

/**
 * @typedef {Action | "play_again" | "real_game" | "see_map" | "read" | "go_on" | "show_photo"} AnswerAction
 * @typedef {{ action: AnswerAction, label: Key }} Answer
 * @typedef {{ text: string, answers: Answer[], hasMain: boolean }} Question
 * If `hasMain` is true, the first answer is highlighted as the main button.
 */

/** These actions are offered whenever Rust allows them, and the first one is highlighted. */
const MAIN_ANSWERS = /** @type {const} */ ([
  "agree",
  "agree_to_count",
  "accept_count",
  "continue",
  "rematch",
]);
const OTHER_ANSWERS = /** @type {const} */ ([
  "use_suggested_marks",
  "refuse",
  "refuse_to_count",
  "resume_play",
  "insist_on_count",
  "declare_no_result",
]);

/**
 * @param {View} view
 * @param {boolean} showsMap The settings have the land painted.
 * @returns {Question}
 */
export function questionOf(view, showsMap) {
  if (view.recording) return { text: "", answers: [], hasMain: false };
  const text = promptText(view);
  if (text || view.phase === "finished") return { text, ...answersOf(view) };
  if (view.allowed.includes("hide_count")) {
    /** @type {Answer[]} */
    const answers = [{ action: "hide_count", label: "count-hide" }];
    if (view.allowed.includes("ask_to_count")) {
      answers.push({ action: "ask_to_count", label: "action-ask_to_count" });
    }
    return { text: describeCount(view), answers, hasMain: false };
  }
  const count = view.annotations.comments;
  if (count && view.phase === "playing" && (view.opened || view.recorded_outcome)) {
    /** @type {Answer[]} */
    const answers = [{ action: "read", label: "reading-begin" }];
    return { text: t("reading-offer", { count }), answers, hasMain: false };
  }
  const isFirstMap =
    showsMap && view.map?.land && view.phase === "playing" && view.player.needs_map_explained;
  if (!isFirstMap || view.hints || view.group) return { text: "", answers: [], hasMain: false };
  return {
    text: t("map-explained"),
    answers: [{ action: "see_map", label: "map-understood" }],
    hasMain: false,
  };
}

/** @param {View} view */
function describeCount({ count, map }) {
  if (!map) return t("count-withheld");
  if (!count) return t("prompt-surveying");
  if (!count.open.length) return t("count-tap");
  return t(count.outcome ? "count-open" : "count-squares", { points: count.open.length });
}

/** @param {View} view */
function answersOf(view) {
  const { allowed, room, playing } = view;
  /** @type {(actions: readonly (typeof MAIN_ANSWERS | typeof OTHER_ANSWERS)[number][]) => Answer[]} */
  const offered = (actions) =>
    actions
      .filter((action) => allowed.includes(action))
      .map((action) => ({ action, label: `action-${action}` }));
  const main = offered(MAIN_ANSWERS);
  const others = offered(OTHER_ANSWERS);
  if (playing?.objection) {
    main.push({ action: "undo", label: "action-take_back" });
    others.push({ action: "keep_move", label: "action-keep_move" });
  }
  if (view.phase === "finished" && !view.is_side_line) main.push(...postGameAnswers(view));
  if (view.playing?.count_request === "refused" && allowed.includes("hide_count")) {
    others.push({ action: "hide_count", label: "count-hide" });
  }
  const isTogether = room?.status.kind === "connected" && room.is_live;
  for (const action of /** @type {const} */ (["leave_room", "give_up_seat"])) {
    if (allowed.includes(action) && !isTogether) others.push({ action, label: `action-${action}` });
  }
  if (beganWithPhoto(view.game_number) && view.map)
    others.push({ action: "show_photo", label: "real-land" });
  if (view.is_side_line) others.push({ action: "return_to_game", label: "action-return_to_game" });
  return {
    answers: [...main, ...others],
    hasMain: main.length > 0 || Boolean(playing?.disputed.length),
  };
}

/**
 * Returns the buttons after a game, the main one first: the review after a loss, a new game after a
 * win, a full game after a win at capture Go, and the next lesson after a chapter's game.
 * @param {View} view
 * @returns {Answer[]}
 */
function postGameAnswers(view) {
  const own = ownColor(view);
  const hasLost = own && view.outcome?.kind === "win" && view.outcome.winner !== own;
  /** @type {Answer[]} */
  const again = view.room ? [] : [{ action: "play_again", label: "action-again" }];
  /** @type {Answer[]} */
  const review = [{ action: "review", label: hasLost ? "result-review" : "action-review" }];
  if (view.game_number === chapterGame.number)
    return [
      { action: "go_on", label: "learn-go_on" },
      ...again,
      ...(view.allowed.includes("review") ? review : []),
    ];
  if (view.setup.capture_goal) {
    /** @type {Answer} */
    const real = { action: "real_game", label: "action-real_game" };
    return hasLost ? [...again, real] : [real, ...again];
  }
  if (!view.allowed.includes("review")) return again;
  return hasLost ? [...review, ...again] : [...again, ...review];
}

/** @param {View} view */
function promptText(view) {
  if (view.phase === "studying" || view.practice) return "";
  const news = view.room?.news;
  return paragraph([
    news && t(news.kind === "refused" ? `refused-${news.request}` : "room-count_disputed"),
    (view.room && roomPrompt(view.room, view)) || gamePrompt(view),
    view.is_side_line && t("prompt-side_line"),
  ]);
}

/** @param {View} view */
function gamePrompt(view) {
  const { objection, disputed, count_request, still_open } = view.playing ?? {};
  if (objection) return t("prompt-objection", { points: Math.round(objection) });
  if (view.phase === "finished") return finishedPrompt(view);
  if (view.phase === "paused") return t("prompt-paused");
  if (disputed?.length) return t("prompt-disputed");
  if (view.phase === "counting" && view.count?.open.length) return t("prompt-unsettled");
  if (view.phase === "counting") return t(view.count ? "prompt-counting" : "prompt-surveying");
  if (count_request) return t(`prompt-${count_request}`, { color: colorName(view.acting_person) });
  if (view.allowed.includes("declare_no_result")) return t("prompt-cycle");
  return still_open ? t("prompt-still_open", { zone: t(`zone-${still_open}`) }) : "";
}

/** @param {View} view */
function finishedPrompt({ rating, is_side_line, players }) {
  const { state, rank_change, next_level, void_reason } = rating;
  if (is_side_line) return "";
  if (void_reason) return t(`void-${void_reason}`);
  if (state === "void") return t("prompt-void");
  const isSame = Object.values(players).some(
    ({ seat }) => "level" in seat && seat.level === next_level,
  );
  // Where the user's own rank is told, the next opponent's would only repeat it.
  const name = rank_change && !rank_change.is_provisional ? levelName : levelWithRank;
  const next = next_level && !isSame && t("prompt-next_level", { level: name(next_level) });
  if (!rank_change) return paragraph([next]);
  const { before, after, steps, is_provisional } = rank_change;
  if (is_provisional) return paragraph([t("result-provisional"), next]);
  const rank = describeRank(after);
  const key =
    rank === describeRank(before) ? "result-same" : steps > 0 ? "result-up" : "result-down";
  return paragraph([t(key, { rank }), next]);
}

/**
 * @param {RoomView} room
 * @param {View} view
 */
function roomPrompt(room, { phase }) {
  const { status, request, is_live, departure } = room;
  if (room.is_away) return t("room-away");
  if (departure) return t(`departure-${is_live ? departure : "for_good"}`);
  if (is_live && status.kind !== "connected") {
    if (status.kind !== "refused") return t(`room-${status.kind}`);
    return t(status.reason.startsWith("update_") ? `refusal-${status.reason}` : "room-gone");
  }
  if (phase === "finished" && status.kind !== "connected") return t("room-no_rematch");
  if (request && status.kind === "connected")
    return request.is_own ? t("room-asked") : t(`request-${request.kind}`);
  if (phase !== "counting" || !is_live) return "";
  if (room.has_accepted) return t("room-asked");
  return paragraph([
    t("prompt-counting"),
    room.has_other_accepted && t("room-accepted"),
    room.is_disputed && t("room-disputed"),
  ]);
}

/**
 * Returns a toast's text for a change that the user might miss, or an empty string.
 * @param {View} view
 * @param {View} previous
 */
export function toastTextForChange(view, previous) {
  if (view.game_number !== previous.game_number) return "";
  const hasNewMarks =
    previous.room?.has_accepted && !view.room?.has_accepted && view.phase === "counting";
  if (
    hasNewMarks &&
    String(view.count?.dead.map(Object.values)) !== String(previous.count?.dead.map(Object.values))
  )
    return t("room-marks_changed");
  const hasStoppedCounting = !previous.rating.void_reason && view.phase !== "finished";
  if (view.rating.void_reason && hasStoppedCounting) return t(`void-${view.rating.void_reason}`);
  const hasLeftVariation = !previous.is_on_main_line && view.is_on_main_line;
  const hasLeftStudy = previous.phase === "studying" && view.phase !== "studying";
  return hasLeftVariation && hasLeftStudy ? t("notice-variation_kept") : "";
}
