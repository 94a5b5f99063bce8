/**
 * Starts the front end. It holds no rule of Go: `state.js` keeps the latest view from Rust, each
 * part of the screen draws itself from that, and `actions.js` reports what the user wants.
 */

import { actions, perform } from "./actions.js";
import { mountDetails } from "./dialogs/details.js";
import { mountDiagram } from "./dialogs/diagram.js";
import { mountGames } from "./dialogs/games.js";
import { mountJoin } from "./dialogs/join.js";
import { mountDialogs } from "./dialogs/modal.js";
import { chooseGame, mountNewGame } from "./dialogs/new-game.js";
import { mountSheet } from "./dialogs/sheet.js";
import { mountText } from "./dialogs/text.js";
import { all } from "./dom.js";
import { mountBoard } from "./game-board/mount.js";
import { setLanguage } from "./i18n.js";
import * as ipc from "./ipc.js";
import { mountKeys } from "./keys.js";
import { mountHints } from "./learn/hints.js";
import { mountLearn } from "./learn/menu.js";
import { mountPractice } from "./learn/practice.js";
import { mountReview } from "./learn/review.js";
import { mountClocks } from "./panel/clocks.js";
import { mountControls } from "./panel/controls.js";
import { mountCount } from "./panel/count.js";
import { mountEncoding } from "./panel/encoding.js";
import { mountGraph } from "./panel/graph.js";
import { mountNotices, report } from "./panel/notices.js";
import { mountOutside } from "./panel/outside.js";
import { mountPreferences } from "./panel/preferences.js";
import { mountRoom } from "./panel/room.js";
import { mountSituation } from "./panel/situation.js";
import { mountStatus } from "./panel/status.js";
import { mountSound } from "./sound.js";
import { mountSpeech } from "./speech.js";
import { onSettings, receiveView, start } from "./state.js";
import { mountBrowse } from "./study/browse.js";
import { mountComment } from "./study/comment.js";
import { mountTools } from "./study/tools.js";
import { mountTree } from "./study/tree.js";

// Every refusal that no caller has a better place for ends up here.
window.addEventListener("unhandledrejection", (event) => report(event.reason));

// First, so that the other parts draw in the new language and colours.
onSettings(({ language, theme }) => {
  setLanguage(language);
  document.documentElement.dataset.theme = theme;
});
mountPreferences();
mountStatus();
mountSituation();
mountClocks();
mountRoom();
mountControls();
mountCount();
mountGraph();
mountEncoding();
mountOutside();
mountBrowse();
mountTree();
mountComment();
mountTools();
mountPractice();
mountReview();
mountHints();
mountLearn();
mountDialogs();
mountNewGame();
mountJoin();
mountGames();
mountDetails();
mountDiagram();
mountText();
mountSheet();
mountNotices();
mountBoard();
mountSound();
mountSpeech();
mountKeys();

for (const button of all("[data-do]")) {
  button.addEventListener("click", actions[/** @type {keyof actions} */ (button.dataset.do)]);
}
for (const button of all("[data-action]")) {
  const action = /** @type {import("../types/ipc").Action} */ (button.dataset.action);
  button.addEventListener("click", () => perform(action));
}

await ipc.onView(receiveView);
const launch = await ipc.launch();
start(launch);
if (launch.view.game_number === 0) await chooseGame();
