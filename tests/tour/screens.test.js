/**
 * Checks the layout and the accessibility of every screen. `scripts/contact-sheets` draws the same
 * screens.
 */

import assert from "node:assert/strict";
import { test } from "node:test";
import { NEEDS_CHROMIUM, VIEWPORTS, launchPhone } from "../support/phone.js";
import { slowTest } from "../support/slow.js";
import { tour } from "../support/tour.js";
import { LANGUAGE_TAGS } from "../support/words.js";

/** Takes the tour, and gathers what `check` finds in each of the variants of each screen. */
async function faults(phone, variants, check) {
  const found = [];
  await tour(phone, async (screen) => {
    for (const variant of variants) {
      found.push(...(await check(variant)).map((fault) => `${screen}, ${variant}: ${fault}`));
    }
  });
  return found;
}

async function checkLayout(t, language, sizes) {
  const phone = await launchPhone(t, VIEWPORTS.small);
  await phone.changeSettings({ language });
  const check = (size) => phone.setViewport(VIEWPORTS[size]).then(() => phone.layoutFaults());
  assert.deepEqual(await faults(phone, sizes, check), []);
}

test("nothing is cut off on a small phone or a desktop, in English", NEEDS_CHROMIUM, (t) =>
  checkLayout(t, "en", ["small", "desktop"]),
);

for (const tag of LANGUAGE_TAGS) {
  slowTest(`nothing is cut off at any size: ${tag}`, NEEDS_CHROMIUM, (t) =>
    checkLayout(t, tag, Object.keys(VIEWPORTS)),
  );
}

slowTest("text at 200% is not cut off", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, { width: 1120, height: 780 });
  await phone.run(() => (document.documentElement.style.fontSize = "200%"));
  // At that size a screen may have to be scrolled.
  const check = async () =>
    (await phone.layoutFaults()).filter((fault) => !fault.startsWith("fold"));
  assert.deepEqual(await faults(phone, ["doubled"], check), []);
});

test("each kind of fault in a layout is found", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  await phone.visit("games");
  await phone.untilText("#games .empty .primary", /./);
  const faultsWith = async (cssText) => {
    await phone.run(
      (cssText) => (document.querySelector("#games .empty .primary").style.cssText = cssText),
      cssText,
    );
    return phone.layoutFaults();
  };
  assert.deepEqual(await faultsWith(""), []);
  assert.deepEqual(await faultsWith("min-height: 40px"), ["small: Play a game"]);
  assert.deepEqual(await faultsWith("width: 50px; padding: 0; white-space: nowrap"), [
    "cut: Play a game",
  ]);
  assert.deepEqual(await faultsWith("position: relative; top: 400px"), ["fold: Play a game"]);
});

slowTest("axe finds no violation on any screen, in any theme", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  async function check(variant) {
    const [size, theme] = variant.split(" ");
    // This changes only the colours, because the setting would rebuild the screen and
    // lose its state.
    await phone.run((theme) => (document.documentElement.dataset.theme = theme), theme);
    await phone.setViewport(VIEWPORTS[size]);
    return phone.accessibilityFaults(theme === "classic" ? {} : { runOnly: ["color-contrast"] });
  }
  const variants = [
    "small classic",
    "desktop classic",
    "desktop wood",
    "desktop dark",
    "desktop color_blind",
  ];
  assert.deepEqual(await faults(phone, variants, check), []);
});
