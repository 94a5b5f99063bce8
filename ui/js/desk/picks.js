/**
 * Asks the teacher which lesson, problems or drills to add to a set.
 * @import { HomeworkPick, Rank, Syllabus, Topic } from "../../types/ipc"
 * @import { Key } from "../i18n.js"
 */

import { cancelButton, menuItem, showDialog, showMenu, submitButton } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { chaptersOf, lessonText, topicName } from "../learn/course.js";
import { field, select } from "../widgets.js";
import { createRankChoice } from "./pupils.js";

/** @typedef {{ fields: HTMLElement[], read: () => HomeworkPick }} Form */

const USUAL_COUNT = 5;

/**
 * @param {Rank | null} rank Problems of this rank are offered first.
 * @param {(pick: HomeworkPick) => Promise<unknown>} add
 */
export async function showPickMenu(rank, add) {
  const [syllabus, drills] = await Promise.all([
    ask({ type: "syllabus" }),
    ask({ type: "drills" }),
  ]);
  /** @type {(title: Key, form: Form) => () => unknown} */
  const dialog =
    (title, { fields, read }) =>
    () =>
      showDialog("pick", t(title), ({ close }) => ({
        body: [el("div", "", ...fields)],
        buttons: [cancelButton(close), submitButton(t("homework-add"), "add-picked")],
        submit: () => add(read()),
      }));
  return showMenu(t("homework-add"), [
    menuItem(
      "pickLesson",
      "learn",
      t("learn-lessons"),
      dialog("learn-lessons", lessonForm(syllabus)),
    ),
    menuItem(
      "pickProblems",
      "hint",
      t("learn-problems"),
      dialog("learn-problems", problemsForm(syllabus, rank)),
    ),
    syllabus.books.length > 0 &&
      menuItem("pickBook", "folder", t("books-title"), dialog("books-title", bookForm(syllabus))),
    menuItem(
      "pickDrills",
      "map",
      t("learn-openings"),
      dialog("learn-openings", drillsForm(drills.length)),
    ),
    menuItem("pickMistakes", "review", t("desk-class_mistakes"), () =>
      add({ kind: "class_mistakes" }),
    ),
  ]);
}

/** @type {(syllabus: Syllabus) => Form} */
function lessonForm(syllabus) {
  const groups = chaptersOf(syllabus).map(({ title, lessons }) =>
    el(
      "optgroup",
      { label: title },
      ...lessons.map(({ id, index }) => new Option(lessonText(id, "title"), String(index))),
    ),
  );
  const lesson = el("select", { id: "pick-lesson" }, ...groups);
  return {
    fields: [field(t("sheet-what"), lesson)],
    read: () => ({ kind: "lesson", index: Number(lesson.value) }),
  };
}

/** @type {(syllabus: Syllabus, usualRank: Rank | null) => Form} */
function problemsForm({ topics }, usualRank) {
  // An endgame that is played out has no one right answer to mark.
  const marked = topics.filter(({ topic }) => topic !== "play_out");
  const topic = select(
    { id: "pick-topic" },
    marked.map(({ topic }) => [topic, topicName(topic)]),
  );
  const rank = createRankChoice("pick-rank", usualRank);
  const count = numberInput("pick-count", USUAL_COUNT);
  return {
    fields: [
      field(t("sheet-what"), topic),
      field(t("homework-rank"), rank.element),
      field(t("homework-count"), count),
    ],
    read: () => ({
      kind: "problems",
      topic: /** @type {Topic} */ (topic.value),
      rank: rank.read(),
      count: count.valueAsNumber,
    }),
  };
}

/** @type {(syllabus: Syllabus) => Form} */
function bookForm({ books }) {
  const book = select(
    { id: "pick-book" },
    books.map(({ id, name }) => [id, name]),
  );
  const range = createRange(books[0].total);
  book.onchange = () => range.reset(books[book.selectedIndex].total);
  return {
    fields: [field(t("sheet-what"), book), ...range.fields],
    read: () => ({ kind: "book", id: book.value, range: range.read() }),
  };
}

/** @type {(total: number) => Form} */
function drillsForm(total) {
  const range = createRange(total);
  return { fields: range.fields, read: () => ({ kind: "drills", range: range.read() }) };
}

/** @type {(id: string, value: number) => HTMLInputElement} */
const numberInput = (id, value) =>
  el("input", { type: "number", id, min: 1, max: 100, required: true, value });

/** @param {number} total */
function createRange(total) {
  const [first, last] = ["pick-first", "pick-last"].map((id) => numberInput(id, 1));
  first.oninput = () => (last.min = first.value);
  /** @param {number} max */
  function reset(max) {
    Object.assign(first, { max, value: 1 });
    Object.assign(last, { min: 1, max, value: Math.min(max, USUAL_COUNT) });
  }
  reset(total);
  return {
    fields: [field(t("sheet-first"), first), field(t("sheet-last"), last)],
    reset,
    read: () => /** @type {[number, number]} */ ([first.valueAsNumber, last.valueAsNumber]),
  };
}
