/** Tests the territory map by reading its colours back from screenshots. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  NEEDS_CHROMIUM,
  ROOT,
  TARGET,
  launchPhone,
  scratchFolder,
  until,
} from "../support/phone.js";
import { slowTest } from "../support/slow.js";

const PHONE = { width: 390, height: 844, ratio: 2 };
const DESKTOP = { width: 1200, height: 780 };
const THEMES = ["classic", "wood", "dark", "color_blind"];
const DATA = process.env.DIPAN_TEST_DATA;

const distance = (one, other) => Math.hypot(...one.map((value, index) => value - other[index]));

/** Gives the RGB of a PNG at each of the pixels. */
function colorsIn(phone, png, pixels) {
  const read = async (base64, pixels) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const ctx = new OffscreenCanvas(image.width, image.height).getContext("2d");
    ctx.drawImage(image, 0, 0);
    return pixels.map(([x, y]) => [...ctx.getImageData(x, y, 1, 1).data].slice(0, 3));
  };
  return phone.run(read, Buffer.from(png).toString("base64"), pixels);
}

/** Gives the map's colour at positions measured in cells, with the stones and marks hidden. */
async function landColors(phone, places) {
  await phone.untilScreen("table");
  await phone.untilStill();
  const { x, y, cell } = await phone.locate(`A${(await phone.view()).size.rows}`);
  const covers = "#board canvas:not(.land), #notices";
  const style = await phone.page.addStyleTag({ content: `${covers} { visibility: hidden }` });
  const png = await phone.page.screenshot();
  await style.evaluate((element) => element.remove());
  const ratio = await phone.run(() => devicePixelRatio);
  const pixels = places.map((place) => [
    (x + place.x * cell) * ratio,
    (y + place.y * cell) * ratio,
  ]);
  return colorsIn(phone, png, pixels);
}

function themeColors(phone, names) {
  const read = (names) => {
    const style = getComputedStyle(document.documentElement);
    const bytes = (name) => style.getPropertyValue(`--${name}`).match(/\w\w/g);
    return names.map((name) => bytes(name).map((byte) => parseInt(byte, 16)));
  };
  return phone.run(read, names);
}

const pointsOf = ({ columns, rows }) =>
  Array.from({ length: columns * rows }, (_, at) => ({
    x: at % columns,
    y: Math.floor(at / columns),
  }));

/** Gives each intersection to the side whose paint its colour is nearest to. */
async function assertPictureHasOwners(phone, label) {
  const { map, size } = await phone.untilSettled();
  const { owners } = map;
  const paints = ["black", "white"].flatMap((side) =>
    ["coast", "loose", "land"].map((depth) => `${side}-${depth}`),
  );
  const palette = await themeColors(phone, ["board", ...paints]);
  const seen = (await landColors(phone, pointsOf(size))).map((color) => {
    const distances = palette.map((paint) => distance(paint, color));
    const paint = paints[distances.indexOf(Math.min(...distances)) - 1];
    return paint?.split("-")[0] ?? null;
  });
  assert.deepEqual(seen, owners, label);
}

test("every intersection has its owner's colour, in every theme", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, PHONE);
  await phone.send({ type: "open_demo" });
  for (const [index, theme] of THEMES.entries()) {
    await phone.changeSettings({ theme });
    for (const number of [3 + 4 * index, 61 - 8 * index]) {
      await phone.send({ type: "browse", to: { kind: "move", number } });
      await assertPictureHasOwners(phone, `${theme}, move ${number}`);
    }
  }
  await phone.setViewport(DESKTOP);
  await phone.changeSettings({ reading_map: false });
  await phone.untilView((view) => view.map?.source === "distance");
  await assertPictureHasOwners(phone, "the distance map");
});

slowTest(
  "every intersection of real games has its owner's colour, up to their count",
  { skip: NEEDS_CHROMIUM.skip || (!DATA && "needs DIPAN_TEST_DATA") },
  async (t) => {
    const phone = await launchPhone(t, PHONE);
    const lines = readFileSync(join(DATA, "scoring/finished.jsonl"), "utf8").trim().split("\n");
    const games = lines.map((line) => JSON.parse(line));
    for (const side of [9, 13, 19]) {
      for (const { id, sgf } of games.filter(({ size }) => size === side).slice(0, 2)) {
        // A record that comes with its result is not counted again.
        await phone.openText(sgf.replace(/RE\[.*?\]/, ""));
        const { move_number } = await phone.untilView((view) => view.count);
        await assertPictureHasOwners(phone, `${id}, counted`);
        for (const share of [0.25, 0.5, 0.8]) {
          const number = Math.round(share * move_number);
          await phone.send({ type: "browse", to: { kind: "move", number } });
          await assertPictureHasOwners(phone, `${id}, move ${number}`);
        }
      }
    }
  },
);

slowTest("an exported diagram has the screen's colours", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, DESKTOP);
  // This session has frozen weights and the command line the newest, so only this map is the same.
  await phone.changeSettings({ reading_map: false });
  await phone.send({ type: "open_demo" });
  const { map, size } = await phone.untilSettled();
  const { owners } = map;
  const file = join(scratchFolder(), "demo.png");
  const demo = join(ROOT, "src-tauri/crates/session/src/demo.sgf");
  execFileSync(join(TARGET, "debug/dipan-cli"), ["render", demo, file, "--source", "distance"]);

  // The middles of the squares inside a territory are clear of lines, stones and hatching.
  const isInland = ({ x, y }, at) =>
    x < 18 && y < 18 && [0, 1, 19, 20].every((step) => owners[at + step] === owners[at]);
  const middles = pointsOf(size)
    .filter((point, at) => owners[at] && isInland(point, at))
    .map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
  const pixels = middles.map(({ x, y }) => [100 + 80 * x, 100 + 80 * y]);
  const printed = await colorsIn(phone, readFileSync(file), pixels);
  const shown = await landColors(phone, middles);
  assert.ok(middles.length > 100);
  const worst = Math.max(...shown.map((color, index) => distance(color, printed[index])));
  assert.ok(worst < 12, String(worst));
});

test("the border runs along the heat map's even colour", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, DESKTOP);
  await phone.send({ type: "open_demo" });
  await phone.changeSettings({ heat_map: true });
  const { land } = (await phone.untilSettled()).map;
  const places = land.border
    .flatMap(({ line }) => line)
    .map(([x, y]) => ({ x: x / 100, y: y / 100 }));
  const inside = places.filter(({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) <= 18);
  const [even] = await themeColors(phone, ["heat-even"]);
  const worst = Math.max(
    ...(await landColors(phone, inside)).map((color) => distance(color, even)),
  );
  assert.ok(inside.length > 100 && worst < 30, String(worst));
});

test("each theme keeps the two lands, the border and danger apart", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, PHONE);
  for (const theme of THEMES) {
    await phone.changeSettings({ theme });
    const names = ["board", "black-land", "white-land", "border", "danger"];
    const [board, black, white, border, danger] = await themeColors(phone, names);
    assert.ok(Math.min(distance(board, black), distance(board, white)) > 55, theme);
    assert.ok(black[2] - black[0] > 40 && white[0] > white[2], `${theme}: cool against warm`);
    assert.ok(distance(border, danger) > 60, theme);
  }
});

/** Plays, and tells how many pictures of the land were shown and which layers were animated. */
async function watchMove(phone, vertex) {
  await phone.run(() => {
    const seen = (window.seen = { pictures: new Set(), animated: new Set() });
    requestAnimationFrame(function frame() {
      seen.pictures.add(document.querySelector("#board canvas.land").toDataURL());
      for (const { effect } of document.getAnimations()) seen.animated.add(effect.target.className);
      if (window.seen === seen) requestAnimationFrame(frame);
    });
  });
  await phone.play(vertex);
  await phone.untilSettled();
  await until(() => phone.run(() => !document.getAnimations().length), "every animation to end");
  await phone.locate(vertex);
  return phone.run(() => [window.seen.pictures.size, [...window.seen.animated]]);
}

for (const motion of ["no-preference", "reduce"]) {
  test(
    `land flows, danger pulses and captures lift, then rest: ${motion}`,
    NEEDS_CHROMIUM,
    async (t) => {
      const phone = await launchPhone(t, { ...PHONE, ratio: 1 });
      await phone.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: motion }]);
      await phone.newGame();
      await phone.play("E5 E6 F4 D5 F6");
      await phone.untilSettled();
      const [pictures, pulsing] = await watchMove(phone, "F5");
      await phone.play("C3");
      await phone.untilSettled();
      const [, lifting] = await watchMove(phone, "E4");
      assert.deepEqual(
        [pictures > 2, pulsing.includes("atari"), lifting.includes("captures")],
        Array(3).fill(motion !== "reduce"),
      );
    },
  );
}
