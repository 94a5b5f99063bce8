/**
 * Shows a row of buttons for the suggested moves. Hovering over one previews its variation on the
 * board, and a tap keeps the preview. The buttons never play a move.
 * @import { Hint, View } from "../../types/ipc"
 * @import { Table } from "../scene/ui-state.js"
 */

import { isSamePoint } from "../board/layout.js";
import { el, setText } from "../dom.js";
import { t } from "../i18n.js";
import { vertex } from "../points.js";
import { lossOf } from "../scene/advice.js";
import { button } from "../widgets.js";

const MOST = 6;

/**
 * @param {Table} table
 * @param {(view: View) => Hint[]} hintsOf
 */
export function createCandidates(table, hintsOf) {
  // The buttons are reused, because the search updates them many times while the pointer is over
  // one.
  const slots = Array.from({ length: MOST }, () => createSlot(table));
  const element = el("div", "candidates", ...slots.map((it) => it.element));
  table.watch((view) => {
    const hints = hintsOf(view);
    slots.forEach(({ show }, index) => show(view, hints, hints[index]));
  });
  return element;
}

/** @param {Table} table */
function createSlot({ picks, pick }) {
  const [name, loss, visits] = [el("b", ""), el("span", ""), el("small", "")];
  const element = button({}, el("span", "", name, " ", loss), visits);
  /** @type {(view: View, hints: Hint[], hint: Hint | undefined) => void} */
  function show(view, hints, hint) {
    element.hidden = !hint;
    if (!hint) return;
    const [point] = hint.variation;
    const isHeld = Boolean(point) && isSamePoint(picks.held, point);
    setText(name, point ? vertex(view, point) : t("action-pass"));
    setText(loss, lossOf(hints, hint) || "");
    setText(visits, view.analysis ? t("analysis-visits", { count: hint.visits }) : "");
    element.dataset.place = String(hints.indexOf(hint) + 1);
    element.setAttribute("aria-pressed", String(isHeld));
    element.onclick = () => pick({ held: isHeld ? null : point, pressed: null });
    element.onpointerenter = ({ pointerType }) =>
      pointerType === "mouse" && pick({ pressed: point });
    element.onpointerleave = () => pick({ pressed: null });
  }
  return { element, show };
}
