import assert from "node:assert/strict";
import { launch, until } from "../support/app.js";
import { doLesson, untilTurn, vertexOf as vertex } from "../support/course.js";
import { slowTest } from "../support/slow.js";

slowTest(
  "a newcomer goes through a lesson, a problem, a game, its review, and tries again",
  async (t) => {
    const app = await launch(t);
    await app.click("[data-experience=new]");
    await app.untilText("#practice-text", /liberties/);
    await app.click("#next-exercise");
    await app.untilText("#practice-text", /Take one away/);
    await app.play("E5");
    await app.untilText("#practice-text", /leaves 4 liberties/);
    await app.click("#retry");
    await app.untilText("#practice-text", /Take one away/);
    await app.play("D5");
    await app.untilText("#practice-text", /leaves 3 liberties/);
    await doLesson(app, 0);

    await app.click("#table [data-do=back]");
    await app.visit("learn");
    await app.click("#chapters button");
    await app.untilText("#lessons button:has(.done)", /^Liberties/);
    await app.click("#chapter [data-do=back]");
    await app.click("[data-do=showProblems]");
    await app.click("[data-set=topic-capture]");
    await app.click("#go-on");
    await app.untilText("#practice-text", /Black to play, and capture/);
    while ((await untilTurn(app)).practice.stage !== "solved") {
      await app.click("[data-action=show_solution]");
      const view = await app.untilView(({ practice }) => practice.solution.length);
      await app.play(vertex(view, view.practice.solution[0]));
    }
    await app.click("#table [data-do=back]");
    await app.untilScreen("grid");

    await app.newGame({ opponent: "matched" });
    for (const corner of ["A1", "J9", "A9"]) {
      await app.play(corner);
      await app.untilSettled();
    }
    await app.act("resign");
    await app.click("#confirm-yes");
    await app.click("#prompt [data-action=review]");
    await app.untilText("#explanation-text", /Better is [B-H][2-8]\./);
    const reviewed = await app.untilView((view) => view.studying?.mistakes);
    const { move_number, studying } = reviewed;
    const better = vertex(reviewed, studying.explanation.better);
    await app.click("[data-action=show_why]");
    await app.untilText("#why-text", /can follow the move/);
    await app.click("[data-action=hide_why]");
    await app.click("[data-action=find_better]");
    await app.untilText("#practice-text", /find a better move/);
    await app.play(better);
    await app.click("#onward [data-action=return_to_game]");

    await app.click("[data-do=learnMistake]");
    await app.click("[data-action=try_again]");
    await app.untilView((view) => view.phase === "playing" && view.move_number === move_number - 1);
    await app.play(better);
    await app.untilView((view) => view.move_number === move_number + 1);
    await app.visit("learn");
    await app.untilText("#own-mistakes", /\b[1-3] problems? (is|are) due/);

    const due = await app.text("#own-mistakes");
    await app.click("#own-mistakes");
    await app.click("[data-action=erase_mistake]");
    await app.click("#confirm-yes");
    await app.visit("learn");
    await app.untilText("#today", /./);
    await until(async () => !(await app.text("#learn")).includes(due));
  },
);

slowTest("pointing at a hint previews its variation and its map", async (t) => {
  const app = await launch(t);
  await app.newGame();
  await app.play("C3 G7");
  await app.press("i");
  const view = await app.untilView((view) => view.hints?.moves.length);
  await app.click("#next-hint");
  await app.untilText("#next-hint", /Show the move/);
  await app.click("#next-hint");
  await app.untilStill();
  const [first, reply] = await Promise.all(
    view.hints.moves[0].variation.slice(0, 2).map((point) => app.locate(vertex(view, point))),
  );
  const land = () => app.run(() => document.querySelector("#board canvas.land").toDataURL());
  await app.untilSettled();
  const before = await land();
  await app.mouse(first);
  await until(
    async () =>
      (await app.pixel("advice", { x: reply.x, y: reply.y - 0.35 * reply.cell }))[0] > 200,
  );
  await until(async () => (await land()) !== before);
  assert.equal((await app.view()).move_number, 2);
});
