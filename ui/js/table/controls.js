/**
 * Creates the row of up to five buttons beside the board. They keep their positions, and are greyed
 * out when unavailable.
 * @import { Action, View } from "../../types/ipc"
 * @import { Key } from "../i18n.js"
 * @import { Icon } from "../icons.js"
 * @import { BoardContext } from "../scene/ui-state.js"
 */

import { browse, perform } from "../actions.js";
import { el, replaceChildrenKeepingFocus } from "../dom.js";
import { isViewingRecord } from "../feedback/status.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { button } from "../widgets.js";
import { colorName, ownColor } from "../words.js";
import { explainNextCountTerm } from "./count-table.js";

/**
 * @typedef {object} Control
 * @property {Icon} icon
 * @property {string} label
 * @property {Record<string, string>} data The button's `data-` attributes.
 * @property {(() => unknown) | false} run The click handler, or false while the button is
 *   unavailable.
 * @property {boolean} [isOn]
 */

/** @typedef {"start" | "back" | "forward" | "end" | "next_comment" | "main_line"} Step */

const MAX_CONTROL_BUTTONS = 5;

/** @param {BoardContext} context */
export function createControls(context) {
  const slots = Array.from({ length: MAX_CONTROL_BUTTONS }, createControlButton);
  context.watch((view) => {
    const controls = controlsOf(view, context);
    slots.forEach(({ show }, index) => show(controls[index]));
  });
  return el(
    "div",
    { id: "controls", role: "group", "aria-label": t("controls-label") },
    ...slots.map((slot) => slot.element),
  );
}

/** @type {(view: View, context: BoardContext) => Control[]} */
function controlsOf(view, context) {
  if (view.practice) return exerciseControls(view);
  if (view.recording) return recordingControls(view);
  if (view.is_exploring) return explorerControls(view);
  return isViewingRecord(view) ? studyControls(view, context) : playControls(view, context);
}

/**
 * Creates one button of the row. It is reused and never disabled, so that it keeps the keyboard
 * focus during the computer's turn.
 */
function createControlButton() {
  const element = button({ className: "tool" });
  let lastKey = "";
  /** @param {Control | undefined} control */
  function show(control) {
    element.hidden = !control;
    if (!control) return;
    const { run, isOn, data } = control;
    element.onclick = run || null;
    const wanted = JSON.stringify([control, !run]);
    if (wanted === lastKey) return;
    lastKey = wanted;
    for (const name of Object.keys(element.dataset)) delete element.dataset[name];
    Object.assign(element.dataset, data);
    element.setAttribute("aria-disabled", String(!run));
    if (isOn === undefined) element.removeAttribute("aria-pressed");
    else element.setAttribute("aria-pressed", String(isOn));
    replaceChildrenKeepingFocus(element, icon(control.icon), el("span", "", control.label));
  }
  return { element, show };
}

/** @type {(view: View, action: Action, icon: Icon, label: string) => Control} */
const actionControl = ({ allowed }, action, icon, label) => ({
  icon,
  label,
  data: { action },
  run: allowed.includes(action) && (() => perform(action)),
});

/** @type {(name: "showMap" | "showMore", icon: Icon, label: Key) => Control} */
const menuControl = (name, icon, label) => ({
  icon,
  label: t(label),
  data: { do: name },
  run: async () => (await import("./menus.js"))[name](),
});

/**
 * @param {View} view
 * @param {BoardContext} context
 */
function playControls(view, context) {
  const pass = t(ownColor(view) ? "action-pass" : "action-pass_as", {
    color: colorName(view.to_move),
  });
  return [
    actionControl(view, "undo", "undo", t("action-undo")),
    actionControl(view, "pass", "pass", pass),
    middleControl(view, context),
    menuControl("showMap", "map", "action-map"),
    menuControl("showMore", "more", "action-more"),
  ];
}

/**
 * Returns the middle button of a game: pause or continue with a clock, explain during a count, and
 * otherwise the hint.
 * @param {View} view
 * @param {BoardContext} context
 * @returns {Control}
 */
function middleControl(view, context) {
  if (view.setup.clock && view.phase === "playing")
    return actionControl(view, "pause", "pause", t("action-pause"));
  if (view.setup.clock && view.phase === "paused")
    return actionControl(view, "continue", "run", t("action-continue"));
  if (view.count && view.map) {
    const label = t(context.uiState.term ? "count-explain_next" : "count-explain");
    return {
      icon: "hint",
      label,
      data: { do: "explain" },
      run: () => explainNextCountTerm(context),
    };
  }
  const isOn = view.allowed.includes("hide_hints");
  return {
    ...actionControl(view, isOn ? "hide_hints" : "show_hints", "hint", t("action-hint")),
    isOn,
  };
}

/** @type {(kind: Step, icon: Icon, isThere: boolean) => Control} */
const stepControl = (kind, icon, isThere) => ({
  icon,
  label: t(`step-${kind}`),
  data: { go: kind, repeats: "" },
  run: !isThere && (() => browse({ kind })),
});

/**
 * Returns the buttons that step through a record. The first one leads out of a variation, and on
 * the Record tab the last one jumps to the next comment.
 * @param {View} view
 * @param {BoardContext} context
 */
function studyControls({ is_at_start, is_at_end, is_on_main_line, annotations }, { uiState }) {
  const isReading = uiState.tab === "record";
  return [
    uiState.tab !== "edit" && !is_on_main_line
      ? stepControl("main_line", "undo", false)
      : stepControl("start", "start", is_at_start),
    stepControl("back", "back", is_at_start),
    stepControl("forward", "forward", is_at_end),
    isReading && annotations.has_next_comment
      ? stepControl("next_comment", "speech", false)
      : stepControl("end", "end", is_at_end),
    menuControl("showMore", "more", "action-more"),
  ];
}

/** @param {View} view */
const explorerControls = (view) => [
  stepControl("start", "start", view.is_at_start),
  stepControl("back", "back", view.is_at_start),
  stepControl("forward", "forward", view.is_at_end),
  actionControl(view, "pass", "pass", t("book-play_elsewhere")),
];

/** @param {View} view */
function recordingControls(view) {
  const takeBack = actionControl(view, "take_back", "undo", t("recording-take_back"));
  return [
    // This removes the game's last move, so it is offered only while that move is on the board.
    { ...takeBack, data: { ...takeBack.data, repeats: "" }, run: view.is_at_end && takeBack.run },
    actionControl(view, "pass", "pass", t("action-pass")),
    stepControl("back", "back", view.is_at_start),
    stepControl("forward", "forward", view.is_at_end),
    menuControl("showMore", "more", "action-more"),
  ];
}

/** @param {View} view */
function exerciseControls(view) {
  const { guidance, set } = view.practice ?? {};
  const isCollection = ["topic", "grade", "openings", "book", "homework"].includes(set?.kind ?? "");
  const previous = actionControl(view, "previous_exercise", "back", t("practice-previous"));
  return [
    ...(isCollection ? [previous] : []),
    actionControl(
      view,
      "undo",
      "again",
      t(guidance === "demonstrated" ? "practice-replay" : "practice-retry"),
    ),
    actionControl(view, "pass", "pass", t("action-pass")),
    actionControl(view, "show_solution", "hint", t("practice-solution")),
    onwardControl(view),
  ];
}

/** @param {View} view */
function onwardControl(view) {
  const { set, would_skip } = view.practice ?? {};
  if (set?.kind === "retry")
    return actionControl(view, "return_to_game", "review", t("tab-review"));
  if (set?.kind === "trial") return actionControl(view, "return_to_game", "play", t("group-leave"));
  const label = t(would_skip ? "practice-skip" : "practice-next");
  return actionControl(view, "next_exercise", "forward", label);
}
