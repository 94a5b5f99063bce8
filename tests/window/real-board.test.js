import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "../support/app.js";
import { drawPhoto } from "../support/photo.js";

test("three clicks and the choice of a photo lead to the result of a finished game", async (t) => {
  const app = await launch(t);
  await app.click("[data-do=countRealBoard]");
  await app.click("#choose-picture");
  await app.answerDialog("Choose a picture", drawPhoto());
  await app.click("#count-real-board");
  const { count } = await app.untilView(({ count }) => count?.dead.length);
  assert.deepEqual([count.tallies.black.total, count.tallies.white.total], [40, 48.5]);
  await app.untilText("#table", /White (wins|leads) by/);
});
