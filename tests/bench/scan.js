/** Times the reading of a 12-megapixel photo, and watches the window meanwhile. Run it through `scripts/bench`. */

import { spawnSync } from "node:child_process";

import { join } from "node:path";
import { App, TARGET } from "../support/app.js";
import { drawDemoPhoto } from "../support/photo.js";

const photo = drawDemoPhoto({ width: 4000, profile: "release" });

const timed = ["-f", "%e s, %U s of CPU, %M kB", join(TARGET, "release/dipan-cli"), "scan", photo];
for (let round = 0; round < 3; round++)
  console.log(`dipan-cli scan: ${String(spawnSync("/usr/bin/time", timed).stderr).trim()}`);

/** Notes the longest time between two frames, until the board shows. This runs in the page. */
function watchFrames() {
  let [last, longest] = [performance.now(), 0];
  (async () => {
    while (!document.querySelector("#checked-board canvas.photo")) {
      await new Promise(requestAnimationFrame);
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
    }
    window.longestGap = Math.round(longest);
  })();
}

const app = new App();
try {
  await app.start();
  await app.click("[data-do=countRealBoard]");
  await app.find("#choose-picture");
  await app.run(watchFrames);
  await app.click("#choose-picture");
  await app.answerDialog("Choose a picture", photo);
  await app.find("#turn-board");
  console.log(
    `the window went without a frame for ${await app.run(() => window.longestGap)} ms at most`,
  );
} finally {
  await app.kill();
}
