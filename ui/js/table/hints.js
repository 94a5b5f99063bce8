/**
 * Shows a hint in three steps: the area, then the reason, then the moves.
 * @import { HintsView } from "../../types/ipc"
 * @import { BoardContext } from "../scene/ui-state.js"
 */

import { el, setText } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { createCandidateButtons } from "../study/candidates.js";
import { button } from "../widgets.js";

/** @param {BoardContext} context */
export function createHintCard(context) {
  const { watch, uiState, setUiState } = context;
  const text = el("p", { id: "hints-text", role: "status" });
  const meanings = el("small", { id: "hints-meanings" });
  const more = button({
    id: "next-hint",
    onclick: () => setUiState({ hint: uiState.hint === "area" ? "reason" : "move" }),
  });
  const list = createCandidateButtons(context, ({ hints }) => hints?.moves ?? []);
  list.id = "hint-list";
  const element = el("div", { id: "hints", className: "card" }, text, meanings, more, list);
  watch(({ hints }) => {
    element.hidden = !hints;
    if (!hints) return;
    const isLast = uiState.hint === "move" || !hints.moves[0]?.variation[0];
    const told = describeHintStep(hints, uiState.hint);
    setText(text, told.text);
    setText(meanings, paragraph(told.meanings));
    meanings.hidden = told.meanings.length === 0;
    setText(more, t(uiState.hint === "area" ? "hints-why" : "hints-move"));
    if (isLast && more === document.activeElement) queueMicrotask(() => focusFirst(list));
    more.hidden = isLast;
    list.hidden = uiState.hint !== "move";
  });
  return element;
}

/** @param {HTMLElement} list */
const focusFirst = (list) => list.querySelector("button")?.focus({ preventScroll: true });

/**
 * @param {HintsView} hints
 * @param {BoardContext["uiState"]["hint"]} step
 */
function describeHintStep({ moves, zone, stake, means }, step) {
  /** @param {string} text */
  const plain = (text) => ({ text, meanings: /** @type {string[]} */ ([]) });
  if (!zone) return plain(t(moves.length ? "hints-pass" : "status-thinking"));
  if (step === "area") return plain(t("hints-area", { zone: t(`zone-${zone}`) }));
  if (step === "reason") return stake.text ? stake : plain(t("hints-no_reason"));
  return means.text ? means : plain(t("hints-help"));
}
