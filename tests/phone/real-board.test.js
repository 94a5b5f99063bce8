/** Counts a real board from its photo, and from stones that are painted by hand. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  NEEDS_CHROMIUM,
  TARGET,
  launchPhone,
  scratchFolder,
  sleep,
  until,
} from "../support/phone.js";
import { FINISHED_ROWS, drawPhoto } from "../support/photo.js";

const VIEWPORT = { width: 390, height: 844 };
const stonesInDraft = (phone) =>
  phone.run(async () => (await import("/js/real-board/draft.js")).draft?.board?.stones);
const untilStones = (phone, isReached) =>
  until(async () => isReached((await stonesInDraft(phone)) ?? ""));

async function openScreen(t) {
  const phone = await launchPhone(t, VIEWPORT);
  await phone.click("[data-do=countRealBoard]");
  await phone.untilScreen("real-board");
  return phone;
}

function fileWith(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

test(
  "a photo is corrected, counted with its prisoners, painted, and not kept",
  NEEDS_CHROMIUM,
  async (t) => {
    const phone = await openScreen(t);
    await phone.chooseFile("#choose-picture", drawPhoto());
    await untilStones(phone, (stones) => stones === FINISHED_ROWS.join(""));
    assert.equal(await phone.isVisible("[name=taken_by_black]"), false);
    for (const sign of "XO.") {
      await sleep(500);
      await phone.touch(await phone.locateOnRealBoard(0, 0));
      await untilStones(phone, (stones) => stones[0] === sign);
    }
    await phone.set("[name=rules]", "japanese");
    await phone.find("[name=taken_by_black]");
    await phone.set("[name=taken_by_black]", "12");
    await phone.set("[name=taken_by_white]", "2");
    await phone.click("#count-real-board");

    // Black has 29 points of land, 12 prisoners and a dead stone. White has 31, 2, one, and 6.5 of komi.
    const { count } = await phone.untilView(({ count }) => count?.dead.length);
    assert.deepEqual([count.tallies.black.total, count.tallies.white.total], [42, 40.5]);
    await phone.click("[data-do=show_photo]");
    const saved = join(scratchFolder(), "land.jpg");
    await phone.answerNextDialog(saved);
    await phone.click("#save-photo");
    await phone.untilText("#notices", /Exported/);
    assert.equal(readFileSync(saved).readUInt16BE(), 0xffd8);
    await phone.click("#land-on-photo [data-do=close]");
    await phone.play("accept_count");

    await until(() => /RE\[B\+1\.5\]/.test(phone.savedGames()[0]));
    const record = fileWith("game.sgf", phone.savedGames()[0]);
    const score = execFileSync(join(TARGET, "debug/dipan-cli"), ["score", record, "--json"]);
    assert.equal(JSON.parse(score).result, "B+1.5");
    const isPicture = (file) =>
      file.isFile() && readFileSync(join(file.parentPath, file.name)).includes("JFIF");
    assert.deepEqual(
      readdirSync(phone.folder, { recursive: true, withFileTypes: true }).filter(isPicture),
      [],
    );
  },
);

test(
  "a turned photo is played on, and its corners are dragged under a magnifier",
  NEEDS_CHROMIUM,
  async (t) => {
    const phone = await openScreen(t);
    await phone.chooseFile("#choose-picture", drawPhoto());
    await phone.click("#turn-board");
    await untilStones(phone, (stones) => stones.startsWith("...........X...O.."));
    const turned = await stonesInDraft(phone);
    await phone.click("#move-corners");
    const corner = await phone.find(".corner");
    const drag = phone.gesture(
      [[corner], [{ x: corner.x + 20, y: corner.y }], [{ x: corner.x + 2, y: corner.y }]],
      1000,
    );
    await until(() => phone.isVisible("#magnifier"));
    await drag;
    await phone.click("#read-again");
    await phone.find("#turn-board");
    assert.equal(await stonesInDraft(phone), turned);

    await phone.click("#unfinished");
    await phone.click("[data-do=play-white]");
    await phone.untilScreen("table");
    const view = await phone.view();
    assert.deepEqual([view.stones, view.to_move, view.phase], [turned, "white", "playing"]);
  },
);

test(
  "a bad file names its cause, and a picture without a grid offers the corners",
  NEEDS_CHROMIUM,
  async (t) => {
    const phone = await openScreen(t);
    await phone.imitateAndroid();
    await phone.click("[data-do=countRealBoard]");
    await phone.chooseFile(
      "#choose-picture",
      fileWith("cut.jpg", readFileSync(drawPhoto()).subarray(0, 9000)),
    );
    await phone.untilText("#notices", /cut\.jpg.*cut off/);
    await phone.chooseFile("#choose-picture", fileWith("IMG.jpg", "\0\0\0\x18ftypheic\0\0\0\0"));
    await phone.untilText("#notices", /HEIC.*JPEG/);
    await until(() =>
      phone.run(() => window.asked.filter((it) => /^deleteCameraFiles/.test(it)).length === 2),
    );

    await phone.run(async () => {
      const canvas = new OffscreenCanvas(300, 200);
      canvas.getContext("2d").fillRect(0, 0, 150, 200);
      const clipboardData = new DataTransfer();
      clipboardData.items.add(
        new File([await canvas.convertToBlob()], "image.png", { type: "image/png" }),
      );
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    await phone.untilText("#finding", /found no grid/);
    assert.deepEqual(
      [await phone.isVisible(".corner"), await phone.isVisible("#count-real-board")],
      [true, false],
    );
  },
);

test("dragging paints stones, on a real board and in the editor", NEEDS_CHROMIUM, async (t) => {
  const phone = await openScreen(t);
  await phone.click("#paint-stones");
  await phone.click('[name=painted_side][value="9"]');
  await untilStones(phone, (stones) => stones.length === 81);
  // The finger rests before it lifts, or Chromium would take the next tap for stopping a fling.
  const drag = (frames) => phone.gesture(frames, 200);
  const at = async (x, y) => [await phone.locateOnRealBoard(x, y)];
  await drag([await at(1, 0), await at(1, 1), await at(0, 1)]);
  await drag([await at(3, 3), await at(6, 6)]);
  await phone.click("[name=brush][value=white]");
  await phone.touch((await at(0, 0))[0]);
  await phone.untilText("#finding", /7 black, 1 white.*no liberties/);
  assert.ok(await phone.run(() => document.querySelector("#count-real-board").disabled));
  await phone.click("[name=brush][value=erase]");
  await drag([await at(0, 0), await at(1, 0)]);
  await phone.untilText("#finding", /6 black, 0 white/);

  await phone.click("#unfinished");
  await phone.click("[data-do=study-black]");
  await phone.click("[name=tab][value=edit]");
  await phone.click("[name=tool][value=white]");
  await phone.gesture([[await phone.locate("A1")], [await phone.locate("E1")]]);
  await phone.untilView(({ stones }) => stones.endsWith("OOOOO...."));
});
