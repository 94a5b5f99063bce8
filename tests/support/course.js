/** Answers exercises as a pupil would who knows the solutions. */

import { until } from "./page.js";

export const vertexOf = ({ column_letters, size }, { x, y }) =>
  `${column_letters[x]}${size.rows - y}`;

const isOver = ({ practice }) => ["solved", "failed"].includes(practice.stage);

/** Waits until the opponent in an exercise has replied, and gives the view. */
export const untilTurn = (page) =>
  page.untilView(({ practice }) => practice && practice.stage !== "replying");

/** Starts a lesson, and goes past its demonstration to the guided try. */
export async function startGuidedTry(page, index) {
  await page.send({ type: "learn", set: { kind: "lesson", index }, index: 0 });
  await page.send({ type: "act", action: "next_exercise" });
}

/** Copies the answer to the exercise on the board, and gives the commands that solved it. */
export async function copyAnswer(page) {
  const commands = [];
  while (!isOver(await untilTurn(page))) {
    await page.send({ type: "act", action: "show_solution" });
    const { solution, right_answer: answer } = (await untilTurn(page)).practice;
    const [point] = solution;
    const move = point ? { type: "play", point } : { type: "act", action: "pass" };
    commands.push(answer ? { type: "answer", answer } : move);
    await page.send(commands.at(-1));
  }
  return commands;
}

/**
 * Looks up the answers to a lesson, and then does it again with them. It calls `inspect` before and
 * after each answer.
 */
export async function doLesson(page, index, inspect = async () => {}) {
  const begin = () => page.send({ type: "learn", set: { kind: "lesson", index }, index: 0 });
  const next = () => page.send({ type: "act", action: "next_exercise" });
  await begin();
  const answers = [];
  for (let left = (await page.view()).practice.total - 1; left > 0; left--) {
    await next();
    answers.push(await copyAnswer(page));
  }
  await begin();
  await untilTurn(page);
  await inspect("show");
  for (const [place, commands] of answers.entries()) {
    await next();
    await inspect(`asked-${place}`);
    for (const command of commands) await untilTurn(page).then(() => page.send(command));
    await until(async () => isOver(await page.view()));
    await inspect(`solved-${place}`);
  }
}
