/** Times the app's launch against that of an empty Tauri window. Run it through `scripts/bench`. */

import { App, scratchFolder, sleep, until } from "../support/app.js";

const ROUNDS = 11;
const [, , dipan, empty] = process.argv;

/**
 * Gives the milliseconds from starting the program to the time that `readyAt` reads in its page.
 */
async function launchTime(options, readyAt) {
  const app = new App(options);
  try {
    await app.startDriver();
    const start = Date.now();
    await app.startProgram();
    // Asking sooner would take processor time from the launch.
    await sleep(1500);
    return (await until(() => app.run(readyAt))) - start;
  } finally {
    await app.kill();
  }
}

const playableAt = () =>
  performance.timeOrigin + performance.getEntriesByName("playable")[0]?.startTime;
const loadedAt = () =>
  performance.timeOrigin + performance.getEntriesByType("navigation")[0]?.loadEventEnd;
const folder = scratchFolder();
await launchTime({ binary: dipan, folder, args: ["--demo"] }, playableAt);
const times = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  times[0].push(await launchTime({ binary: dipan, folder }, playableAt));
  times[1].push(await launchTime({ binary: empty }, loadedAt));
}
const [ours, theirs] = times.map((all) => Math.round(all.sort((a, b) => a - b)[ROUNDS >> 1]));
console.log(
  `launch, median ms: Dipan ${ours}, empty window ${theirs}, ratio ${(ours / theirs).toFixed(2)}`,
);
