/**
 * Shows an import's progress, the files and games that it could not read, and those that wait for
 * the user to choose their encoding.
 * @import { TaskReport } from "../../types/ipc"
 */

import { showDialog } from "../dialog.js";
import { el, setText } from "../dom.js";
import { t } from "../i18n.js";
import { onTasks, sendFileCommand, tasks } from "../state.js";
import { button, section, titleBlock } from "../widgets.js";
import { describeWarning } from "../words.js";
import { showImportEncodingsDialog } from "./encoding.js";

export function createImportProgressCard() {
  const text = el("b", { role: "status" });
  const rest = el("small", "");
  const progress = el("progress", { "aria-label": t("import-files") });
  const details = button(
    {
      "data-do": "importDetails",
      onclick: () => tasks.import && showImportFailuresDialog(tasks.import),
    },
    t("import-details"),
  );
  const choose = button(
    {
      className: "primary",
      "data-do": "chooseEncodings",
      onclick: () => tasks.import && showImportEncodingsDialog(tasks.import.undecided),
    },
    t("import-choose"),
  );
  const dismiss = button({
    "data-do": "dismissImport",
    onclick: () => sendFileCommand({ type: "dismiss_task", kind: "import" }),
  });
  const words = el("span", "lines", text, rest, progress);
  const element = el(
    "div",
    { id: "import", className: "item card" },
    words,
    choose,
    details,
    dismiss,
  );
  onTasks("import card", ({ import: status }) => {
    element.hidden = !status;
    if (!status) return;
    const { is_running, is_complete, done, skipped, failed, warnings, undecided } = status;
    const key = is_running ? "import-running" : is_complete ? "import-done" : "import-stopped";
    setText(text, t(key, { count: done }));
    const others = [
      skipped && t("import-skipped", { count: skipped }),
      failed && t("import-failed", { count: failed }),
      undecided.count && t("import-undecided", { count: undecided.count }),
    ];
    setText(rest, others.filter(Boolean).join(" · "));
    setText(dismiss, t(is_running ? "batch-stop" : "dialog-close"));
    choose.hidden = is_running || !undecided.count;
    details.hidden = is_running || !(failed || warnings.length);
    Object.assign(progress, { hidden: !is_running, value: status.progress });
  });
  return element;
}

/** @param {TaskReport} report */
function showImportFailuresDialog({ failed, failures, warnings: files }) {
  /** @type {(title: string, rows: HTMLElement[]) => HTMLElement | false} */
  const list = (title, rows) =>
    rows.length > 0 &&
    section(title, el("div", "list", ...rows.map((row) => el("p", "item", row))));
  const unread = failures.map(({ file, game, cause }) =>
    titleBlock(game ? t("import-game_in", { file, game }) : file, t(`read-${cause.code}`, cause)),
  );
  if (failed > failures.length)
    unread.push(titleBlock(t("import-more", { count: failed - unread.length })));
  const guessed = files.map(({ file, warnings }) =>
    titleBlock(file, ...warnings.map(describeWarning)),
  );
  return showDialog("import-details", t("import-details"), () => ({
    body: [list(t("import-failed", { count: failed }), unread), list(t("import-remarks"), guessed)],
  }));
}
