/** What listens and speaks on every screen. */

import { pasteGame } from "../games/text.js";
import { t } from "../i18n.js";
import { onChange } from "../state.js";
import { keepAwakeWhileRecording } from "./awake.js";
import { followBackButton } from "./back.js";
import { onKey } from "./keys.js";
import { tell } from "./notices.js";
import { currentScreen, loadPlaces, showBoard, showPlace } from "./screens.js";
import { playSounds } from "./sound.js";
import { speak } from "./speech.js";
import { ignoreSecondTaps } from "./taps.js";

export async function wake() {
  ignoreSecondTaps();
  followBackButton();
  window.addEventListener("keydown", onKey);
  document.addEventListener("paste", pasteGame);
  onChange(playSounds);
  onChange(speak);
  onChange(callBack);
  onChange(pointToImport);
  keepAwakeWhileRecording();
  document.body.dataset.awake = "";
  await loadPlaces();
}

/**
 * A room's clock cannot be paused by looking away, so the user is told when it is their turn.
 * @type {import("../state.js").Draw}
 */
function callBack(view, previous) {
  /** @param {typeof view} it */
  const isAwaited = ({ room, can_play, allowed }) =>
    room?.is_live && (can_play || allowed.includes("agree"));
  if (currentScreen() === "table" || !isAwaited(view) || isAwaited(previous)) return;
  tell(t("notice-friend_waits"), { label: t("action-return_to_game"), run: showBoard });
}

/**
 * Files can be dropped on any screen, and only Games tells how their import goes.
 * @type {import("../state.js").Draw}
 */
function pointToImport(view, previous) {
  const hasBegun = view.import?.is_running && !previous.import?.is_running;
  if (!hasBegun || ["games", "collection"].includes(currentScreen() ?? "")) return;
  tell(t("import-begun"), { label: t("place-games"), run: () => showPlace("games") });
}
