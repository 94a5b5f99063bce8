/**
 * The list of lessons and problems, and the way into capture Go.
 * @import { Course, Syllabus } from "../../types/ipc"
 */

import { openDialog } from "../dialogs/modal.js";
import { create, one } from "../dom.js";
import { openRecord } from "../files.js";
import { t } from "../i18n.js";
import * as ipc from "../ipc.js";
import { seatsFor } from "../seats.js";
import { onChange, send } from "../state.js";
import { lessonText } from "./practice.js";

const dialog = one("#learn", HTMLDialogElement);

/** @type {(course: Course, index: number) => Promise<void>} */
const practise = (course, index) => send({ type: "practise", course, index });

export function mountLearn() {
  one("#first-lesson").addEventListener("click", async () => {
    const { lessons } = await ipc.syllabus();
    await practise(
      "lessons",
      Math.max(
        lessons.findIndex(([, isDone]) => !isDone),
        0,
      ),
    );
  });
  one("#capture-computer").addEventListener("click", () => playCaptureGo("classic-easy"));
  one("#capture-friend").addEventListener("click", () => playCaptureGo("person"));
  one("#open-problems").addEventListener("click", () => openRecord(true));
  onChange((view, previous) => view.game_number !== previous.game_number && dialog.close());
}

export async function showLearn() {
  const { lessons, grades, due_mistakes } = await ipc.syllabus();
  const items = lessons.map(([id, isDone], index) => {
    const button = create(
      "button",
      { onclick: () => practise("lessons", index) },
      lessonText(id, "title"),
    );
    if (isDone)
      button.append(
        create("span", { className: "done", role: "img", ariaLabel: t("learn.done") }, "✓"),
      );
    return create("li", {}, button);
  });
  one("#lessons").replaceChildren(...items);
  one("#grades").replaceChildren(...grades.map(gradeButton));
  Object.assign(one("#own-mistakes"), {
    textContent: t("learn.mistakes", { number: due_mistakes.length }),
    disabled: !due_mistakes.length,
    onclick: () => practise("mistakes", due_mistakes[0]),
  });
  openDialog(dialog);
}

/**
 * @param {Syllabus["grades"][number]} solved
 * @param {number} grade From 0.
 */
function gradeButton(solved, grade) {
  const onclick = () =>
    practise("problems", grade * solved.length + Math.max(solved.indexOf(false), 0));
  const count = create("small", {}, `${solved.filter(Boolean).length}/${solved.length}`);
  return create(
    "button",
    { onclick },
    create("b", {}, t("learn.grade", { number: grade + 1 })),
    count,
  );
}

/** @param {import("../seats.js").Opponent} opponent */
function playCaptureGo(opponent) {
  const terms = {
    columns: 9,
    rows: 9,
    komi: 0,
    handicap: 0,
    free_placement: false,
    matches_level: false,
  };
  const capture_goal = Number(one("#capture-goal", HTMLSelectElement).value);
  const seats = seatsFor(opponent, "black");
  return send({
    type: "new_game",
    setup: { ...terms, ruleset: "chinese", seats, capture_goal, clock: null },
  });
}
