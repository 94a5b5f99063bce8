/**
 * Shows the dialog that exports the current position as a PNG or SVG image.
 * @import { PictureFormat } from "../../types/ipc"
 */

import { cancelButton, showDialog, submitButton } from "../dialog.js";
import { el } from "../dom.js";
import { exportFile } from "../files.js";
import { t } from "../i18n.js";
import { view } from "../state.js";
import { field, select, toggleInput } from "../widgets.js";

export function showDiagramExportDialog() {
  const number = view.move_number;
  const format = select({ id: "diagram-format" }, [
    ["png", "PNG"],
    ["svg", "SVG"],
  ]);
  const withMap = toggleInput({ id: "diagram-map", checked: true });
  const from = el("input", {
    type: "number",
    id: "diagram-from",
    min: 1,
    max: number,
    disabled: !number,
    placeholder: t("diagram-no_numbers"),
  });
  const fields = [
    field(t("diagram-format"), format),
    field(t("diagram-with_map"), withMap),
    field(t("diagram-range", { number }), from),
  ];
  return showDialog("diagram", t("diagram-title"), ({ close }) => ({
    body: [el("div", "", ...fields)],
    buttons: [cancelButton(close), submitButton(t("diagram-export"), "export-diagram")],
    submit() {
      close();
      return exportFile({
        kind: "diagram",
        format: /** @type {PictureFormat} */ (format.value),
        with_map: withMap.checked,
        first_numbered: from.valueAsNumber || null,
      });
    },
  }));
}
