/** Backs up one player or the whole device to a file, and restores such a file. */

import { menuItem, showMenu } from "../dialog.js";
import { exportFile } from "../files.js";
import { withoutOpeningBoard } from "../frame/screens.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { showToast, withProgressToast } from "../notices.js";
import { receiveView, view } from "../state.js";
import { nameOf } from "../words.js";

/** @param {() => unknown} onRestored */
export function showBackup(onRestored) {
  const { id, is_alone } = view.player;
  /** @param {string | null} player */
  const backUp = (player) => () => exportFile({ kind: "backup", player });
  return showMenu(t("backup-title"), [
    !is_alone &&
      menuItem("backUpPlayer", "me", t("backup-player", { name: nameOf(view.player) }), backUp(id)),
    menuItem("backUpDevice", "export", t("backup-device"), backUp(null)),
    menuItem("restoreBackup", "import", t("backup-restore"), () =>
      withoutOpeningBoard(restore).then(onRestored),
    ),
  ]);
}

async function restore() {
  const restored = await withProgressToast(
    ask({ type: "restore_backup", title: t("backup-choose") }),
  );
  if (!restored) return;
  receiveView(restored.view);
  showToast(t("backup-restored", restored));
}
