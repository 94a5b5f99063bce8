/** Draws every screen and state side by side. Run it through `scripts/contact-sheets`. */

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Phone, VIEWPORTS, scratchFolder, sleep } from "./support/phone.js";
import { tour } from "./support/tour.js";
import { LANGUAGE_TAGS } from "./support/words.js";

/** A sheet has so many columns and rows that it can still be read on a monitor. */
const TILES = { small: "5x2", sideways: "3x4", tablet: "4x2", desktop: "2x2" };
/** Thumbnails get their maps a moment after they are shown. */
const THUMBNAIL_MS = 400;

const repeatedOption = (all) => ({ type: "string", multiple: true, default: all });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    language: repeatedOption(LANGUAGE_TAGS),
    theme: repeatedOption(["classic", "dark"]),
    screen: repeatedOption(Object.keys(VIEWPORTS)),
  },
});
const [folder] = positionals;
mkdirSync(folder, { recursive: true });

for (const language of values.language) {
  for (const theme of values.theme) {
    const [phone, scratch] = [await new Phone().start(VIEWPORTS.small), scratchFolder()];
    const pictures = Object.fromEntries(values.screen.map((screen) => [screen, []]));
    try {
      await phone.changeSettings({ language, theme });
      await tour(phone, async (name) => {
        for (const screen of values.screen) {
          const path = join(scratch, `${screen}-${name}.png`);
          await phone.setViewport(VIEWPORTS[screen]);
          if (await phone.text(".game")) await sleep(THUMBNAIL_MS);
          await phone.screenshot(path);
          pictures[screen].push(["-label", name, path]);
          for (const fault of await phone.layoutFaults())
            console.log(`${language} ${theme} ${screen} ${name}: ${fault}`);
        }
      });
    } finally {
      await phone.stop();
      for (const [screen, files] of Object.entries(pictures)) {
        const options = [
          "-font",
          "Liberation-Sans",
          "-background",
          "#8b857a",
          "-geometry",
          "+8+6",
          "-tile",
          TILES[screen],
        ];
        // ImageMagick runs out of memory if it is given the pictures of all sheets at once.
        const [across, down] = TILES[screen].split("x");
        for (let sheet = 0; files.length > 0; sheet++) {
          const path = join(folder, `${language}-${theme}-${screen}-${sheet}.png`);
          execFileSync("montage", [...files.splice(0, across * down).flat(), ...options, path]);
        }
      }
    }
  }
}
