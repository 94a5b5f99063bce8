/** Starts the listeners that work on every screen: keys, pasting, sounds, speech and reminders. */

import { isTextFieldFocused } from "../dom.js";
import { playSounds } from "../feedback/sound.js";
import { announceChanges } from "../feedback/speech.js";
import { followExports } from "../files.js";
import {
  currentScreen,
  loadScreen,
  mainScreens,
  showBoard,
  showMainScreen,
} from "../frame/screens.js";
import { loadStyle } from "../frame/style.js";
import { pasteGame } from "../games/clipboard.js";
import { t } from "../i18n.js";
import { showToast } from "../notices.js";
import { runShortcut } from "../settings/shortcuts.js";
import { onChange, onTasks } from "../state.js";
import { handleAndroidBackButton } from "./back-button.js";
import { ignoreSecondTaps } from "./double-taps.js";
import { keepScreenOnWhenNeeded } from "./keep-awake.js";

export async function startListeners() {
  ignoreSecondTaps();
  handleAndroidBackButton();
  window.addEventListener("keydown", runShortcut);
  document.addEventListener("paste", paste);
  document.addEventListener("contextmenu", keepBrowserMenuForText);
  onChange(playSounds);
  onChange(announceChanges);
  onChange(remindOfTurn);
  onTasks("toast", showImportStartedToast);
  followExports();
  keepScreenOnWhenNeeded();
  document.body.dataset.awake = "";
  await preloadScreens();
}

/**
 * The web view's own menu offers to reload, print and save the page, so it opens only where it
 * serves to copy or paste.
 * @param {Event} event
 */
function keepBrowserMenuForText(event) {
  const isInField = event.target instanceof Element && event.target.matches("input, textarea");
  if (!isInField && !getSelection()?.toString()) event.preventDefault();
}

/** @param {ClipboardEvent} event */
async function paste(event) {
  const picture = [...(event.clipboardData?.files ?? [])].find(({ type }) =>
    type.startsWith("image/"),
  );
  if (!picture || isTextFieldFocused()) return pasteGame(event);
  await (await import("../real-board/pictures.js")).readPicture(picture);
}

/** Fetches the files of the main screens early, so that the first visit to each is quick. */
async function preloadScreens() {
  for (const { name } of mainScreens()) await loadScreen(name);
  await loadScreen("settings");
  await Promise.all([import("../study/study.js"), loadStyle("study")]);
}

/**
 * Tells a user who has left the board that it is their turn in a network game, whose clock keeps
 * running.
 * @type {import("../state.js").Draw}
 */
function remindOfTurn(view, previous) {
  /** @param {typeof view} it */
  const isAwaited = ({ room, can_play, allowed }) =>
    room?.is_live && (can_play || allowed.includes("agree"));
  if (currentScreen() === "table" || !isAwaited(view) || isAwaited(previous)) return;
  showToast(t("notice-friend_waits"), { label: t("action-return_to_game"), run: showBoard });
}

/**
 * Offers a link to the Games screen when an import starts elsewhere, since only that screen shows
 * its progress.
 * @type {Parameters<typeof onTasks>[1]}
 */
function showImportStartedToast(tasks, previous) {
  const hasBegun = tasks.import?.is_running && !previous.import?.is_running;
  if (!hasBegun || ["games", "collection"].includes(currentScreen() ?? "")) return;
  showToast(t("import-begun"), { label: t("place-games"), run: () => showMainScreen("games") });
}
