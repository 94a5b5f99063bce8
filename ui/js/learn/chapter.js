/** One chapter's lessons. */

import { practise } from "../actions.js";
import { el, fill, latest, setText } from "../dom.js";
import { page } from "../frame/page.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import * as ipc from "../ipc.js";
import { sketchOf, thumbnail } from "../thumbnail.js";
import { lines, link } from "../widgets.js";
import { chaptersOf, lessonText } from "./course.js";

/** @type {import("../frame/screens.js").Build} */
export function build(watch, chapter) {
  const list = el("div", { id: "lessons", className: "list" });
  const title = el("span", "");
  const load = latest(ipc.syllabus, (syllabus) => {
    const { title: name, lessons } = chaptersOf(syllabus)[chapter];
    const rows = lessons.map(({ id, index, isDone, board }) =>
      link(
        { onclick: () => practise("lessons", index) },
        thumbnail(sketchOf(board)),
        lines(
          lessonText(id, "title"),
          t("learn.lesson_of", { number: index + 1, total: syllabus.lessons.length }),
        ),
        isDone &&
          el(
            "span",
            { className: "done", role: "img", "aria-label": t("learn.done") },
            icon("check"),
          ),
      ),
    );
    setText(title, name);
    fill(list, ...rows);
  });
  watch((view, previous) => view === previous && load());
  return page(title, list);
}
