import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launch, scratchFolder, stoneAt, until } from "../support/app.js";

const shownLayers = (app) =>
  app.run(() =>
    [...document.querySelectorAll("#board canvas:not([hidden])")].map((it) => it.className),
  );

test("on the distance map land goes to the nearer stone, and hovering tells the gap", async (t) => {
  const app = await launch(t);
  await app.newGame();
  await app.press("d");
  await app.play("C5 G5");
  await app.untilView((view) => view.map_source === "distance");
  const land = async (vertex) => app.pixel("land", await app.locate(vertex));
  const [black, white] = [await land("A1"), await land("J9")];
  assert.ok(
    black[0] < 60 && black[3] > 60 && white[0] > 200 && white[3] > 60,
    `${black}; ${white}`,
  );
  await app.mouse(await app.locate("D5"));
  await app.untilText("#note", /^D5 · Black’s area of \d+ · gap -2\.2$/);
  await app.mouse(await app.locate("E5"));
  await app.untilText("#note", /Contested/);
});

test("a dead group fades and its land is its captor's, unless the game is a fair one", async (t) => {
  const file = join(scratchFolder(), "dead.sgf");
  writeFileSync(file, "(;SZ[9]AB[ea:ei][dc][dg][cb][cf][ac:cc]AW[fa:fi][hc][hg][aa][ba][ab])");
  const app = await launch(t, { args: [file] });
  await app.settled();
  const [dead, living] = [await app.locate("A9"), await app.locate("H7")];
  const [red, , , opacity] = await app.pixel("land", dead);
  assert.ok(red < 60 && opacity > 100, `${red} ${opacity}`);
  assert.ok(
    (await app.pixel("stones", dead))[3] < 200 && (await app.pixel("stones", living))[3] === 255,
  );
  await app.mouse(dead);
  await app.untilText("#note", /^A9 · Dead · Black’s area of 45$/);

  await app.press("f");
  await until(async () => (await app.pixel("stones", dead))[3] === 255);
  assert.deepEqual(
    [await app.pixel("land", dead), await app.text("#situation"), await app.text("#trends")],
    [[0, 0, 0, 0], "", ""],
  );
  await app.press("d");
  await app.press("f");
  await app.untilView((view) => view.map_source === "distance");
  assert.ok((await app.pixel("land", dead))[0] > 200);
});

test("redrawing only what changed gives the same picture as drawing afresh", async (t) => {
  const app = await launch(t, { args: ["--demo"] });
  // The largest change in the red that a pixel adds, or in its opacity, since the last call.
  const changeInPicture = () =>
    app.run(() => {
      const before = window.layers;
      window.layers = ["land", "border"].map((name) => {
        const canvas = document.querySelector(`canvas.${name}`);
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
  await app.settled();
  await changeInPicture();
  for (const moves of ["R3 K14 A19", "undo undo T1"]) {
    await app.play(moves);
    await app.settled();
    assert.ok((await changeInPicture()) > 50, "the moves change the picture");
    for (const theme of ["dark", "classic"]) await app.set("[data-setting=theme]", theme);
    // Smoothed line ends can round the other way when they are drawn under a clip.
    assert.ok((await changeInPicture()) < 3, moves);
    await app.press("h");
    await changeInPicture();
  }
});

test("beginner mode hides the aids and gives the toggles back", async (t) => {
  const app = await launch(t);
  await app.newGame();
  await app.play("A1 A2");
  await app.run(() => document.querySelector("[name=group_marks]").click());
  await app.settled();
  for (const key of ["m", "b"]) await app.press(key);
  const before = await shownLayers(app);
  assert.deepEqual(before, ["grid", "stones", "two-liberties", "atari"]);
  await app.press("k");
  assert.deepEqual(await shownLayers(app), ["grid", "land", "border", "stones"]);
  await app.press("k");
  assert.deepEqual(await shownLayers(app), before);
});

test("clicks hit their point after zooming, panning and resizing, and a drag plays nothing", async (t) => {
  const app = await launch(t);
  await app.newGame({ side: 19 });
  const home = await app.locate("K10");
  await app.wheel(home, -100);
  assert.deepEqual(await app.locate("K10"), home, "zoom is off until it is switched on");

  await app.click("#settings-fold summary");
  await app.click("[name=zoom_and_pan]");
  await app.wheel(home, -400);
  await until(async () => (await app.locate("K10")).cell > home.cell);
  await app.mouse(home, "down", { x: home.x + 60, y: home.y + 40 }, "up");
  assert.ok((await app.locate("K10")).x > home.x + 50);

  const playNear = async (vertex) => {
    const [{ x, y, cell }, { move_number }] = [await app.locate(vertex), await app.view()];
    const at = { x: x + 0.2 * cell, y: y - 0.2 * cell };
    await app.mouse(at, "down", "up");
    assert.notEqual(
      stoneAt(await app.untilView((it) => it.move_number > move_number), vertex),
      ".",
    );
    assert.equal((await app.pixel("stones", at))[3], 255, "the stone is drawn under the pointer");
  };
  await playNear("J11");
  await app.click("[data-do=resetView]");
  assert.deepEqual(await app.locate("K10"), home);
  await playNear("A1");
  await app.resize(390, 844);
  await playNear("T19");
  assert.equal((await app.view()).move_number, 3);
});

test("with confirmation on, only a second tap on the same point plays", async (t) => {
  const app = await launch(t);
  await app.newGame();
  await app.press("c");
  await app.tap("C3");
  await app.tap("D4");
  const view = await app.play("D4");
  assert.deepEqual([view.move_number, stoneAt(view, "C3"), stoneAt(view, "D4")], [1, ".", "X"]);
});

test("a finger confirms on small cells, and neither a long press nor a pinch plays", async (t) => {
  const app = await launch(t);
  await app.newGame({ side: 19 });
  await app.resize(390, 844);
  // WebKit's driver turns touches into mouse events, so these are made in the page.
  const touch = (type, pointerId, { x, y }) =>
    app.run(
      (type, init) => document.querySelector("#board").dispatchEvent(new PointerEvent(type, init)),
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
  await app.untilText("#note", /^D4/);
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
});
