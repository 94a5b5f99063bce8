/**
 * Opens and exports files through the system's file dialogs.
 * @import { Export } from "../types/ipc"
 */

import { t } from "./i18n.js";
import * as ipc from "./ipc.js";
import { showToast, withProgressToast } from "./notices.js";
import { receiveView } from "./state.js";

/** @param {boolean} asProblems */
export async function openRecord(asProblems) {
  const view = await ipc.openRecord(t("dialog-open_title"), asProblems);
  if (view) receiveView(view);
}

export async function openProblemFolder() {
  const view = await ipc.openProblemFolder(t("books-open_folder"));
  if (view) receiveView(view);
}

/** @param {boolean} isFolder */
export async function importRecords(isFolder) {
  const title = t(isFolder ? "import-folder" : "import-files").replace("…", "");
  const view = await ipc.importRecords(title, isFolder);
  if (view) receiveView(view);
}

/** @param {Export} what */
export async function exportFile(what) {
  const written = ipc.exportFile(what, t("dialog-export_title"));
  const isLong = ["backup", "all_saved", "sheet"].includes(what.kind);
  const path = await (isLong ? withProgressToast(written) : written);
  if (path) showToast(t("notice-exported", { path }));
}
