/** With `DIPAN_SCREENSHOTS=FOLDER`, these also leave a picture of every screen there. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { LANGUAGES } from "../../ui/js/i18n.js";
import { NEEDS_CHROMIUM, launchPhone } from "../support/phone.js";
import { tour } from "../support/tour.js";

const SMALL = { width: 360, height: 640 };

/** Goes through all screens once for each set of settings, and gathers what `check` finds. */
async function faults(phone, label, settingsList, check) {
  const found = [];
  for (const settings of settingsList) {
    await phone.changeSettings(settings);
    await tour(phone, async (screen) => {
      const name = [label, ...Object.values(settings), screen].join("-");
      const folder = process.env.DIPAN_SCREENSHOTS;
      if (folder) await phone.screenshot(join(folder, `${name}.png`));
      found.push(...(await check()).map((fault) => `${name}: ${fault}`));
    });
  }
  return found;
}

for (const [label, screen] of Object.entries({
  small: SMALL,
  sideways: { width: 844, height: 390 },
})) {
  test(`nothing is cut off or too small in any language: ${label}`, NEEDS_CHROMIUM, async (t) => {
    const phone = await launchPhone(t, screen);
    const languages = LANGUAGES.map(({ tag }) => ({ language: tag }));
    assert.deepEqual(await faults(phone, label, languages, () => phone.layoutFaults()), []);
  });
}

test("text at 200% is not cut off", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, { width: 1120, height: 780 });
  await phone.run(() => (document.documentElement.style.fontSize = "200%"));
  assert.deepEqual(await faults(phone, "doubled", [{}], () => phone.layoutFaults()), []);
});

test("axe finds no violation on any screen, in any theme", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, { width: 1120, height: 1260 });
  const themes = ["classic", "wood", "dark", "color_blind"].map((theme) => ({ theme }));
  const found = await faults(phone, "tablet", themes, () => phone.violations());
  await phone.turn(SMALL);
  found.push(...(await faults(phone, "small", themes.slice(0, 1), () => phone.violations())));
  assert.deepEqual(found, []);
});
