/** Times a move in a room from one window to the other. Run it through `scripts/bench`. */

import { App, sleep } from "../support/app.js";
import { joinOneRoom } from "../support/room.js";

const MOVES = 60;

/**
 * Answers each move after a pause, and records when moves are sent and drawn. This runs in the
 * page.
 */
async function playAlong(moves) {
  const state = await import("/js/state.js");
  const sent = {};
  const drawn = {};
  window.times = { sent, drawn };
  const play = (number) => {
    const index = (number * 157 + 60) % 361;
    sent[number + 1] = Date.now();
    state.send({ type: "play", point: { x: index % 19, y: Math.floor(index / 19) } });
  };
  state.onChange(({ move_number, can_play }) => {
    if (!can_play || move_number in drawn) return;
    drawn[move_number] = Date.now();
    if (move_number < moves) setTimeout(() => play(move_number), 250);
  });
  await state.changeSettings({ liberty_aids: false });
}

const apps = [new App(), new App()];
try {
  for (const app of apps) await app.start();
  await joinOneRoom(...apps, () => apps[0].click('[name=side][value="19"]'));
  for (const app of apps.toReversed()) await app.run(playAlong, MOVES);
  await sleep(MOVES * 330);
  const [host, guest] = await Promise.all(apps.map((app) => app.run(() => window.times)));
  const trips = (from, to) =>
    Object.entries(from.sent).map(([number, at]) => to.drawn[number] - at);
  const all = [...trips(host, guest), ...trips(guest, host)]
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  console.log(
    `${all.length} moves to the other screen, ms: median ${all[all.length >> 1]}, 95% ${all[Math.floor(0.95 * all.length)]}, worst ${all.at(-1)}`,
  );
} finally {
  for (const app of apps) await app.kill();
}
