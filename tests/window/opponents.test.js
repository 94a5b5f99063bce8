import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, launch, scratchFolder, stoneAt, until } from "../support/app.js";
import { slowTest } from "../support/slow.js";

const { DIPAN_TEST_DATA: DATA, DIPAN_KATAGO: KATAGO } = process.env;
// The engine is copied so that its process differs from other runs', and its path has a space.
const ENGINE = join(scratchFolder(), "test engine.mjs");
copyFileSync(join(ROOT, "tests/support/engine.js"), ENGINE);

const isEngineRunning = () => spawnSync("pgrep", ["-f", ENGINE]).status === 0;

async function playAgainstEngine(app, { program = process.execPath, reply, patience = 60 }) {
  await app.inSettings(async () => {
    await app.set("#engine-program", program);
    await app.set("#engine-arguments", `${ENGINE}\n${reply}`);
    await app.set("#engine-patience", patience);
  });
  await app.newGame({ opponent: "engine" });
  await app.play("E5");
}

slowTest("an attached engine plays, also after a restart, and can resign", async (t) => {
  const app = await launch(t);
  await playAgainstEngine(app, { reply: "C3" });
  assert.equal(stoneAt(await app.untilView((view) => view.move_number === 2), "C3"), "O");
  await app.inSettings(() => app.set("#engine-arguments", `${ENGINE}\nresign`));
  await until(() => readFileSync(join(app.folder, "settings.json"), "utf8").includes("resign"));
  await app.kill();
  await app.start();
  await app.play("G7");
  await app.untilText("#result", /You win by resignation/);
  assert.equal((await app.play("undo")).move_number, 2);
});

slowTest("an engine that fails is named, and Classic plays on", async (t) => {
  const app = await launch(t);
  for (const [engine, message] of [
    [{ program: "no-such-engine; echo", reply: "" }, /“no-such-engine; echo” could not be started/],
    [{ reply: "die" }, /has stopped/],
    [{ reply: "complain" }, /has stopped\. It wrote: <b>No GPU<\/b>/],
    [{ reply: "hang", patience: 2 }, /did not answer within 2 s/],
    [{ reply: "E5" }, /illegal move: E5/],
    [{ reply: "babble" }, /not GTP: hello/],
  ]) {
    await playAgainstEngine(app, engine);
    await app.untilText("#notices", message);
    const view = await app.untilView((view) => view.move_number === 2);
    assert.equal(view.players.white.seat.level, "classic-hard");
    await until(() => !isEngineRunning());
    await app.click("#notices button");
  }
});

slowTest("a stuck engine ends with an undo, and with the app even if that is killed", async (t) => {
  const app = await launch(t);
  await playAgainstEngine(app, { reply: "hang" });
  await until(isEngineRunning);
  await app.play("undo");
  await until(() => !isEngineRunning());
  await app.play("E5");
  await until(isEngineRunning);
  await app.kill();
  await until(() => !isEngineRunning());
});

slowTest(
  "a network is chosen and played against",
  { skip: !DATA && "needs DIPAN_TEST_DATA" },
  async (t) => {
    const [network, cutOff] = [
      join(DATA, "networks/g170-b6c96.bin.gz"),
      join(scratchFolder(), "half.bin.gz"),
    ];
    writeFileSync(cutOff, readFileSync(network).subarray(0, 1_000_000));
    const app = await launch(t);
    await app.newGame();
    await app.inSettings(async () => {
      await app.click("#choose-network");
      await app.answerDialog("Choose a network", cutOff);
      await app.untilText("#notices", /half\.bin\.gz.*cut off/);
      await app.click("#choose-network");
      await app.answerDialog("Choose a network", network);
      await app.untilText("#network-file", /b6c96/);
    });

    await app.clickInMenu("[data-do=showOpponent]");
    await app.untilText("#seats", /./);
    await app.set("#opponent", "network");
    await app.click("#save-seats");
    await app.untilView((view) => view.players.white.seat.kind === "network");
    await app.play("A1");
    const view = await app.untilView((view) => view.move_number === 2);
    const { x, y } = view.last_move.point;
    assert.deepEqual([view.players.white.seat.kind, await app.text("#notices")], ["network", ""]);
    assert.ok(
      [x, y].every((line) => line >= 2 && line <= 6),
      "it opens in the middle",
    );
  },
);

slowTest(
  "KataGo is attached by choosing two files, tested, and played against",
  { skip: !(DATA && KATAGO) && "needs DIPAN_TEST_DATA and DIPAN_KATAGO" },
  async (t) => {
    const app = await launch(t);
    await app.newGame();
    await app.inSettings(async () => {
      await app.click("#test-engine");
      await app.untilText("#engine-verdict", /not set up/);
      for (const [network, verdict] of [
        [ENGINE, /has stopped\. It wrote: .*test engine\.mjs/],
        [join(DATA, "networks/g170-b6c96.bin.gz"), /^KataGo 1\.\d+.* played a move/],
      ]) {
        await app.click("#attach-katago");
        await app.answerDialog("Choose the KataGo program", join(KATAGO, "bin/katago"));
        await app.answerDialog("Choose a network", network);
        await app.untilText("#engine-verdict", verdict);
      }
    });
    assert.deepEqual(readdirSync(join(app.folder, "engine")), ["dipan-katago.cfg"]);
    await app.newGame({ opponent: "engine" });
    await app.play("E5");
    const view = await app.untilView((view) => view.move_number === 2);
    assert.deepEqual([view.players.white.seat.kind, await app.text("#notices")], ["engine", ""]);
  },
);
