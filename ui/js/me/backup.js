/** Backs up one player or the whole device to a file, and restores such a file. */

import { showMenu } from "../dialog.js";
import { exportFile } from "../files.js";
import { withoutOpeningBoard } from "../frame/screens.js";
import { t } from "../i18n.js";
import * as ipc from "../ipc.js";
import { showToast, withProgressToast } from "../notices.js";
import { receiveView, view } from "../state.js";
import { nameOf } from "../words.js";

/** @param {() => unknown} onRestored */
export function showBackup(onRestored) {
  const { id, is_alone } = view.player;
  /** @param {string | null} player */
  const backUp = (player) => () => exportFile({ kind: "backup", player });
  return showMenu(t("backup-title"), [
    !is_alone && {
      icon: "me",
      label: t("backup-player", { name: nameOf(view.player) }),
      run: backUp(id),
      "data-do": "backUpPlayer",
    },
    { icon: "export", label: t("backup-device"), run: backUp(null), "data-do": "backUpDevice" },
    {
      icon: "import",
      label: t("backup-restore"),
      run: () => withoutOpeningBoard(restore).then(onRestored),
      "data-do": "restoreBackup",
    },
  ]);
}

async function restore() {
  const restored = await withProgressToast(ipc.restoreBackup(t("backup-choose")));
  if (!restored) return;
  receiveView(restored.view);
  showToast(t("backup-restored", restored));
}
