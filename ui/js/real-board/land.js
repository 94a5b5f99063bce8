/** Shows the photo of a real board with its land painted on it, to be saved or shared. */

import { context2d } from "../board/layer.js";
import { showDialog } from "../dialog.js";
import { el } from "../dom.js";
import { exportFile } from "../files.js";
import { loadStyle } from "../frame/style.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { withProgressToast } from "../notices.js";
import { canShare, sharePicture } from "../phone.js";
import { device } from "../state.js";
import { button } from "../widgets.js";
import { decodeJpeg, jpegFile } from "./draft.js";

export async function showLandOnPhoto() {
  const jpeg = await withProgressToast(ask({ type: "photo_with_land" }));
  const [photo] = await Promise.all([decodeJpeg(jpeg), loadStyle("real-board")]);
  const { width, height } = photo;
  const canvas = el("canvas", { width, height, role: "img", "aria-label": t("real-land") });
  context2d(canvas).drawImage(photo, 0, 0);
  const save = () => exportFile({ kind: "photo" });
  const file = jpegFile(jpeg);
  const share = () => sharePicture(jpeg, file);
  await showDialog("land-on-photo", t("real-land"), () => ({
    body: [canvas],
    buttons: [
      button({ id: "save-photo", onclick: save }, t("dialog-save")),
      device.is_phone &&
        canShare({ files: [file] }) &&
        button({ onclick: share }, t("action-share")),
    ],
  }));
}
