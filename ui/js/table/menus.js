/**
 * Shows the dialogs that the board's Map and More buttons open.
 * @import { Action, View } from "../../types/ipc"
 * @import { MenuItem } from "../dialog.js"
 * @import { Key } from "../i18n.js"
 * @import { Icon } from "../icons.js"
 * @import { Sheet } from "../learn/print.js"
 */

import { perform, confirmAndRestart } from "../actions.js";
import { menuItem, showMenu } from "../dialog.js";
import { isViewingRecord } from "../feedback/status.js";
import { exportFile } from "../files.js";
import { showScreen } from "../frame/screens.js";
import { showSgfDialog } from "../games/clipboard.js";
import { showGameDetailsDialog } from "../games/details.js";
import { showDiagramExportDialog } from "../games/diagram.js";
import { t } from "../i18n.js";
import { canShare, shareGame } from "../phone.js";
import { present } from "../present/start.js";
import { beganWithPhoto } from "../real-board/photo-game.js";
import { showChangeOpponentDialog } from "../setup/change-opponent.js";
import { showNewGameDialog } from "../setup/new-game.js";
import { rulesName } from "../setup/rules-choice.js";
import { device, isReviewing, view } from "../state.js";
import { showMapViews } from "./map-views.js";

export const showMap = showMapViews;

/** @type {(action: Action, icon: Icon, label: Key) => MenuItem | false} */
const actionItem = (action, icon, label) =>
  view.allowed.includes(action) && {
    icon,
    label: t(label),
    run: () => perform(action),
    "data-action": action,
  };

export function showMore() {
  const isStudying = isViewingRecord(view);
  const canCount = view.allowed.includes("show_count") || view.allowed.includes("hide_count");
  return showMenu(
    describeSetup(view),
    [
      actionItem("show_count", "count", "action-count"),
      actionItem("hide_count", "count", "count-hide"),
      // Where the count can be shown, its own card offers to end the game.
      !canCount && actionItem("ask_to_count", "check", "action-ask_to_count"),
      (isStudying || view.setup.clock) && actionItem("show_hints", "hint", "action-hint"),
      (isStudying || view.setup.clock) && actionItem("hide_hints", "hint", "hints-hide"),
      isStudying && actionItem("pass", "pass", "action-pass"),
      view.recording && actionItem("undo", "undo", "study-undo"),
      !isStudying && actionItem("redo", "redo", view.recording ? "study-redo" : "action-redo"),
      !view.setup.clock && !isStudying && actionItem("pause", "pause", "action-pause"),
      !isStudying && actionItem("resign", "flag", "action-resign"),
      actionItem("play_from_here", "run", "action-play_from_here"),
      isStudying && actionItem("return_to_game", "undo", "action-return_to_game"),
      actionItem("leave_room", "leave", "action-leave_room"),
    ],
    [actionItem("review", "review", "action-review"), actionItem("study", "pen", "action-study")],
    [
      menuItem("showRecordMenu", "folder", t("action-record_menu"), showRecordMenu),
      menuItem("showGameMenu", "plus", t("action-another_game"), showAnotherGameMenu),
      isStudying
        ? menuItem("showMap", "map", t("action-map"), showMap)
        : menuItem("showSettings", "settings", t("place-settings"), () => showScreen("settings")),
    ],
  );
}

function showAnotherGameMenu() {
  const { room, opened, recording } = view;
  return showMenu(t("action-another_game"), [
    menuItem("chooseGame", "plus", t("action-new"), () => showNewGameDialog()),
    !room &&
      !opened &&
      !recording &&
      menuItem("restart", "again", t("action-restart"), confirmAndRestart),
    !room?.is_live &&
      !recording &&
      menuItem("showOpponent", "people", t("opponent-change"), showChangeOpponentDialog),
    (opened?.games ?? 0) > 1 &&
      menuItem("showCollection", "games", t("games-collection"), () => showScreen("collection")),
  ]);
}

function showRecordMenu() {
  return showMenu(
    t("action-record_menu"),
    [
      menuItem("showDetails", "info", t("details-title"), () => showGameDetailsDialog()),
      actionItem("resume_recording", "correct", "recording-resume"),
      !view.player.is_alone &&
        !view.room?.is_live &&
        menuItem("present", "run", t("present-title"), present),
    ],
    [
      menuItem("exportRecord", "export", t("action-export"), () => exportFile({ kind: "game" })),
      device.is_phone && canShare() && menuItem("shareGame", "share", t("action-share"), shareGame),
      menuItem("showDiagram", "picture", t("diagram-title"), showDiagramExportDialog),
      beganWithPhoto(view.game_number) &&
        view.map &&
        menuItem("showPhoto", "camera", t("real-land"), showLandOnPhoto),
      menuItem("print", "print", t("sheet-print"), showPrintGameDialog),
      menuItem("showText", "copy", t("text-title"), showSgfDialog),
    ],
  );
}

export const showLandOnPhoto = async () =>
  (await import("../real-board/land.js")).showLandOnPhoto();

async function showPrintGameDialog() {
  const { showPrintDialog } = await import("../learn/print.js");
  /** @type {Sheet} */
  const game = { title: t("sheet-game"), of: () => ({ kind: "game" }) };
  /** @type {Sheet} */
  const review = { title: t("tab-review"), of: () => ({ kind: "review" }) };
  await showPrintDialog(view.studying?.mistakes && !isReviewing(view) ? [review, game] : [game]);
}

/** @param {View} view */
function describeSetup({ rules, komi, handicap, size }) {
  return t(handicap ? "terms-handicap" : "terms-even", {
    size: `${size.columns}×${size.rows}`,
    rules: rulesName(rules),
    komi,
    stones: handicap,
  });
}
