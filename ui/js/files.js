/**
 * Opens and exports files through the system's file dialogs.
 * @import { Export } from "../types/ipc"
 */

import { t } from "./i18n.js";
import { ask } from "./ipc.js";
import { showToast, withProgressToast } from "./notices.js";
import { receiveView } from "./state.js";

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
  const written = ask({ type: "export", export: what, title: t("dialog-export_title") });
  const isLong = ["backup", "all_saved", "sheet"].includes(what.kind);
  const path = await (isLong ? withProgressToast(written) : written);
  if (path) showToast(t("notice-exported", { path }));
}
