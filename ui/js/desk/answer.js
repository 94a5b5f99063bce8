/** Shows a pupil's wrong answer, or an item of homework, on its board. */

import { createBoard } from "../board/board.js";
import { showDialog } from "../dialog.js";
import { el } from "../dom.js";
import { askDesk } from "../ipc.js";
import { settings } from "../state.js";

/**
 * @param {string} title
 * @param {{ set: string, pupil: string | null, item: number }} cell
 */
export async function showAnswer(title, cell) {
  const { text, wrong, right, marks, column_letters, ...board } = await askDesk({
    type: "answer",
    ...cell,
  });
  const stage = el("div", { role: "img", "aria-label": text });
  createBoard(stage).set({
    ...board,
    columnLetters: column_letters,
    theme: settings.theme,
    marks: marks.map(([point, mark]) => ({ point, mark })),
    impossible: wrong ? [wrong] : [],
    suggestions: right.map((point) => ({ point, text: "✓", tone: "best", scale: 0.8 })),
  });
  await showDialog("answer", title, () => ({ body: [el("p", "", text), stage] }));
}
