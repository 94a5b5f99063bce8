/**
 * Builds the screen that shows how a set of homework went, as a table of pupils by items.
 * @import { HomeworkMark, HomeworkTable, MarkCell } from "../../types/ipc"
 * @import { Icon } from "../icons.js"
 */

import { cancelButton, menuItem, showDialog, showMenu, submitButton } from "../dialog.js";
import { createRenderer, el, latestOnly, setText } from "../dom.js";
import { exportFile } from "../files.js";
import { subPage } from "../frame/page.js";
import { showScreen } from "../frame/screens.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { askDesk } from "../ipc.js";
import { showPrintDialog } from "../learn/print.js";
import { showToast } from "../notices.js";
import { whenShown } from "../state.js";
import { thumbnail } from "../thumbnail.js";
import { button, emptyState, linkRow, section, titleBlock } from "../widgets.js";
import { describeDay, nameOf } from "../words.js";
import { showAnswer } from "./answer.js";
import { openAnswers } from "./inbox.js";
import { createPupilChoice, describePupil } from "./pupils.js";

/** @type {Record<HomeworkMark, Icon>} */
const MARK_ICONS = { right_at_once: "check", right_later: "again", missed: "cross", open: "more" };

/** @type {import("../frame/screens.js").Build<string>} */
export function build(watch, set) {
  const title = el("span", "name", t("homework-title"));
  const body = el("div", "column");
  /** @type {(table: HomeworkTable) => void} */
  const show = createRenderer(body, (table) => {
    setText(title, table.name);
    const notes = [
      table.due && t("homework-due_on", { day: describeDay(table.due) }),
      table.is_put_away && t("homework-is_put_away"),
      table.removed > 0 && t("homework-removed", { count: table.removed }),
    ];
    const actions = el(
      "div",
      "buttons",
      button(
        { "data-do": "exportHomework", onclick: () => exportFile({ kind: "homework", id: set }) },
        icon("export"),
        t("homework-export"),
      ),
      button(
        { "data-do": "openAnswers", onclick: () => openAnswers().then(load) },
        icon("import"),
        t("desk-open_answers"),
      ),
      button(
        { "data-do": "homeworkMenu", onclick: () => showHomeworkMenu(set, table, load) },
        icon("more"),
        t("action-more"),
      ),
    );
    return [
      el("div", "stack", el("small", "", notes.filter(Boolean).join(" · ")), actions),
      table.rows.length
        ? el("div", "stack", marksTable(set, table), legend())
        : emptyState("people", t("problem-nobody_has_homework")),
      table.hardest.length > 0 && section(t("homework-hardest"), hardestItems(set, table)),
    ];
  });
  const load = latestOnly(() => askDesk({ type: "table", set }), show);
  whenShown(watch, load);
  return subPage(title, body);
}

/** @type {(table: HomeworkTable, item: number) => string} */
const itemTitle = ({ items }, item) => `${item + 1}. ${items[item].title}`;

/** @type {(set: string, table: HomeworkTable) => HTMLElement} */
function marksTable(set, table) {
  const headings = table.items.map((_, item) => {
    const title = itemTitle(table, item);
    const onclick = () => showAnswer(title, { set, pupil: null, item });
    return el(
      "th",
      { scope: "col" },
      button({ className: "plain", title, "aria-label": title, onclick }, String(item + 1)),
    );
  });
  const rows = table.rows.map((row) => {
    const name = nameOf(row);
    const cells = row.cells.map((cell, item) =>
      markCell(cell, () =>
        showAnswer(`${name} · ${itemTitle(table, item)}`, { set, pupil: row.id, item }),
      ),
    );
    return el(
      "tr",
      "",
      el("th", { scope: "row" }, titleBlock(name, ...describePupil(row))),
      ...cells,
    );
  });
  const head = el(
    "thead",
    "",
    el("tr", "", el("th", { scope: "col" }, t("players-name")), ...headings),
  );
  return el(
    "div",
    { id: "marks", className: "list", tabIndex: 0, role: "region", "aria-label": table.name },
    el("table", "", head, el("tbody", "", ...rows)),
  );
}

/** @type {(cell: MarkCell, onclick: () => unknown) => HTMLElement} */
function markCell({ mark, is_late }, onclick) {
  const name = t(`mark-${mark}`);
  const title = is_late ? t("homework-late", { mark: name }) : name;
  const properties = {
    className: `mark ${mark}${is_late ? " late" : ""}`,
    title,
    "aria-label": title,
  };
  const hasWrongAnswer = mark === "missed" || mark === "right_later";
  const picture = icon(MARK_ICONS[mark]);
  return el(
    "td",
    "",
    hasWrongAnswer
      ? button({ ...properties, onclick }, picture)
      : el("span", { ...properties, role: "img" }, picture),
  );
}

function legend() {
  const marks = /** @type {HomeworkMark[]} */ (Object.keys(MARK_ICONS));
  return el(
    "small",
    "legend",
    ...marks.map((mark) =>
      el("span", "", el("span", `mark ${mark}`, icon(MARK_ICONS[mark])), t(`mark-${mark}`)),
    ),
    el("span", "", el("span", "mark open late"), t("homework-after_due")),
  );
}

/** @type {(set: string, table: HomeworkTable) => HTMLElement} */
function hardestItems(set, table) {
  const rows = table.hardest.map(({ item, wrong, tried }) => {
    const title = itemTitle(table, item);
    return linkRow(
      { onclick: () => showAnswer(title, { set, pupil: null, item }) },
      thumbnail(table.items[item]),
      titleBlock(title, t("homework-got_wrong", { wrong, tried })),
    );
  });
  return el("div", { id: "hardest", className: "list" }, ...rows);
}

/** @type {(set: string, table: HomeworkTable, reload: () => unknown) => unknown} */
function showHomeworkMenu(set, { name, rows, is_put_away }, reload) {
  async function giveToMore() {
    const { pupils } = await askDesk({ type: "overview" });
    const others = pupils.filter(({ id }) => !rows.some((row) => row.id === id));
    if (!others.length) return showToast(t("homework-all_have_it"));
    const chosen = createPupilChoice(others);
    await showDialog("give-to-more", t("homework-give_more"), ({ close }) => ({
      body: [chosen.element],
      buttons: [cancelButton(close), submitButton(t("homework-give"), "give-more")],
      submit: () => askDesk({ type: "give_homework", set, pupils: chosen.read() }).then(reload),
    }));
  }
  const print = () => showPrintDialog([{ title: name, of: () => ({ kind: "homework", id: set }) }]);
  const putAway = () => askDesk({ type: "put_away", set, is_put_away: !is_put_away }).then(reload);
  return showMenu(
    name,
    [
      menuItem("present", "run", t("present-title"), () =>
        showScreen("present", { kind: "homework", id: set }),
      ),
      menuItem("print", "print", t("homework-print"), print),
      menuItem("exportTable", "export", t("homework-csv"), () =>
        exportFile({ kind: "homework_table", id: set }),
      ),
    ],
    [
      !is_put_away && menuItem("giveToMore", "people", t("homework-give_more"), giveToMore),
      menuItem(
        "putAway",
        "folder",
        t(is_put_away ? "games-restore" : "homework-put_away"),
        putAway,
      ),
    ],
  );
}
