/**
 * Plays the move and exports the files that `scripts/smoke-test` checks for. Rust loads this file
 * only during that test, and then takes a file dialog's title for the name of the chosen file.
 */

import { showBoard } from "../frame/screens.js";
import { ask } from "../ipc.js";
import { send, view } from "../state.js";

/** @param {() => boolean} isReached */
async function until(isReached) {
  while (!isReached()) await new Promise((done) => setTimeout(done, 50));
}

await until(() => "awake" in document.body.dataset);
await send({
  type: "new_game",
  setup: {
    columns: 9,
    rows: 9,
    rules: "chinese",
    komi: null,
    handicap: 0,
    free_placement: false,
    matches_level: false,
    capture_goal: null,
    clock: null,
    seats: { black: { kind: "person" }, white: { kind: "computer", level: "15k" } },
  },
});
await showBoard();
await send({ type: "play", point: { x: 4, y: 4 } });
await until(() => view.move_number >= 2);
await ask({ type: "export", export: { kind: "game" }, title: "exported.sgf" });
// A file that cannot be read ends the test here, so the second export shows that it could.
await ask({ type: "open_record", title: "exported.sgf" });
await ask({ type: "export", export: { kind: "game" }, title: "read-back.sgf" });
