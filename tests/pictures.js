/** Takes the pictures in `docs/pictures`. Run it through `scripts/pictures`. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { App, ROOT } from "./support/app.js";
import { Phone, sleep } from "./support/phone.js";
import { drawDemoPhoto } from "./support/photo.js";
import { tour } from "./support/tour.js";

const PICTURES = [
  { name: "desktop", size: [1120, 780] },
  { name: "beginner", size: [390, 844], view: "beginner" },
  { name: "dark", size: [390, 844], view: "dark" },
  { name: "heat", size: [390, 844], view: "heat", language: "zh-Hans" },
];

/** The picture of each of these pages of the guide is a stop of the tour. */
const PAGE_OF_STOP = {
  settings: "engines",
  keys: "controls",
  "lesson-shown": "learning",
  print: "books",
  count: "rules",
  "group-unsettled": "groups",
  mistake: "review",
  reading: "records",
  glossary: "glossary",
  explore: "openings",
  "import-details": "troubleshooting",
  "add-player": "players",
  homework: "teachers",
  characters: "opponents",
  join: "friends",
};
const THUMBNAIL_MS = 500;

for (const { name, size, view, language = "en" } of PICTURES) {
  const app = new App({ args: ["--demo", ...(view ? ["--view", view] : [])] });
  const path = join(ROOT, `docs/pictures/${name}.png`);
  try {
    await app.start();
    // The pointer is moved off the board, where it would show a preview of a stone.
    execFileSync("xdotool", ["mousemove", "1", "1"]);
    await app.resize(...size);
    await app.sendPlayerCommand({ type: "see_map" });
    await app.changeSettings({ language });
    await app.untilSettled();
    await app.screenshot(path);
    execFileSync("convert", [path, "-strip", "-alpha", "off", path]);
  } finally {
    await app.kill();
  }
}

const app = new App();
const path = join(ROOT, "docs/pictures/real-board.jpg");
try {
  await app.start();
  await app.click("[data-do=countRealBoard]");
  await app.click("#choose-picture");
  await app.answerDialog("Choose a picture", drawDemoPhoto({ width: 1600 }));
  await app.find("#turn-board");
  await app.screenshot(path);
  execFileSync("convert", [`png:${path}`, "-strip", "-quality", "85", path]);
} finally {
  await app.kill();
}

const phone = await new Phone().start({ width: 1000, height: 680 });
try {
  await tour(phone, async (stop) => {
    if (!PAGE_OF_STOP[stop]) return;
    const path = join(ROOT, `docs/pictures/${PAGE_OF_STOP[stop]}.png`);
    await phone.run(() => document.querySelector(".notice.passing")?.remove());
    await sleep(THUMBNAIL_MS);
    await phone.screenshot(path);
    execFileSync("convert", [path, "-strip", "+dither", "-colors", "255", `png8:${path}`]);
  });
} finally {
  await phone.stop();
}
