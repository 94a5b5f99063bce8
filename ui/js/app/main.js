/**
 * Starts the front end. It holds no rule of Go: `state.js` keeps the latest view from Rust, each
 * screen draws itself from that, and `actions.js` reports what the user wants.
 */

import { loadScreen, registerScreens, showFirstScreen } from "../frame/screens.js";
import * as ipc from "../ipc.js";
import { report } from "../notices.js";
import { onChange, receiveView, start } from "../state.js";
import { isProblem } from "../words.js";
import { SCREENS } from "./screen-list.js";
import { showNotices } from "./session-notices.js";

// Every refusal that no caller has a better place for ends up here.
window.addEventListener("unhandledrejection", (event) => {
  report(event.reason);
  // Anything else is a fault of ours, which the console should have too.
  if (isProblem(event.reason)) event.preventDefault();
});

registerScreens(SCREENS);
// Most starts show the board, so its files are fetched while Rust prepares the first view.
const [launch] = await Promise.all([ipc.onView(receiveView).then(ipc.launch), loadScreen("table")]);
await start(launch);
onChange(showNotices);
await showFirstScreen();
// Nothing of these is needed for the first picture.
requestAnimationFrame(() => setTimeout(async () => (await import("./listeners.js")).wake()));
