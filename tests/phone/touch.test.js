import assert from "node:assert/strict";
import { test } from "node:test";
import { doLesson } from "../support/course.js";
import { NEEDS_CHROMIUM, launchPhone, sleep, stoneAt, until } from "../support/phone.js";
import { tourActions } from "../support/actions.js";
import { WALLED_GAME } from "../support/games.js";

const UPRIGHT = { width: 390, height: 844, ratio: 3 };
const SIDEWAYS = { width: 844, height: 390, ratio: 2 };

/** A ghost stone that waits for its second tap is more solid than one under a mouse. */
async function isHeldAt(phone, vertex) {
  const { x, y, cell } = await phone.locate(vertex);
  const [, , , opacity] = await phone.pixel("ghost", { x: x + cell / 5, y: y + cell / 5 });
  return opacity > 170;
}

const path = (from, dx, dy) =>
  [0, 0.25, 0.5, 0.75, 1].map((part) => ({ x: from.x + part * dx, y: from.y + part * dy }));

for (const screen of [UPRIGHT, { width: 360, height: 640, ratio: 2 }, SIDEWAYS]) {
  test(
    `fingers play a 19×19 game at ${screen.width}×${screen.height}`,
    NEEDS_CHROMIUM,
    async (t) => {
      const phone = await launchPhone(t, screen);
      await phone.newGame({ side: 19 });
      const { width, height } = await phone.run(() =>
        document.querySelector("#board").getBoundingClientRect().toJSON(),
      );
      // On the smallest phone the board leaves room for any card, so that it never has to shrink.
      const side = screen.height === 640 ? 320 : Math.min(screen.width, screen.height);
      assert.equal(Math.min(width, height), side);

      for (const [number, vertex] of [
        "A19",
        "B19",
        "T1",
        "A18",
        "T19",
        "A1",
        "K10",
        "Q16",
      ].entries()) {
        await phone.tap(vertex);
        assert.deepEqual(
          [await isHeldAt(phone, vertex), (await phone.view()).move_number],
          [true, number],
        );
        assert.equal(stoneAt(await phone.play(vertex), vertex), "XO"[number % 2]);
      }
      assert.equal((await phone.view()).players.white.prisoners, 1);
      assert.equal((await phone.play("undo redo pass pass")).phase, "counting");
      await phone.untilView((view) => view.count);
      assert.equal((await phone.play("accept_count")).phase, "finished");
    },
  );
}

test(
  "a finger adjusts the ghost stone, and no drag, pinch or long press places one",
  NEEDS_CHROMIUM,
  async (t) => {
    const phone = await launchPhone(t, UPRIGHT);
    await phone.newGame({ side: 19 });
    await phone.tap("K10");
    const [far, center] = [await phone.locate("D4"), await phone.locate("K10")];
    await phone.gesture(path(far, 2 * far.cell, -far.cell).map((at) => [at]));
    assert.deepEqual([await isHeldAt(phone, "K10"), await isHeldAt(phone, "M11")], [false, true]);

    await phone.gesture([[await phone.locate("M11")]], 700);
    assert.match(await phone.text(".note"), /^M11 · /);

    await phone.clickInMenu("[data-do=showSettings]");
    await phone.click("[name=zoom_and_pan]");
    await phone.click("#settings [data-do=back]");
    await phone.untilScreen("table");
    await phone.untilStill();
    const [left, right] = [-1, 1].map((side) =>
      path({ x: center.x + 30 * side, y: center.y }, 30 * side, 0),
    );
    await phone.gesture(left.map((at, index) => [at, right[index]]));
    const zoomed = await phone.locate("K10");
    assert.ok(zoomed.cell > 1.8 * center.cell);
    await phone.gesture(
      path(far, 40, 0).map(({ x, y }) => [
        { x, y },
        { x, y: y - 80 },
      ]),
    );
    assert.ok((await phone.locate("K10")).x > zoomed.x + 30);
    assert.deepEqual(
      [(await phone.view()).move_number, await phone.run(() => scrollY + visualViewport.scale)],
      [0, 1],
    );
    assert.equal(stoneAt(await phone.play("K10"), "K10"), "X");
  },
);

test(
  "turning the phone loses nothing, and the back button leaves one thing at a time",
  NEEDS_CHROMIUM,
  async (t) => {
    const phone = await launchPhone(t, UPRIGHT);
    await phone.imitateAndroid();
    await phone.newGame({ side: 19 });
    await phone.tap("D4");
    await phone.setViewport(SIDEWAYS);
    await phone.play("D4");
    await phone.setViewport(UPRIGHT);

    const where = async () =>
      [
        await phone.run(() => document.querySelector("dialog[open]")?.id ?? ""),
        await phone.screen(),
        (await phone.view()).phase,
      ]
        .join(" ")
        .trim();
    async function goBack(from, to) {
      await phone.untilStill();
      assert.equal(await where(), from);
      await phone.pressBack();
      await until(async () => (await where()) === to, to);
    }

    await phone.play("study");
    await phone.clickInMenu("[data-do=showMap]");
    await phone.click("[data-do=showSettings]");
    await phone.click("[data-do=showKeys]");
    await goBack("keys settings studying", "settings studying");
    await goBack("settings studying", "table studying");
    await goBack("table studying", "table playing");
    await goBack("table playing", "play playing");
    await phone.visit("games");
    await phone.untilText("#games", /19×19/);
    await goBack("games playing", "play playing");
    // The next press of Back leaves the app.
    await until(() => phone.run(() => !window.catchesBack));

    // An activity that is made anew loads the page again.
    await phone.reload();
    await goBack("table playing", "play playing");
  },
);

test(
  "asleep the app has saved and does not think, and awake it replies",
  NEEDS_CHROMIUM,
  async (t) => {
    const phone = await launchPhone(t, UPRIGHT);
    await phone.newGame({ opponent: "first-day" });
    // Opening the sound device can hold the page up for longer than a reply takes.
    await phone.changeSettings({ sound: false });
    await phone.run(async () => {
      await (await import("/js/state.js")).send({ type: "play", point: { x: 4, y: 4 } });
      await window.__TAURI__.core.invoke("suspend");
    });
    assert.match(phone.savedGames()[0], /;B\[ee\]/);
    // That nothing happens can only be seen by waiting for longer than a reply takes.
    await sleep(1500);
    assert.equal((await phone.view()).move_number, 1);
    await phone.run(() => window.__TAURI__.core.invoke("wake"));
    await phone.untilView((view) => view.move_number === 2);
  },
);

test("the board keeps its size through a game and a lesson", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, { width: 360, height: 640 });
  const heights = {};
  async function measure(moment) {
    await phone.untilStill();
    heights[moment] = await phone.run(() => document.querySelector("#board").clientHeight);
  }
  const { newGame, play, act } = tourActions(phone);
  await newGame({});
  for (const word of `${WALLED_GAME} show_hints show_count hide_count pause continue pass pass accept_count`.split(
    " ",
  )) {
    await (/^[A-Z]/.test(word) ? play(word) : act(word));
    await phone.untilSettled();
    await measure(word);
  }
  for (const lesson of [0, 8])
    await doLesson(phone, lesson, (step) => measure(`${lesson} ${step}`));
  assert.deepEqual(
    Object.entries(heights).filter(([, height]) => height !== 320),
    [],
  );
});
