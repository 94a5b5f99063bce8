/**
 * Shows a hint in three steps: the area, then the reason, then the moves.
 * @import { Diagnosis, HintsView, MistakeTheme } from "../../types/ipc"
 * @import { BoardContext } from "../scene/ui-state.js"
 */

import { el, setText } from "../dom.js";
import { t } from "../i18n.js";
import { createCandidateButtons } from "../study/candidates.js";
import { button } from "../widgets.js";

/**
 * Maps the mistake that a hinted move avoids to the purpose that the hint gives for it.
 * @type {Partial<Record<MistakeTheme, "escape" | "capture" | "connect" | "live" | "kill" | "cut" | "defend" | "attack" | "close">>}
 */
const PURPOSE_BY_MISTAKE_THEME = {
  atari_ignored: "escape",
  capture_missed: "capture",
  cut_overlooked: "connect",
  group_left_to_die: "live",
  kill_missed: "kill",
  cut_missed: "cut",
  weak_group_left: "defend",
  attack_missed: "attack",
  border_left_open: "close",
};

/** @param {BoardContext} context */
export function createHintCard(context) {
  const { watch, uiState, setUiState } = context;
  const text = el("p", { id: "hints-text", role: "status" });
  const more = button({
    id: "next-hint",
    onclick: () => setUiState({ hint: uiState.hint === "area" ? "reason" : "move" }),
  });
  const list = createCandidateButtons(context, ({ hints }) => hints?.moves ?? []);
  list.id = "hint-list";
  const element = el("div", { id: "hints", className: "card" }, text, more, list);
  watch(({ hints }) => {
    element.hidden = !hints;
    if (!hints) return;
    const isLast = uiState.hint === "move" || !hints.moves[0]?.variation[0];
    setText(
      text,
      hints.moves.length ? describeHintStep(hints, uiState.hint) : t("status-thinking"),
    );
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
function describeHintStep({ zone, purpose }, step) {
  if (!zone) return t("hints-pass");
  if (step === "area") return t("hints-area", { zone: t(`zone-${zone}`) });
  return step === "reason" ? describePurpose(purpose) : t("hints-help");
}

/** @param {Diagnosis | null} diagnosis */
function describePurpose(diagnosis) {
  const purpose = diagnosis && PURPOSE_BY_MISTAKE_THEME[diagnosis.theme];
  return t(`purpose-${purpose ?? "land"}`, { count: diagnosis?.stones.length });
}
