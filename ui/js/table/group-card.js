/**
 * Offers the question whether a group is alive, and shows the answer.
 * @import { Color, GroupView, Reason, View } from "../../types/ipc"
 * @import { BoardContext } from "../scene/ui-state.js"
 */

import { actionProps } from "../actions.js";
import { bindToView, el } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { vertex } from "../points.js";
import { send } from "../state.js";
import { button } from "../widgets.js";
import { colorName, otherColor } from "../words.js";

const TRIALS = /** @type {const} */ (["try_to_save", "try_to_kill"]);

/** @param {BoardContext} context */
export function createGroupCard({ watch, uiState, setUiState }) {
  async function ask() {
    const point = uiState.pickedStone;
    if (point) await send({ type: "ask_about_group", point });
    setUiState({ pickedStone: null });
  }
  /** @param {View} view */
  function shown(view) {
    if (uiState.pickedStone) return { text: "", trials: [] };
    const trials = TRIALS.filter((action) => view.allowed.includes(action));
    return view.group && { text: describeGroup(view, view.group), trials };
  }
  const element = el("div", { id: "group", className: "card" });
  return bindToView(watch, element, shown, ({ text, trials }) => {
    const close = text
      ? actionProps("hide_group_answer")
      : { onclick: () => setUiState({ pickedStone: null }) };
    const buttons = el(
      "div",
      "buttons",
      !text && button({ id: "ask-group", className: "primary", onclick: ask }, t("group-ask")),
      ...trials.map((action) => button(actionProps(action), t(`group-${action}`))),
      button(close, t("dialog-close")),
    );
    return [Boolean(text) && el("p", { id: "group-text", role: "status" }, text), buttons];
  });
}

/** @type {(view: View, group: GroupView) => string} */
function describeGroup(view, { color, answer }) {
  if (!answer) return t("status-thinking");
  const { status, certainty, reason, first_moves } = answer;
  if (status === "unknown") return t("group-unknown");
  /** @param {Color} first */
  function describeFirstMove(first) {
    const move = first_moves[first];
    if (!move) return "";
    const side = { color: colorName(first) };
    return move.point
      ? t(`first_at-${move.fate}`, { ...side, point: vertex(view, move.point) })
      : t(`first-${move.fate}`, side);
  }
  const sentences = [
    t(`${certainty}-${status}`),
    reason && t(`reason-${reason.kind}`, libertiesOf(reason)),
    ...[color, otherColor(color)].map(describeFirstMove),
    view.allowed.includes("use_suggested_marks") && t("group-count_differs"),
  ];
  return paragraph(sentences);
}

/** @param {Reason} reason */
const libertiesOf = (reason) => ({
  count: "liberties" in reason ? reason.liberties.length : 0,
  other: "rivals_liberties" in reason ? reason.rivals_liberties.length : 0,
});
