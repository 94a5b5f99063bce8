/** The opening book, its drills and the search by pattern, by touch on a small phone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { NEEDS_CHROMIUM, launchPhone, until } from "../support/phone.js";

const SMALL = { width: 360, height: 640 };

const boardHeight = (phone) => phone.run(() => document.querySelector("#board").clientHeight);

test("a sequence is explored, kept, drilled and removed", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, SMALL);
  await phone.visit("learn");
  await phone.click("[data-do=showOpenings]");
  await phone.click('[data-explore="19"]');
  await phone.untilText("[data-letter=A]", /4-4 point/);
  const height = await boardHeight(phone);
  await phone.click("[data-letter=A]");
  await phone.untilText("#book-moves", /3-3 invasion.*Before 2017/s);
  for (const point of [
    { x: 16, y: 2 },
    { x: 16, y: 3 },
  ])
    await phone.send({ type: "play", point });
  await phone.click("[data-letter=X]");
  await phone.untilText("#book-text", /loses about \d+ points\. Black answers at 1/);
  await phone.click("[data-go=back]");
  await phone.untilText("#book-text", /Last move: Block/);
  assert.equal(await boardHeight(phone), height);
  await phone.click("[data-do=keepOpening]");
  await phone.untilText("[data-do=keepOpening]", /Kept/);

  await phone.click("#table [data-do=back]");
  await phone.untilText("#drills .item", /Kept by you/);
  await phone.click("#drills .item");
  await phone.act("show_solution");
  const { practice } = await phone.untilView((view) => view.practice?.solution.length);
  await phone.send({ type: "play", point: practice.solution[0] });
  await phone.untilText("#practice-text", /^Block\. Strong players choose it/);
  await phone.click("#table [data-do=back]");
  await phone.click("[data-do=dropOpening]");
  await until(async () => !(await phone.isVisible("[data-do=dropOpening]")));
  assert.deepEqual(phone.savedGames(), []);
});

test("a marked pattern finds its game, which opens at that move", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, SMALL);
  const pixelOf = (x, y) =>
    phone.run(
      (x, y) => {
        const board = document.querySelector("#pattern-board");
        const [left, top, cell] = board.dataset.grid.split(" ").map(Number);
        const box = board.getBoundingClientRect();
        return { x: box.left + left + x * cell, y: box.top + top + y * cell };
      },
      x,
      y,
    );
  await phone.openText("(;SZ[9]PB[Ann]RE[W+R];B[ee];W[cg];B[dg];W[gc];B[aa])");
  await phone.visit("games");
  await phone.click("[data-do=gamesMenu]");
  await phone.click("[data-do=searchPattern]");
  await phone.untilText("#pattern-text", /needs at least one stone/);
  await phone.touch(await pixelOf(15, 3));
  await phone.untilText("#pattern-text", /None of your games is on a 19×19 board/);
  await phone.click("#pattern-clear");
  await phone.click('[name=pattern_side][value="9"]');
  await phone.run(() => (document.querySelector("#pattern").scrollTop = 0));
  await phone.touch(await pixelOf(6, 2));
  await phone.untilText("#pattern-text", /None of|never had/);

  await phone.click("[name=pattern_tool][value=frame]");
  // The finger rests before it lifts, or the browser would take the next tap as the end of a fling.
  await phone.gesture([[await pixelOf(8, 0)], [await pixelOf(7, 1)], [await pixelOf(5, 3)]], 200);
  await phone.untilText("#pattern-text", /1 of 1\. Wins: Black 1, White 0/);
  await phone.untilText("#pattern-moves", /By Black 0, by White 1/);
  await phone.click("#pattern-games .game");
  await phone.untilScreen("table");
  assert.equal((await phone.view()).move_number, 2);
  await phone.click("#table [data-do=back]");
  await phone.untilText("#pattern-text", /1 of 1/);
});
