/** Tests that the words and figures beside the board agree with each other. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { NEEDS_CHROMIUM, launchPhone, until } from "../support/phone.js";

const DESKTOP = { width: 1200, height: 780 };

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const act = (phone, action) => phone.send({ type: "act", action });

/**
 * These selectors find the rows of the score breakdown and of the count, and each row's figures.
 */
const BREAKDOWN = ["#breakdown tr:has([scope=row])", "td"];
const COUNT = ["#count .term", ".figure"];

const figures = (phone, table) =>
  phone.run(
    ([line, figure]) =>
      [...document.querySelectorAll(line)]
        .filter((row) => row.checkVisibility())
        .map((row) => [...row.querySelectorAll(figure)].map((cell) => Number(cell.textContent))),
    table,
  );

async function assertAddsUp(phone, table, totals) {
  const rows = await figures(phone, table);
  const added = [0, 1].map((side) => sum(rows.slice(0, -1).map((row) => row[side])));
  assert.deepEqual([added, rows.at(-1)], [totals, totals]);
}

const barTotals = async (phone) => [
  Number(await phone.text("#black-points")),
  Number(await phone.text("#white-points")),
];

async function openDemo(t) {
  const phone = await launchPhone(t, DESKTOP);
  await phone.send({ type: "open_demo" });
  await phone.untilScreen("table");
  await phone.untilSettled();
  return phone;
}

test("the lines add up to the bar, and the bar to the lead", NEEDS_CHROMIUM, async (t) => {
  const phone = await openDemo(t);
  const kinds = new Set();
  for (let number = 1; number <= 61; number += 2) {
    await phone.send({ type: "browse", to: { kind: "move", number } });
    await phone.untilView((view) => view.map?.is_final);
    const [black, white] = await barTotals(phone);
    await assertAddsUp(phone, BREAKDOWN, [black, white]);
    const [lead, trend] = [await phone.text("#lead"), await phone.text("#trend")];
    const [leader, points] = [black > white ? "Black" : "White", Math.abs(black - white)];
    kinds.add(points < 1);
    if (points < 1) assert.deepEqual([lead, trend], ["About even", ""]);
    else assert.match(`${lead} ${trend}`, RegExp(`^${leader} leads by ${points} ${leader} \\d+%`));
  }
  assert.equal(kinds.size, 2, "the game is even at some moves and not at others");
});

test("an empty board has komi and nothing else", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, DESKTOP);
  await phone.newGame();
  await phone.untilSettled();
  assert.deepEqual(
    [await phone.text("#lead"), await phone.text("#trend"), await barTotals(phone)],
    ["No land yet", "", [0, 7.5]],
  );
});

test("a game with a result shows no forecast", NEEDS_CHROMIUM, async (t) => {
  const phone = await openDemo(t);
  const shown = () => phone.text("#table");
  const FORECAST = /lead|%|even|Loose/;
  assert.match(await shown(), FORECAST);
  await act(phone, "resign");
  assert.match(await shown(), /Black wins by resignation/);
  assert.doesNotMatch(await shown(), FORECAST);

  await phone.openText("(;SZ[9]KM[6.5]RE[W+R];B[ee];W[aa])");
  await phone.untilSettled();
  assert.equal(await phone.text("#lead"), "White wins by resignation");
  assert.doesNotMatch(await shown(), FORECAST);

  await phone.openText("(;SZ[5]KM[0.5]RU[Chinese]AB[ca:ce]AW[da:de];B[];W[])");
  await phone.untilView((view) => view.count);
  assert.equal(await phone.text("#lead"), "Black wins by 4.5");
  await act(phone, "accept_count");
  await assertAddsUp(phone, COUNT, [15, 10.5]);
  assert.doesNotMatch(await shown(), FORECAST);
});

test("Count splits the bar's totals, and keeps a fair game's secret", NEEDS_CHROMIUM, async (t) => {
  const phone = await openDemo(t);
  const [totals, lead] = [await barTotals(phone), await phone.text("#lead")];
  await act(phone, "show_count");
  await phone.untilText("#count", /Settled/);
  await assertAddsUp(phone, COUNT, totals);
  assert.match(await phone.text("#count .total"), /^Estimate/);
  assert.equal(await phone.text("#lead"), lead);

  const layers = () =>
    phone.run(() =>
      [...document.querySelectorAll("#board canvas")].map((canvas) => canvas.className),
    );
  await phone.changeSettings({ fair_game: true });
  assert.deepEqual((await layers()).sort(), ["grid", "stones"]);
  await act(phone, "hide_count");
  await act(phone, "show_count");
  const told = await phone.run(() => document.querySelector("#speech").lastChild.textContent);
  assert.doesNotMatch(`${(await phone.text("#story")).replace(/Move \d+/, "")}${told}`, /\d/);

  await act(phone, "pass");
  await act(phone, "pass");
  await until(async () => (await layers()).includes("land"), "the last count to show the land");
});
