/** Times switching screens, and scrolling through 20,000 games. Run it through `scripts/bench`. */

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App, scratchFolder, sleep, until } from "../support/app.js";
import { Phone } from "../support/phone.js";

const GAMES = 20_000;

/**
 * Times each click on the navigation bar until its screen is painted, which for Learn includes its
 * chapters. This runs in the page.
 */
async function switchScreens(rounds) {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const times = [];
  for (let round = 0; round < rounds; round++) {
    for (const place of ["learn", "games", "me", "settings", "play"]) {
      await new Promise((done) => setTimeout(done, 700));
      const start = performance.now();
      document.querySelector(`#places [data-place=${place}]`).click();
      do await frame();
      while (document.body.dataset.screen !== place || !document.querySelector("#chapters"));
      times.push(performance.now() - start);
    }
  }
  return times;
}

/**
 * Scrolls the list of games as a quick finger would, and counts the frames. This runs in the page.
 */
async function scroll(pixelsASecond) {
  const list = document.querySelector("#games-scroll");
  const from = (list.scrollTop = list.scrollHeight / 2);
  await new Promise((done) => setTimeout(done, 1000));
  const start = performance.now();
  let frames = 0;
  let blank = 0;
  for (let time = 0; time < 5000; time = performance.now() - start) {
    list.scrollTop = from + (pixelsASecond * time) / 1000;
    await new Promise(requestAnimationFrame);
    const { x, bottom } = list.getBoundingClientRect();
    frames++;
    if (!document.elementFromPoint(x + 100, bottom - 40).closest("li:not(.waiting)")) blank++;
  }
  return `${(frames / 5).toFixed(1)} frames a second, ${blank} of ${frames} with a blank row`;
}

const folder = scratchFolder();
mkdirSync(join(folder, "games"));
for (let number = 0; number < GAMES; number++) {
  const moves = Array.from({ length: 120 }, (_, move) => {
    const index = (move * 157 + number) % 361;
    return `;${"BW"[move % 2]}[${String.fromCharCode(97 + (index % 19), 97 + index / 19)}]`;
  });
  const name = `2020-01-01_${100_000_000 + number}_aaaa.sgf`;
  writeFileSync(join(folder, "games", name), `(;SZ[19]GN[Game ${number}]RE[B+R]${moves.join("")})`);
}
// The system would otherwise write these files out while the screens are timed.
execFileSync("sync");

/** Starts `action` in the page, and asks for its result only later, since asking would slow it. */
async function runUndisturbed(page, action, argument, seconds) {
  await page.run(
    `() => { window.found = null; (${action})(${argument}).then((result) => (window.found = result)); }`,
  );
  await sleep(seconds * 1000);
  return until(() => page.run(() => window.found));
}

const app = new App({ folder });
try {
  await app.start();
  await app.visit("play");
  await sleep(3000);
  const times = await runUndisturbed(app, switchScreens, 7, 28);
  const [first, later] = [times.slice(0, 5), times.slice(5).sort((a, b) => a - b)];
  const [median, worst] = [later[later.length >> 1], later.at(-1)].map(Math.round);
  console.log(
    `a change of place, ms: median ${median}, worst ${worst}; first visits ${first.map(Math.round).join(" ")}`,
  );
  console.log(
    `Learn, ms: ${times
      .filter((_, index) => index % 5 === 0)
      .map(Math.round)
      .join(" ")}`,
  );
  await app.visit("games");
  await app.untilText("#games-total", /20000/);
  console.log(`scrolling in the window: ${await runUndisturbed(app, scroll, 2000, 7)}`);
} finally {
  await app.kill();
}

const phone = await Object.assign(new Phone(), { folder }).start({
  width: 390,
  height: 844,
  ratio: 2,
});
try {
  await phone.visit("games");
  await phone.untilText("#games-total", /20000/);
  console.log(`scrolling in Chromium: ${await phone.run(scroll, 2000)}`);
} finally {
  await phone.stop();
}
