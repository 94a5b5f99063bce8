/**
 * Shows a row of buttons for the suggested moves. Hovering over one previews its variation on the
 * board, and a tap keeps the preview. The buttons never play a move.
 * @import { Hint, View } from "../../types/ipc"
 * @import { BoardContext } from "../scene/ui-state.js"
 */

import { isSamePoint } from "../board/layout.js";
import { el, setText } from "../dom.js";
import { t } from "../i18n.js";
import { vertex } from "../points.js";
import { describeLoss } from "../scene/advice.js";
import { button } from "../widgets.js";

const MAX_CANDIDATES = 6;

/**
 * @param {BoardContext} context
 * @param {(view: View) => Hint[]} hintsOf
 */
export function createCandidateButtons(context, hintsOf) {
  // The buttons are reused, because the search updates them many times while the pointer is over
  // one.
  const slots = Array.from({ length: MAX_CANDIDATES }, () => createCandidateButton(context));
  const element = el("div", "candidates", ...slots.map((slot) => slot.element));
  context.watch((view) => {
    const hints = hintsOf(view);
    slots.forEach(({ show }, index) => show(view, hints, hints[index]));
  });
  return element;
}

/** @param {BoardContext} context */
function createCandidateButton({ uiState, setUiState }) {
  const name = el("b", "");
  const loss = el("span", "");
  const visits = el("small", "");
  const element = button({}, el("span", "", name, " ", loss), visits);
  /** @type {(view: View, hints: Hint[], hint: Hint | undefined) => void} */
  function show(view, hints, hint) {
    element.hidden = !hint;
    if (!hint) return;
    const [point] = hint.variation;
    const isHeld = Boolean(point) && isSamePoint(uiState.heldMove, point);
    setText(name, point ? vertex(view, point) : t("action-pass"));
    setText(loss, describeLoss(hints, hint) || "");
    setText(visits, view.studying?.analysis ? t("analysis-visits", { count: hint.visits }) : "");
    element.dataset.place = String(hints.indexOf(hint) + 1);
    element.setAttribute("aria-pressed", String(isHeld));
    element.onclick = () => setUiState({ heldMove: isHeld ? null : point, pressedPoint: null });
    element.onpointerenter = ({ pointerType }) =>
      pointerType === "mouse" && setUiState({ pressedPoint: point });
    element.onpointerleave = () => setUiState({ pressedPoint: null });
  }
  return { element, show };
}
