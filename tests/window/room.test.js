import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, until } from "../support/app.js";
import { joinOneRoom } from "../support/room.js";

test("two windows play a timed game with undos, a restart and a disputed count", async (t) => {
  const [host, guest] = [await launch(t), await launch(t)];
  const both = (isReached) => Promise.all([host, guest].map((app) => app.untilView(isReached)));
  async function play(words) {
    for (const word of words.split(" ")) {
      const { to_move, move_number } = await host.view();
      await (to_move === "black" ? host : guest).play(word);
      await both((view) => view.move_number === move_number + 1);
    }
  }
  await joinOneRoom(host, guest, async () => {
    await host.click("#more-choices summary");
    await host.set("[name=clock]", "fischer");
  });
  assert.equal(await guest.text("#player-black .name"), "<b>Host</b>");
  await guest.untilText("#player-black .clock", /^9:5\d$/);
  assert.deepEqual(
    (await host.view()).allowed.filter((action) => /hint|review|study/.test(action)),
    [],
  );

  await play("E5 A1");
  for (const [answer, moves] of [
    ["refuse", 2],
    ["agree", 1],
  ]) {
    await guest.click("#controls [data-action=undo]");
    await host.untilText("#prompt", /take a move back/);
    await host.click(`[data-action=${answer}]`);
    await both((view) => !view.room.request && view.move_number === moves);
  }

  for (const [restarted, other] of [
    [host, guest],
    [guest, host],
  ]) {
    await restarted.kill();
    await other.untilText("#prompt", /connection is lost/);
    await restarted.start();
    await both((view) => view.room?.status.kind === "connected");
  }

  await play("C3 pass pass");
  await host.click("[data-action=accept_count]");
  await guest.untilText("#prompt", /has accepted/);
  await guest.click("[data-action=resume_play]");
  await both((view) => view.phase === "playing");
  await play("G7 pass pass");
  const [{ count }] = await both((view) => view.count);
  await guest.tap("C3");
  await both((view) => view.count.dead.length !== count.dead.length);
  for (const app of [host, guest]) await app.click("[data-action=accept_count]");
  const [ours, theirs] = await both((view) => view.outcome);
  assert.deepEqual(ours.outcome, theirs.outcome);
  // Each copy also notes the colour that was played there.
  const record = (app, color) => app.savedGames().join().replace(`DPID[{"room":"${color}"}]`, "");
  await until(
    () => /RE\[/.test(record(host, "black")) && record(host, "black") === record(guest, "white"),
  );
  assert.match(
    host.savedGames()[0].replaceAll("\n", ""),
    /OT\[10 fischer\].*RE\[.*;B\[ee\]BL\[[\d.]+\];W\[cg\]/,
  );

  await guest.click("[data-action=rematch]");
  await host.click("[data-action=agree]");
  await guest.untilView((view) => view.move_number === 0 && view.can_play);
});

test("a clock warns, and ends the game on time", async (t) => {
  const app = await launch(t);
  await app.chooseGame();
  await app.click("#more-choices summary");
  await app.set("[name=clock]", "absolute");
  await app.set("[name=main]", 0.05);
  await app.newGame();
  await app.untilText("#player-black .clock.urgent", /^0:0[123]$/);
  await app.untilText("#result", /White wins on time/);
});
