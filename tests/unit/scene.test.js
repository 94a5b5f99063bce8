import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { interpolate, moveTowardZeroOwnership } from "../../ui/js/board/field.js";
import { sceneOf } from "../../ui/js/scene/scene.js";

const at = (x) => ({ x, y: 0 });
const chain = (x, liberties) => ({ stones: [at(x)], liberties: Array(liberties).fill(at(4)) });

/** In a row: the user's stone in atari, the computer's, the user's on two liberties, a dead one. */
const VIEW = {
  size: { columns: 5, rows: 1 },
  stones: "XOXX.",
  map: { statuses: ["alive", "alive", "alive", "dead", null], dangers: [] },
  players: { black: { seat: { kind: "person" } }, white: { seat: { kind: "computer" } } },
  short_of_liberties: [chain(0, 1), chain(1, 1), chain(2, 2), chain(3, 1)],
  teaching: { chains: [1, 2, 3, 4, 0], liberties: [1, 1, 2, 1], eyes: [], ladders: [] },
  annotations: { markup: {} },
};

const scene = (settings) => sceneOf(VIEW, settings, { aim: null, pressed: null, tool: "play" });
const warned = (settings) => scene(settings).warnings.map(({ stones }) => stones[0].x);

test("a stone that is drawn as dead gets no other mark", () => {
  assert.deepEqual(warned({ mask: true, liberty_aids: true }), [0, 1, 2]);
  assert.deepEqual(warned({ mask: false, liberty_aids: true }), [0, 1, 2, 3]);
  assert.equal(scene({ mask: true, liberty_counts: true }).badges.length, 3);
});

test("beginner mode marks the user's stones in atari, and no others", () => {
  assert.deepEqual(warned({ mask: true, beginner_mode: true }), [0]);
  assert.deepEqual(warned({ mask: true }), []);
});

test("liberty counts, eyes and hints are three kinds of mark", () => {
  const teaching = { ...VIEW.teaching, eyes: [{ point: at(4), is_real: true }] };
  const moves = [0, -2, -5].map((movers_lead) => ({ variation: [at(4)], movers_lead }));
  const [settings, uiState] = [
    { liberty_counts: true, eye_marks: true },
    { aim: null, hint: "move" },
  ];
  const { badges, suggestions } = sceneOf(
    { ...VIEW, teaching, hints: { moves, drawing: { stones: [] } } },
    settings,
    uiState,
  );
  assert.deepEqual([...new Set(badges.map((it) => it.tone))], ["count", "eye"]);
  assert.deepEqual(
    suggestions.map(({ text, tone }) => `${text} ${tone}`),
    ["✓ best", "−2.0 fair", "−5.0 poor"],
  );
});

test("half way through a flow the border is half way", () => {
  const slope = (zero) => ({
    detail: 2,
    width: 11,
    height: 3,
    samples: Int8Array.from({ length: 33 }, (_, index) => 40 * ((index % 11) / 2 - 0.5 - zero)),
  });
  for (const start of [1.5, 2.5]) {
    const [x, y] = moveTowardZeroOwnership(interpolate(slope(1.5), slope(2.5), 0.5), start, 0);
    assert.deepEqual([Math.round(x * 10) / 10, y], [2, 0]);
  }
});

test("the board imports nothing of the app", () => {
  const folder = new URL("../../ui/js/board/", import.meta.url);
  const source = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), "utf8"));
  const imported = [...source.join("\n").matchAll(/ from "([^"]+)"/g)].map(([, path]) => path);
  const outside = imported.filter((path) => !path.startsWith("./"));
  assert.deepEqual([...new Set(outside)], ["../../types/ipc"]);
});
