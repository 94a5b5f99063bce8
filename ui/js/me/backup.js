/** Offers to back up one player or the whole device to a file, and to restore such a file. */

import { menuItem, showMenu } from "../dialog.js";
import { exportFile } from "../files.js";
import { withoutOpeningBoard } from "../frame/screens.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { view } from "../state.js";
import { nameOf } from "../words.js";
import { restoreBackup, undoRestore } from "./restore.js";

/** @param {() => unknown} onRestored */
export async function showBackup(onRestored) {
  const { id, is_alone } = view.player;
  const { removed, can_undo_restore } = await ask({ type: "roster" });
  /** @type {(player: string | null, withRemoved?: boolean) => () => unknown} */
  const backUp =
    (player, withRemoved = false) =>
    () =>
      exportFile({ kind: "backup", player, with_removed: withRemoved });
  /** @param {() => Promise<void>} change */
  const thenRedraw = (change) => () => withoutOpeningBoard(change).then(onRestored);
  return showMenu(
    t("backup-title"),
    [
      !is_alone &&
        menuItem(
          "backUpPlayer",
          "me",
          t("backup-player", { name: nameOf(view.player) }),
          backUp(id),
        ),
      menuItem("backUpDevice", "export", t("backup-device"), backUp(null)),
      removed.length > 0 &&
        menuItem("backUpWithRemoved", "export", t("backup-with_removed"), backUp(null, true)),
    ],
    [
      menuItem("restoreBackup", "import", t("backup-restore"), thenRedraw(restoreBackup)),
      can_undo_restore &&
        menuItem("undoRestore", "undo", t("restore-undo"), thenRedraw(undoRestore)),
    ],
  );
}
