/**
 * Shows the dialogs that the board's Map and More buttons open.
 * @import { Action, View } from "../../types/ipc"
 * @import { Item } from "../dialog.js"
 * @import { Key } from "../i18n.js"
 * @import { Icon } from "../icons.js"
 * @import { Sheet } from "../learn/print.js"
 */

import { perform, restart } from "../actions.js";
import { showDialog, showMenu } from "../dialog.js";
import { isRecord } from "../feedback/status.js";
import { exportFile } from "../files.js";
import { showScreen } from "../frame/screens.js";
import { showText } from "../games/clipboard.js";
import { showDetails } from "../games/details.js";
import { showDiagram } from "../games/diagram.js";
import { t } from "../i18n.js";
import { canShare, shareGame } from "../phone.js";
import { boardSections } from "../settings/display.js";
import { showOpponent } from "../setup/change-opponent.js";
import { showChooser } from "../setup/new-game.js";
import { rulesName } from "../setup/rules-choice.js";
import { device, settings, view } from "../state.js";
import { toggle } from "../visibility.js";

export const showMap = () =>
  showDialog("map", t("action-map"), ({ watch }) => ({ body: boardSections(watch) }));

/** @type {(name: string, icon: Icon, label: Key, run: () => unknown) => Item} */
const item = (name, icon, label, run) => ({ icon, label: t(label), run, "data-do": name });

/** @type {(action: Action, icon: Icon, label: Key) => Item | false} */
const offer = (action, icon, label) =>
  view.allowed.includes(action) && {
    icon,
    label: t(label),
    run: () => perform(action),
    "data-action": action,
  };

export function showMore() {
  const [isStudying, isInRoom] = [isRecord(view), Boolean(view.room?.is_live)];
  return showMenu(
    describeTerms(view),
    [
      offer("show_count", "count", "action-count"),
      offer("hide_count", "count", "count-hide"),
      offer("ask_to_count", "check", "action-ask_to_count"),
      (isStudying || view.setup.clock) && offer("show_hints", "hint", "action-hint"),
      (isStudying || view.setup.clock) && offer("hide_hints", "hint", "hints-hide"),
      isStudying && offer("pass", "pass", "action-pass"),
      view.recording && offer("undo", "undo", "study-undo"),
      !isStudying && offer("redo", "redo", view.recording ? "study-redo" : "action-redo"),
      !view.setup.clock && !isStudying && offer("pause", "pause", "action-pause"),
      offer("resign", "flag", "action-resign"),
      offer("play_from_here", "run", "action-play_from_here"),
      offer("return_to_game", "undo", "action-return_to_game"),
      offer("leave_room", "leave", "action-leave_room"),
    ],
    [
      offer("review", "review", "action-review"),
      offer("study", "pen", "action-study"),
      offer("resume_recording", "correct", "recording-resume"),
      !isInRoom &&
        !view.recording &&
        item("showOpponent", "people", "opponent-change", showOpponent),
      !view.room &&
        !view.opened &&
        !view.recording &&
        item("restart", "again", "action-restart", restart),
      item("chooseGame", "plus", "action-new", () => showChooser()),
    ],
    [
      item("showDetails", "info", "details-title", () => showDetails()),
      item("exportRecord", "export", "action-export", () => exportFile({ kind: "game" })),
      device.is_phone && canShare() && item("shareGame", "share", "action-share", shareGame),
      item("showDiagram", "picture", "diagram-title", showDiagram),
      item("print", "print", "sheet-print", printGame),
      item("showText", "copy", "text-title", showText),
      (view.opened?.games ?? 0) > 1 &&
        item("showCollection", "games", "games-collection", () => showScreen("collection")),
    ],
    [
      isStudying && item("showMap", "map", "action-map", showMap),
      item("togglePanel", "panel", settings.panel ? "view-hide_panel" : "view-show_panel", () =>
        toggle("panel"),
      ),
      item("showSettings", "settings", "place-settings", () => showScreen("settings")),
    ],
  );
}

async function printGame() {
  const { showPrint } = await import("../learn/print.js");
  const { toldReview } = await import("../study/review.js");
  /** @type {Sheet} */
  const game = { title: t("sheet-game"), of: () => ({ kind: "game" }) };
  /** @type {Sheet} */
  const review = { title: t("tab-review"), of: () => ({ kind: "review", ...toldReview() }) };
  await showPrint(view.mistakes && view.review_progress === null ? [review, game] : [game]);
}

/** @param {View} view */
function describeTerms({ rules, komi, handicap, size }) {
  return t(handicap ? "terms-handicap" : "terms-even", {
    size: `${size.columns}×${size.rows}`,
    rules: rulesName(rules),
    komi,
    stones: handicap,
  });
}
