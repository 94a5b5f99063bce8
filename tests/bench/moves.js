/**
 * Measures the app's time from a click to a drawn move, its memory, and its idle CPU use. Run it
 * through `scripts/bench`.
 */

import { readFileSync } from "node:fs";
import { App, sleep, until } from "../support/app.js";

const IDLE_SECONDS = 10;
const ANIMATION_ENDS_MS = 3000;

/** Plays and times moves with pointer events, and undoes them. This runs in the page. */
async function playAndUndo(moves, pauseMs) {
  const state = await import("/js/state.js");
  const board = document.querySelector("#board");
  const [left, top, cell] = board.dataset.grid.split(" ").map(Number);
  const { x, y } = board.getBoundingClientRect();
  // This listener is registered last, so it runs when every layer and the panel have been drawn.
  window.drawn ??= (state.onChange(() => window.drawn?.()), () => {});
  const nextFrame = () =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(done, pauseMs)));
  const times = [];
  for (let move = 0; move < moves; move++) {
    const index = (move * 157 + 60) % 361;
    const [clientX, clientY] = [
      x + left + (index % 19) * cell,
      y + top + Math.floor(index / 19) * cell,
    ];
    const init = { clientX, clientY, pointerType: "mouse", isPrimary: true, bubbles: true };
    await nextFrame();
    const drawn = new Promise((done) => (window.drawn = () => done(performance.now())));
    board.dispatchEvent(new PointerEvent("pointerdown", init));
    const start = performance.now();
    board.dispatchEvent(new PointerEvent("pointerup", init));
    times.push((await drawn) - start);
  }
  for (let move = 0; move < moves; move++) await state.send({ type: "act", action: "undo" });
  return times;
}

/** Adds up a figure from `/proc` over the app and its web processes. */
function sumOverProcesses(app, file, figure) {
  const ids = app.processIds().filter((id) => Number(id) !== app.driver.pid);
  return ids.reduce((sum, id) => sum + figure(readFileSync(`/proc/${id}/${file}`, "utf8")), 0);
}
const megabytes = (app) =>
  sumOverProcesses(app, "smaps_rollup", (text) => text.match(/Pss:\s+(\d+)/)[1] / 1024);
const cpuMilliseconds = (app) =>
  sumOverProcesses(app, "stat", (text) => {
    const [user, system] = text.split(") ")[1].split(" ").slice(11, 13);
    return (Number(user) + Number(system)) * 10;
  });

const app = new App();
try {
  await app.start();
  await app.newGame({ side: 19 });
  await app.mouse({ x: 2, y: 500 });
  const times = { 100: [], 350: [] };
  const memory = [];
  for (let round = 0; round < 11; round++) {
    // With the short pause, each click comes while the land is still flowing.
    const pauseMs = round % 4 === 1 ? 350 : 100;
    // The times are collected afterwards, so that no call of the driver is open while the
    // moves are timed.
    await app.run(
      `() => { window.times = null; (${playAndUndo})(100, ${pauseMs}).then((times) => (window.times = times)); }`,
    );
    await sleep(100 * (pauseMs + 30));
    times[pauseMs].push(...(await until(() => app.run(() => window.times))));
    await sleep(1000);
    memory.push(Math.round(megabytes(app)));
  }
  for (const [pauseMs, all] of Object.entries(times)) {
    const mean = all.sort((a, b) => a - b).reduce((sum, time) => sum + time) / all.length;
    const [median, slow] = [0.5, 0.95].map((share) =>
      Math.round(all[Math.floor(all.length * share)]),
    );
    console.log(
      `click to drawn, ${pauseMs} ms apart, ms: mean ${mean.toFixed(1)}, median ${median}, 95% ${slow}`,
    );
  }
  console.log(`memory after each 100 moves and undos, MB: ${memory.join(" ")}`);
  console.log(`growth over the last 1,000: ${(memory.at(-1) / memory[0]).toFixed(2)}×`);

  // The last move leaves a stone in atari, which pulses.
  await app.play("K10 K11 L9 J10 L11 L10");
  await sleep(ANIMATION_ENDS_MS);
  const before = cpuMilliseconds(app);
  await sleep(IDLE_SECONDS * 1000);
  const used = cpuMilliseconds(app) - before;
  console.log(`CPU in ${IDLE_SECONDS} s, from ${ANIMATION_ENDS_MS} ms after an atari: ${used} ms`);
} finally {
  await app.kill();
}
