/** Builds the screen of one chapter of the course, with its lessons, its test and its game. */

import { startExercises } from "../actions.js";
import { el, replaceChildrenKeepingFocus, latestOnly, setText } from "../dom.js";
import { subPage } from "../frame/page.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { ask } from "../ipc.js";
import { whenShown } from "../state.js";
import { thumbnail, thumbnailPosition } from "../thumbnail.js";
import { iconRow, linkRow, titleBlock } from "../widgets.js";
import { describeGame, playChapterGame } from "./course-games.js";
import { chaptersOf, lessonText } from "./course.js";
import { printRow, sheetForExerciseSet } from "./print.js";

/** @type {import("../frame/screens.js").Build<number>} */
export function build(watch, number) {
  const list = el("div", { id: "lessons", className: "list" });
  const title = el("span", "");
  const ending = el("div", "list");
  const load = latestOnly(
    () => ask({ type: "syllabus" }),
    (syllabus) => {
      const chapter = chaptersOf(syllabus)[number];
      const rows = chapter.lessons.map(({ id, index, is_done, board }) =>
        linkRow(
          { onclick: () => startExercises({ kind: "lesson", index }, 0) },
          thumbnail(thumbnailPosition(board)),
          titleBlock(
            lessonText(id, "title"),
            t("learn-lesson_of", { number: index + 1, total: syllabus.lessons.length }),
          ),
          is_done && doneMark(),
        ),
      );
      setText(title, chapter.title);
      replaceChildrenKeepingFocus(list, ...rows);
      replaceChildrenKeepingFocus(ending, ...chapterActionRows(chapter));
    },
  );
  whenShown(watch, load);
  return subPage(title, list, ending);
}

/** @param {import("./course.js").Chapter} chapter */
function chapterActionRows({ index, title, lessons, game, is_passed }) {
  const test = /** @type {const} */ ({ kind: "test", chapter: index });
  const sheets = lessons.map(({ id, index }) =>
    sheetForExerciseSet({ kind: "lesson", index }, lessonText(id, "title")),
  );
  return [
    linkRow(
      { id: "chapter-test", onclick: () => startExercises(test) },
      icon("cup"),
      titleBlock(t("learn-test"), t("learn-test_help")),
      is_passed && doneMark(),
    ),
    iconRow(
      { id: "chapter-game", onclick: () => playChapterGame(game) },
      "play",
      t("learn-chapter_game"),
      describeGame(game),
    ),
    printRow([...sheets, sheetForExerciseSet(test, `${title} · ${t("learn-test")}`)]),
  ];
}

const doneMark = () =>
  el("span", { className: "done", role: "img", "aria-label": t("learn-done") }, icon("check"));
