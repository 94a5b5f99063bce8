/** Tests the count, and how a win, a loss, a right answer and a wrong one are shown. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { doLesson, startGuidedTry } from "../support/course.js";
import { NEEDS_CHROMIUM, VIEWPORTS, launchPhone, until } from "../support/phone.js";
import { finishMatchedGame, tourActions } from "../support/actions.js";
import { WALLED_GAME } from "../support/games.js";

async function countWalledGame(phone, rules) {
  const { newGame, play, act } = tourActions(phone);
  await newGame({ rules });
  await play(WALLED_GAME);
  await act("pass");
  await act("pass");
  return phone.untilView((view) => view.count?.outcome);
}

/** Counts the points of the board that are not dimmed. */
const litPoints = (phone) =>
  phone.run(() => {
    const canvas = document.querySelector("#board canvas.spotlight");
    if (!canvas) return null;
    const [left, top, cell] = document.querySelector("#board").dataset.grid.split(" ").map(Number);
    const alpha = (at) =>
      canvas
        .getContext("2d")
        .getImageData(left + (at % 9) * cell, top + Math.floor(at / 9) * cell, 1, 1).data[3];
    return Array.from({ length: 81 }, (_, at) => alpha(at)).filter((opacity) => opacity === 0)
      .length;
  });

for (const [rules, lines] of Object.entries({
  chinese: { stones: 21, territory: 60, komi: null, total: null },
  japanese: { territory: 60, prisoners: null, dead: 1, komi: null, total: null },
})) {
  test(`Explain lights up what each line counts: ${rules}`, NEEDS_CHROMIUM, async (t) => {
    const phone = await launchPhone(t, VIEWPORTS.small);
    const { tallies } = (await countWalledGame(phone, rules)).count;
    const sentences = new Set();
    for (const [term, points] of Object.entries(lines)) {
      await phone.click("[data-do=explain]");
      await phone.untilText(`[data-term=${term}][aria-pressed=true]`, /./);
      await phone.untilStill();
      assert.equal(await litPoints(phone), points, term);
      if (points) assert.equal(tallies.black[term] + tallies.white[term], points);
      sentences.add(await phone.text("#prompt-text"));
    }
    assert.equal(sentences.size, Object.keys(lines).length);
    await phone.click("[data-do=explain]");
    await phone.untilText("#prompt-text", /Crossed stones/);
  });
}

test("Chinese tells one margin, and passes with 停一手", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.desktop);
  await phone.changeSettings({ language: "zh-Hans" });
  const { count } = await countWalledGame(phone, "chinese");
  assert.equal(count.outcome.margin.points, 8.5);
  for (const shown of ["#lead", "#result"]) {
    await phone.untilText(shown, /4¼\s*子/);
    assert.doesNotMatch(await phone.text("#table"), /8\.5\s*目/);
    if (shown === "#lead") await phone.play("accept_count");
  }
  assert.match(await phone.text("#controls"), /停一手/);
});

test("a win, a loss and each answer look and sound different", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, VIEWPORTS.small);
  const steps = tourActions(phone);
  await phone.run(() => {
    const start = OscillatorNode.prototype.start;
    window.notes = [];
    OscillatorNode.prototype.start = function (time) {
      window.notes.push(Math.round(this.frequency.value));
      start.call(this, time);
    };
  });
  const [signs, tunes] = [new Set(), new Set()];
  async function notice(headline) {
    await phone.untilText(".verdict", headline);
    signs.add(await phone.run(() => document.querySelector(".verdict path").getAttribute("d")));
    tunes.add(await until(() => phone.run(() => window.notes.splice(0).join())));
  }

  await phone.send({ type: "declare_experience", experience: { kind: "new" } });
  await finishMatchedGame(steps, null);
  await notice(/^Chick wins/);
  assert.match(await phone.text("#prompt"), /Your rank is still provisional/);
  assert.equal(await phone.text("#prompt .primary"), "See where it turned");
  await finishMatchedGame(steps, -100);
  await notice(/^You win/);
  assert.equal(await phone.text("#prompt .primary"), "Play again");

  await startGuidedTry(phone, 0);
  await phone.play("A1");
  await notice(/Not yet/);
  await phone.play("undo");
  await phone.play("D5");
  await notice(/Right/);
  assert.deepEqual([signs.size, tunes.size], [4, 4]);

  await doLesson(phone, 0);
  await phone.visit("me");
  await phone.untilText("#ranks", /Perhaps \d+ kyu \(provisional\)[^]*9×9 · 2 games/);
  assert.match(await phone.text("#recent"), /Won[^]*Lost/);
  assert.match(await phone.text("#course"), /1 of 59 lessons/);
});
