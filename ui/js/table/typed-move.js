/**
 * Lets the user play by typing coordinates. The field is visible only while it has the keyboard
 * focus.
 * @import { createBoardInput } from "./board-input.js"
 */

import { el } from "../dom.js";
import { showBoardSummaryToast } from "../feedback/speech.js";
import { t } from "../i18n.js";
import { view } from "../state.js";
import { button, field, textInput } from "../widgets.js";

/**
 * @param {ReturnType<typeof createBoardInput>} boardInput
 * @param {HTMLElement} board
 */
export function createCoordinateEntryForm({ activateByKey, showRefusal }, board) {
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) => void (key === "Escape" && board.focus());
  const input = textInput({ id: "vertex", placeholder: "D4", onkeydown });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const typed = input.value.normalize("NFKC").trim().toUpperCase();
    const [, letter, number] = /^([A-Z])\s*(\d+)$/.exec(typed) ?? [];
    const point = {
      x: letter ? view.column_letters.indexOf(letter) : -1,
      y: view.size.rows - Number(number),
    };
    if (point.x < 0 || point.y < 0 || point.y >= view.size.rows) {
      showRefusal(t("illegal-off_board"), null);
      return input.select();
    }
    input.value = "";
    await activateByKey(point);
  }

  const describe = button(
    { "data-do": "describeBoard", onclick: showBoardSummaryToast },
    t("entry-describe"),
  );
  return el("form", { id: "entry", onsubmit }, field(t("entry-label"), input), describe);
}
