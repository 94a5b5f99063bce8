import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, until } from "../support/app.js";

test("a whole game is played with the keyboard alone, and a screen reader hears it", async (t) => {
  const app = await launch(t);
  const heard = (pattern) =>
    until(
      async () => pattern.test(await app.run(() => document.querySelector("#speech").textContent)),
      String(pattern),
    );

  await app.tabTo("[data-do=friendHere]");
  await app.press("Enter");
  await app.untilText("#start", /./);
  await app.tabTo("[name=opponent]");
  for (const [key, opponent] of [
    ["Left", "chosen"],
    ["Right", "person"],
  ]) {
    await app.press(key);
    assert.equal(
      await app.run(() => document.querySelector("[name=opponent]:checked").value),
      opponent,
    );
  }
  await app.tabTo("#start");
  await app.press("Enter");
  await app.untilView((view) => view.game_number === 1);

  await app.tabTo("#board");
  await app.press("Left");
  await heard(/D5 · .*Empty/);
  await app.press("Enter");
  await heard(/Black D5/);
  await app.press("/");
  for (const [vertex, news] of [
    ["a1", /White A1/],
    ["a2", /Black A2 · White is in atari at A1/],
    ["a2", /stone here already/],
    ["z9", /off the board/],
    ["j9", /White J9/],
    ["b1", /Black B1 · Captured 1/],
  ]) {
    await app.type(vertex);
    await app.press("Enter");
    await heard(news);
  }
  await app.press("Esc");
  await app.untilSettled();
  await app.press("s");
  await app.untilText("#notices", /Black holds the land .*in the lower left/);
  await app.press("p");
  await heard(/White passed/);
  await app.press("p");
  await app.untilView((view) => view.count);
  await app.tabTo("[data-action=accept_count]");
  await app.press("Enter");
  await app.untilView((view) => view.phase === "finished");
  await heard(/(Black|White) wins by [\d.]+$/);
});
