/** Pictures of every screen and state, side by side. Run it through `scripts/contact-sheets`. */

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Phone, scratchFolder, sleep } from "./support/phone.js";
import { SCREENS, tour } from "./support/tour.js";
import { LANGUAGE_TAGS } from "./support/words.js";

/** Columns and rows of one sheet, so that it can be read on a monitor. */
const TILES = { small: "5x2", sideways: "3x4", tablet: "4x2", desktop: "2x2" };
/** Thumbnails get their maps a moment after they are shown. */
const MAPS_MS = 400;

const several = (all) => ({ type: "string", multiple: true, default: all });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    language: several(LANGUAGE_TAGS),
    theme: several(["classic", "dark"]),
    screen: several(Object.keys(SCREENS)),
  },
});
const [folder] = positionals;
mkdirSync(folder, { recursive: true });

for (const language of values.language) {
  for (const theme of values.theme) {
    const [phone, scratch] = [await new Phone().start(SCREENS.small), scratchFolder()];
    const pictures = Object.fromEntries(values.screen.map((screen) => [screen, []]));
    try {
      await phone.changeSettings({ language, theme });
      await tour(phone, async (name) => {
        for (const screen of values.screen) {
          const path = join(scratch, `${screen}-${name}.png`);
          await phone.turn(SCREENS[screen]);
          if (await phone.text(".game")) await sleep(MAPS_MS);
          await phone.screenshot(path);
          pictures[screen].push("-label", name, path);
          for (const fault of await phone.layoutFaults())
            console.log(`${language} ${theme} ${screen} ${name}: ${fault}`);
        }
      });
    } finally {
      await phone.stop();
      for (const [screen, files] of Object.entries(pictures)) {
        const look = [
          "-font",
          "Liberation-Sans",
          "-background",
          "#8b857a",
          "-geometry",
          "+8+6",
          "-tile",
          TILES[screen],
        ];
        execFileSync("montage", [
          ...files,
          ...look,
          join(folder, `${language}-${theme}-${screen}-%d.png`),
        ]);
      }
    }
  }
}
