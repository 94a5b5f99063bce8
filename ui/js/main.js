/**
 * Starts the front end. It holds no rule of Go: `state.js` keeps the latest view from Rust, each
 * screen draws itself from that, and `actions.js` reports what the user wants.
 */

import { report, showNotices } from "./frame/notices.js";
import { loadBoard, showFirstScreen } from "./frame/screens.js";
import * as ipc from "./ipc.js";
import { onChange, receiveView, start } from "./state.js";
import { isProblem } from "./words.js";

// Every refusal that no caller has a better place for ends up here.
window.addEventListener("unhandledrejection", (event) => {
  report(event.reason);
  // Anything else is a fault of ours, which the console should have too.
  if (isProblem(event.reason)) event.preventDefault();
});

const [launch] = await Promise.all([ipc.onView(receiveView).then(ipc.launch), loadBoard()]);
await start(launch);
onChange(showNotices);
await showFirstScreen();
// Nothing of these is needed for the first picture.
requestAnimationFrame(() => setTimeout(async () => (await import("./frame/senses.js")).wake()));
