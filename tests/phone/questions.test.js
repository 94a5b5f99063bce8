/** Tests the confirmations that come before a game or a level changes, and the notices after. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { NEEDS_CHROMIUM, launchPhone, until } from "../support/phone.js";

const DESKTOP = { width: 1200, height: 780 };

const valueOf = (phone, name) =>
  phone.run((name) => document.querySelector(`#new-game [name=${name}]`).value, name);

async function answer(phone, question, value) {
  await phone.untilText("#confirm", question);
  await phone.click(value === "yes" ? "#confirm-yes" : "#confirm button:not(#confirm-yes)");
  await phone.untilText("#confirm", /^$/);
}

test("deleting the moves of a game is asked about first", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, DESKTOP);
  await phone.openText("(;SZ[9];B[ee];W[cc];B[gg])");
  await phone.send({ type: "browse", to: { kind: "move", number: 2 } });
  await phone.click("[name=tab][value=edit]");
  await phone.click("#delete-node");
  await answer(phone, /all that follow/, "no");
  assert.equal((await phone.view()).move_number, 2);
  await phone.click("#delete-node");
  await answer(phone, /all that follow/, "yes");
  await phone.untilView((view) => view.move_number === 1 && view.is_at_end);
});

test("a level is reset only after a question", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, DESKTOP);
  await phone.newGame({ opponent: "matched" });
  await phone.chooseGame();
  await phone.click("#ask-experience");
  await answer(phone, /every board size/, "no");
  assert.equal(await phone.text("#question"), "");
  await phone.click("#ask-experience");
  await answer(phone, /every board size/, "yes");
  await phone.untilText("#question #experience", /./);
});

test("New game keeps a typed komi, and takes nothing from a record", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, DESKTOP);
  await phone.newGame({ side: 13 });
  await phone.openText("(;SZ[19]HA[2]AB[dp][pd]KM[0.5];W[dd])");
  await phone.chooseGame();
  assert.deepEqual(
    [await valueOf(phone, "columns"), await valueOf(phone, "handicap")],
    ["13", "0"],
  );

  await phone.click("#more-choices summary");
  await phone.set("#new-game [name=rules]", "japanese");
  await until(async () => (await valueOf(phone, "komi")) === "6.5", "the usual komi");
  await phone.set("#new-game [name=komi]", "3");
  await phone.set("#new-game [name=rules]", "chinese");
  const { rules, komi } = await phone.newGame({ side: 13 });
  assert.deepEqual([rules, komi], ["chinese", 3]);
});

test(
  "the computer disputes false marks, and one tap puts them right",
  NEEDS_CHROMIUM,
  async (t) => {
    const phone = await launchPhone(t, DESKTOP);
    let view = await phone.newGame({ opponent: "matched" });
    while (view.phase === "playing") {
      await phone.play("pass");
      view = await phone.untilSettled();
    }
    const { stones, count, column_letters } = await phone.untilView((view) => view.count);
    const index = stones.indexOf("O");
    await phone.play(`${column_letters[index % 9]}${9 - Math.floor(index / 9)}`);
    await phone.untilText("#prompt", /does not agree[^]*Dipan’s marks[^]*Count it my way/);
    assert.doesNotMatch(await phone.text("#prompt"), /Accept/);
    assert.deepEqual((await phone.play("use_suggested_marks")).count.dead, count.dead);
    await phone.untilText("#prompt", /Accept/);
  },
);

test("the user hears at once why a game has stopped counting", NEEDS_CHROMIUM, async (t) => {
  const phone = await launchPhone(t, DESKTOP);
  await phone.newGame({ opponent: "matched" });
  await phone.play("E5");
  await phone.untilSettled();
  await phone.play("undo");
  await phone.untilText("#notices", /taken back, so this game does not change your level/);
});
