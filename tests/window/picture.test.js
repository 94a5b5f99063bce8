import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch, scratchFolder, stoneAt, until } from "../support/app.js";
import { slowTest } from "../support/slow.js";

const shownLayers = (app) =>
  app.run(() =>
    [...document.querySelectorAll("#board canvas")].map((canvas) => canvas.className).sort(),
  );

/** In the classic theme Black's paint has little red, and White's much. */
const ownerOf = ([red, , , opacity]) => (opacity < 128 ? "?" : red < 215 ? "B" : "W");

slowTest(
  "on the distance map land goes to the nearer stone, and hovering tells the gap",
  async (t) => {
    const app = await launch(t);
    await app.newGame();
    await app.press("d");
    await app.play("C5 G5");
    await app.untilView((view) => view.map?.source === "distance");
    await app.untilSettled();
    const land = async (vertex) => ownerOf(await app.pixel("land", await app.locate(vertex)));
    assert.deepEqual([await land("A1"), await land("E5"), await land("J9")], ["B", "?", "W"]);
    await app.mouse(await app.locate("D5"));
    await app.untilText(".note", /^D5 · Black’s land, worth \d+ · gap -2\.2$/);
    await app.mouse(await app.locate("E5"));
    await app.untilText(".note", /Contested/);
  },
);

slowTest(
  "a dead group shrinks and its land is its captor's, unless the game is a fair one",
  async (t) => {
    const file = join(scratchFolder(), "dead.sgf");
    writeFileSync(file, "(;SZ[9]AB[ea:ei][dc][dg][cb][cf][ac:cc]AW[fa:fi][hc][hg][aa][ba][ab])");
    const app = await launch(t, { args: [file] });
    await app.untilSettled();
    const [dead, living] = [await app.locate("A9"), await app.locate("H7")];
    const isWhole = async ({ x, y, cell }) =>
      (await app.pixel("stones", { x, y: y - 0.42 * cell }))[3] === 255;
    assert.equal(ownerOf(await app.pixel("land", dead)), "B");
    assert.deepEqual([await isWhole(dead), await isWhole(living)], [false, true]);
    assert.ok((await app.pixel("stones", dead))[0] < 60, "a dark cross lies on the white stone");
    await app.mouse(dead);
    await app.untilText(".note", /^A9 · Dead · Black’s land, worth 29$/);

    await app.press("f");
    await until(() => isWhole(dead));
    assert.deepEqual(
      [await app.pixel("land", dead), await app.text("#story"), await app.text("#graph")],
      [[0, 0, 0, 0], "Black to play", ""],
    );
    await app.press("d");
    await app.press("f");
    await app.untilView((view) => view.map?.source === "distance");
    await app.untilSettled();
    assert.equal(ownerOf(await app.pixel("land", dead)), "W");
  },
);

slowTest("land that has flowed to rest gives the same picture as drawing afresh", async (t) => {
  const app = await launch(t, { args: ["--demo"] });
  // This finds the largest change in any pixel's red or opacity since the last call.
  const changeInPicture = () =>
    app.run(() => {
      const before = window.layers;
      window.layers = ["land", "border"].map((name) => {
        const canvas = document.querySelector(`#board canvas.${name}`);
        return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
      });
      let most = 0;
      before?.forEach((old, layer) => {
        const now = window.layers[layer];
        for (let at = 0; at < now.length; at += 4) {
          const red = (now[at] * now[at + 3] - old[at] * old[at + 3]) / 255;
          most = Math.max(most, Math.abs(red), Math.abs(now[at + 3] - old[at + 3]));
        }
      });
      return most;
    });
  await app.untilSettled();
  await changeInPicture();
  for (const moves of ["R3 K14 A19", "undo undo T1"]) {
    await app.play(moves);
    await app.untilSettled();
    assert.ok((await changeInPicture()) > 50, "the moves change the picture");
    for (const theme of ["dark", "classic"]) await app.changeSettings({ theme });
    assert.equal(await changeInPicture(), 0, moves);
    await app.press("h");
    await changeInPicture();
  }
});

slowTest(
  "beginner mode hides every aid but the atari mark, and gives the toggles back",
  async (t) => {
    const app = await launch(t);
    await app.newGame();
    await app.play("E5 E6 F4 D5 F6 F5");
    await app.changeSettings({ group_marks: false });
    await app.untilSettled();
    for (const key of ["m", "b"]) await app.press(key);
    const before = await shownLayers(app);
    assert.deepEqual(before, ["atari", "grid", "stones", "two-liberties"]);
    await app.press("k");
    assert.deepEqual(await shownLayers(app), ["atari", "border", "grid", "land", "stones"]);
    await app.press("k");
    assert.deepEqual(await shownLayers(app), before);
  },
);

slowTest(
  "clicks hit their point after zooming, panning and resizing, and a drag plays nothing",
  async (t) => {
    const app = await launch(t);
    await app.newGame({ side: 19 });
    const home = await app.locate("K10");
    await app.wheel(home, -100);
    assert.deepEqual(await app.locate("K10"), home, "zoom is off until it is switched on");

    await app.inSettings(() => app.click("[name=zoom_and_pan]"));
    await app.wheel(home, -400);
    await until(async () => (await app.locate("K10")).cell > home.cell);
    await app.mouse(home, "down", { x: home.x + 60, y: home.y + 40 }, "up");
    assert.ok((await app.locate("K10")).x > home.x + 50);

    const playNear = async (vertex) => {
      const [{ x, y, cell }, { move_number }] = [await app.locate(vertex), await app.view()];
      const at = { x: x + 0.2 * cell, y: y - 0.2 * cell };
      await app.mouse(at, "down", "up");
      assert.notEqual(
        stoneAt(await app.untilView((view) => view.move_number > move_number), vertex),
        ".",
      );
      assert.equal((await app.pixel("stones", at))[3], 255, "the stone is drawn under the pointer");
    };
    await playNear("J11");
    await app.click("#reset-view");
    assert.deepEqual(await app.locate("K10"), home);
    await playNear("A1");
    await app.resize(390, 844);
    await playNear("T19");
    assert.equal((await app.view()).move_number, 3);
  },
);

slowTest("with confirmation on, only a second tap on the same point plays", async (t) => {
  const app = await launch(t);
  await app.newGame();
  await app.press("c");
  await app.tap("C3");
  await app.tap("D4");
  const view = await app.play("D4");
  assert.deepEqual([view.move_number, stoneAt(view, "C3"), stoneAt(view, "D4")], [1, ".", "X"]);
});

slowTest(
  "a finger confirms on small cells, and neither a long press nor a pinch plays",
  async (t) => {
    const app = await launch(t);
    await app.newGame({ side: 19 });
    await app.resize(390, 844);
    // WebKit's driver turns touches into mouse events, so these are made in the page.
    const touch = (type, pointerId, { x, y }) =>
      app.run(
        (type, init) =>
          document.querySelector("#board").dispatchEvent(new PointerEvent(type, init)),
        type,
        {
          pointerId,
          pointerType: "touch",
          isPrimary: pointerId === 1,
          clientX: x,
          clientY: y,
          bubbles: true,
        },
      );
    const [one, other] = [await app.locate("D4"), await app.locate("Q16")];
    await touch("pointerdown", 1, one);
    await app.untilText(".note", /^D4/);
    await touch("pointerup", 1, one);
    for (const type of ["pointerdown", "pointerup"]) {
      await touch(type, 1, one);
      await touch(type, 2, other);
    }
    for (const at of [one, other, other]) {
      await touch("pointerdown", 1, at);
      await touch("pointerup", 1, at);
    }
    const view = await app.untilView((view) => view.move_number > 0);
    assert.deepEqual([view.move_number, stoneAt(view, "Q16")], [1, "X"]);
  },
);
