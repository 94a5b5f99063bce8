/**
 * The position as a picture.
 * @import { Picture } from "../../types/ipc"
 */

import { one, setText } from "../dom.js";
import { exportFile } from "../files.js";
import { t } from "../i18n.js";
import { view } from "../state.js";
import { openDialog } from "./modal.js";

const dialog = one("#diagram", HTMLDialogElement);
const from = one("#diagram-from", HTMLInputElement);

export function mountDiagram() {
  one("#diagram-form").addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    return exportFile({
      kind: "diagram",
      format: /** @type {Picture} */ (one("#diagram-format", HTMLSelectElement).value),
      with_map: one("#diagram-map", HTMLInputElement).checked,
      first_numbered: from.valueAsNumber || null,
    });
  });
}

export function showDiagram() {
  setText("#diagram-range", t("diagram.range", { number: view.move_number }));
  Object.assign(from, { max: view.move_number, value: "", disabled: !view.move_number });
  from.placeholder = t("diagram.no_numbers");
  openDialog(dialog);
}
