/**
 * Starts the front end. It holds no rule of Go: `state.js` keeps the latest view from Rust, each
 * screen draws itself from that view, and `actions.js` sends the user's commands.
 */

import {
  loadScreen,
  registerScreens,
  showFirstScreen,
  showMainScreen,
  showScreen,
} from "../frame/screens.js";
import { t } from "../i18n.js";
import { ask, onEvent, onPinNeeded } from "../ipc.js";
import { showError, showToast } from "../notices.js";
import {
  loadLanguageCatalog,
  onChange,
  onNotices,
  receiveEvent,
  initializeState,
} from "../state.js";
import { isSessionError } from "../words.js";
import { SCREENS } from "./screen-list.js";
import { clearErrorOfLastGame, showNotices } from "./session-notices.js";

// An error that no caller handles is shown to the user as a notice.
window.addEventListener("unhandledrejection", (event) => {
  showError(event.reason);
  // Errors from Rust are expected. Any other error is a bug, so the console logs it too.
  if (isSessionError(event.reason)) event.preventDefault();
});

registerScreens(SCREENS);
onPinNeeded(async () => (await import("../desk/pin.js")).askForPin());
// The first view has sentences in it, so Rust must learn the language before it makes that view.
const launching = Promise.all([loadLanguageCatalog(), onEvent(onHostEvent)]).then(() =>
  ask({ type: "launch" }),
);
// Most starts show the board, so its files are fetched meanwhile.
const [launch] = await Promise.all([launching, loadScreen("table")]);
initializeState(launch);
onChange(clearErrorOfLastGame);
onChange(showNotices);
onNotices(showNotices);
await showFirstScreen();
// The listeners and Rust's thinking start after the first frame, so that they do not delay it.
requestAnimationFrame(() =>
  setTimeout(async () => {
    const [{ startListeners }] = await Promise.all([
      import("./listeners.js"),
      ask({ type: "shown" }),
    ]);
    await startListeners();
  }),
);

/** @param {import("../../types/ipc").Event} event */
async function onHostEvent(event) {
  if (event.type === "homework") {
    await showMainScreen("learn");
    return showToast(t("homework-received", { name: event.value }));
  }
  if (event.type !== "real_board") return receiveEvent(event);
  await (await import("../real-board/draft.js")).receiveDraft(event.value);
  await showScreen("real-board");
}
