/** Takes the pictures in `docs/pictures`. Run it through `scripts/pictures`. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { App, ROOT } from "./support/app.js";
import { drawDemoPhoto } from "./support/photo.js";

const PICTURES = [
  { name: "desktop", size: [1120, 780] },
  { name: "beginner", size: [390, 844], view: "beginner" },
  { name: "dark", size: [390, 844], view: "dark" },
  { name: "heat", size: [390, 844], view: "heat", language: "zh-Hans" },
];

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
