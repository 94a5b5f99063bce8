import assert from "node:assert/strict";
import { test } from "node:test";
import { useLanguage } from "../../ui/js/i18n.js";
import { newResultKind, gameResultKind } from "../../ui/js/feedback/results.js";
import { questionOf } from "../../ui/js/table/question.js";
import { catalogOf } from "../support/words.js";

useLanguage(catalogOf("en"));

const PLAYING = {
  phase: "playing",
  allowed: ["pass", "undo", "review"],
  players: { black: { seat: { kind: "person" } }, white: { seat: { kind: "computer" } } },
  player: { needs_map_explained: false },
  setup: {},
  map: { land: {} },
  playing: { objection: null, disputed: [] },
  rating: {},
  annotations: { comments: 0 },
};
const wonBy = (winner, more) => ({
  ...PLAYING,
  phase: "finished",
  outcome: { kind: "win", winner },
  ...more,
});
const kyu = (number) => ({ grade: "kyu", number });

const ask = (view, showsMap = true) => questionOf({ ...PLAYING, ...view }, showsMap);
const actions = (view) => ask(view).answers.map(({ action }) => action);

test("a game in play asks nothing, except once about its map", () => {
  assert.deepEqual(ask({}), { text: "", answers: [], hasMain: false });
  const newcomer = { player: { needs_map_explained: true } };
  assert.deepEqual(actions(newcomer), ["see_map"]);
  assert.equal(ask(newcomer, false).text, "");
  assert.equal(ask({ ...newcomer, map: { land: null } }).text, "");
});

test("a room that has stopped says why", () => {
  const text = (status) => ask({ room: { status, is_live: true } }).text;
  assert.match(text({ kind: "lost" }), /connection is lost/);
  assert.match(text({ kind: "unsaved" }), /cannot save/);
  assert.match(text({ kind: "refused", reason: "update_host" }), /friend’s Dipan is older/);
  assert.match(text({ kind: "refused", reason: "seat_taken" }), /no longer there/);
});

test("a finished room says why there is no rematch", () => {
  const text = (kind) => ask(wonBy("black", { room: { status: { kind }, is_live: false } })).text;
  assert.match(text("lost"), /rematch/i);
  assert.doesNotMatch(text("connected"), /rematch/i);
});

test("the next step follows from the result", () => {
  assert.deepEqual(actions(wonBy("white")), ["review", "play_again"]);
  assert.deepEqual(actions(wonBy("black")), ["play_again", "review"]);
  assert.deepEqual(actions(wonBy("black", { setup: { capture_goal: 1 } })), [
    "real_game",
    "play_again",
  ]);
  assert.deepEqual(actions(wonBy("white", { is_side_line: true })), ["return_to_game"]);
});

test("a result tells what it did to the rank", () => {
  for (const [after, steps, text, mood] of [
    [14, 1, /^New rank.*14 kyu/, "milestone"],
    [15, 1, /still about 15 kyu/, "won"],
    [16, -1, /^You are now about 16 kyu/, "won"],
  ]) {
    const view = wonBy("black", {
      rating: { rank_change: { before: kyu(15), after: kyu(after), steps } },
    });
    assert.match(ask(view).text, text);
    assert.equal(gameResultKind(view), mood);
  }
  const rank_change = { before: kyu(20), after: kyu(6), steps: 14, is_provisional: true };
  const wide = wonBy("black", { rating: { rank_change } });
  assert.match(ask(wide).text, /^Your rank is still provisional\.\D*$/);
  assert.equal(gameResultKind(wide), "won");
  assert.match(ask(wonBy("black", { rating: { void_reason: "undo" } })).text, /taken back/);
});

test("the end of a game is a new result, and coming back to it is none", () => {
  assert.equal(newResultKind(wonBy("white"), PLAYING), "lost");
  assert.equal(newResultKind(wonBy("white"), { ...PLAYING, phase: "studying" }), null);
  assert.equal(newResultKind(wonBy("white", { game_number: 2 }), PLAYING), null);
});

test("only what is allowed is offered, the main answer first", () => {
  const counting = { phase: "counting", count: { open: [] } };
  assert.deepEqual(actions({ ...counting, allowed: ["resume_play", "accept_count", "undo"] }), [
    "accept_count",
    "resume_play",
  ]);
  assert.equal(ask({ ...counting, allowed: ["resume_play"] }).hasMain, false);
  assert.deepEqual(actions({ playing: { objection: 7, disputed: [] } }), ["undo", "keep_move"]);
});
