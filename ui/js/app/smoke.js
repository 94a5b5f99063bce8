/**
 * Plays the move that `scripts/smoke-test` checks for. Rust loads this file only during that test.
 */

import { showBoard } from "../frame/screens.js";
import { send } from "../state.js";

while (!("awake" in document.body.dataset)) await new Promise((done) => setTimeout(done, 50));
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
