/** Measures the frame rate of the map's animation in Chromium. Run it through `scripts/bench`. */

import { Phone, sleep } from "../support/phone.js";

/** Records the time between frames while the map is animated. This runs in the page. */
function watchFrames() {
  window.gaps = [];
  let last = null;
  requestAnimationFrame(function frame(now) {
    const isFlowing = document.querySelector(".flowing");
    if (isFlowing && last) window.gaps.push(now - last);
    last = isFlowing && now;
    requestAnimationFrame(frame);
  });
}

for (const ratio of [2, 3]) {
  const phone = await new Phone().start({ width: 390, height: 844, ratio });
  try {
    await phone.send({ type: "open_demo" });
    await phone.untilScreen("table");
    await phone.untilSettled();
    await phone.run(watchFrames);
    for (let move = 0; move < 40; move++) {
      await phone.send({ type: "browse", to: { kind: "back" } });
      await sleep(400);
    }
    const gaps = await phone.run(() => window.gaps);
    const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    const late = gaps.filter((gap) => gap > 25).length;
    console.log(
      `flow at ${ratio}×: ${rate.toFixed(1)} frames a second, ${late} of ${gaps.length} late`,
    );
  } finally {
    await phone.stop();
  }
}
