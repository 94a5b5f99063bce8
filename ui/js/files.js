/**
 * Opens and exports files through the system's file dialogs.
 * @import { Export } from "../types/ipc"
 */

import { t } from "./i18n.js";
import { ask } from "./ipc.js";
import { showToast, startProgressToast } from "./notices.js";
import { onTasks, receiveView } from "./state.js";

/** @param {boolean} asProblems */
export async function openRecord(asProblems) {
  const type = asProblems ? "open_problems" : "open_record";
  const view = await ask({ type, title: t("dialog-open_title") });
  if (view) receiveView(view);
}

export async function openProblemFolder() {
  const view = await ask({ type: "open_problem_folder", title: t("books-open_folder") });
  if (view) receiveView(view);
}

/** @param {boolean} isFolder */
export async function importRecords(isFolder) {
  const title = t(isFolder ? "import-folder" : "import-files").replace("…", "");
  const view = await ask({ type: isFolder ? "import_folder" : "import_files", title });
  if (view) receiveView(view);
}

/** @param {Export} what */
export async function exportFile(what) {
  const path = await ask({ type: "export", export: what, title: t("dialog-export_title") });
  if (path) showToast(t("notice-exported", { path }));
}

/** Shows how far an export is, with a button that stops it. */
export function followExports() {
  /** @type {ReturnType<typeof startProgressToast> | undefined} */
  let toast;
  onTasks("export", ({ export: report }) => {
    if (report?.is_running) {
      const stop = { label: t("batch-stop"), run: () => ask({ type: "cancel_export" }) };
      toast ??= startProgressToast(stop);
      if (report.progress) toast.bar.value = report.progress;
    } else {
      toast?.end();
      toast = undefined;
    }
  });
}
