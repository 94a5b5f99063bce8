/** Builds the screen of one chapter of the course, with its lessons, its test and its game. */

import { learn } from "../actions.js";
import { el, fill, latest, setText } from "../dom.js";
import { page } from "../frame/page.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import * as ipc from "../ipc.js";
import { sketchOf, thumbnail } from "../thumbnail.js";
import { lines, link } from "../widgets.js";
import { describeGame, playChapterGame } from "./course-games.js";
import { chaptersOf, lessonText } from "./course.js";
import { printRow, seriesSheet } from "./print.js";

/** @type {import("../frame/screens.js").Build} */
export function build(watch, number) {
  const list = el("div", { id: "lessons", className: "list" });
  const [title, ending] = [el("span", ""), el("div", "list")];
  const load = latest(ipc.syllabus, (syllabus) => {
    const chapter = chaptersOf(syllabus)[number];
    const rows = chapter.lessons.map(({ id, index, isDone, board }) =>
      link(
        { onclick: () => learn({ kind: "lesson", index }) },
        thumbnail(sketchOf(board)),
        lines(
          lessonText(id, "title"),
          t("learn-lesson_of", { number: index + 1, total: syllabus.lessons.length }),
        ),
        isDone && doneSign(),
      ),
    );
    setText(title, chapter.title);
    fill(list, ...rows);
    fill(ending, ...endOf(chapter));
  });
  watch((view, previous) => view === previous && load());
  return page(title, list, ending);
}

/** @param {import("./course.js").Chapter} chapter */
function endOf({ index, title, lessons, game, is_tested }) {
  const test = /** @type {const} */ ({ kind: "test", chapter: index });
  const sheets = lessons.map(({ id, index }) =>
    seriesSheet({ kind: "lesson", index }, lessonText(id, "title")),
  );
  return [
    link(
      { id: "chapter-test", onclick: () => learn(test) },
      icon("cup"),
      lines(t("learn-test"), t("learn-test_help")),
      is_tested && doneSign(),
    ),
    link(
      { id: "chapter-game", onclick: () => playChapterGame(game) },
      icon("play"),
      lines(t("learn-chapter_game"), describeGame(game)),
    ),
    printRow([...sheets, seriesSheet(test, `${title} · ${t("learn-test")}`)]),
  ];
}

const doneSign = () =>
  el("span", { className: "done", role: "img", "aria-label": t("learn-done") }, icon("check"));
