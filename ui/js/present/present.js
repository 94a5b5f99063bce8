/**
 * Builds the full-screen board on which a record, a set of problems or a review is shown to a class.
 * @import { PresentCommand, PresentationView, Presented } from "../../types/ipc"
 * @import { Key } from "../i18n.js"
 * @import { Icon } from "../icons.js"
 */

import { createBoard } from "../board/board.js";
import { topDialog } from "../dialog.js";
import { el, setText } from "../dom.js";
import { currentScreen, goBack } from "../frame/screens.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { ask } from "../ipc.js";
import { enqueue, settings } from "../state.js";
import { button } from "../widgets.js";
import { createInk } from "./ink.js";

/**
 * A clicker sends Page Up and Page Down, a full stop or B to blank the screen, and F5 or Escape.
 * @type {Record<string, string | undefined>}
 */
const CONTROL_BY_KEY = {
  pagedown: "forward",
  arrowright: "forward",
  " ": "forward",
  pageup: "back",
  arrowleft: "back",
  arrowdown: "skip",
  arrowup: "skipBack",
  ".": "reveal",
  b: "reveal",
  a: "reveal",
  m: "map",
  d: "pen",
  r: "arrow",
  p: "pass",
  backspace: "takeBack",
  delete: "sweep",
  s: "sweep",
  escape: "leave",
  f5: "leave",
};

/** @type {import("../frame/screens.js").Build<Presented>} */
export function build(_, of) {
  /** @type {PresentationView | undefined} */
  let shown;
  const [title, words] = [
    el("h1", ""),
    el("p", { id: "present-words", role: "status", tabIndex: 0 }),
  ];
  const stage = el("div", { id: "present-board" });
  const board = createBoard(stage, { tap: (point) => point && send({ type: "try", point }) });
  const ink = createInk(drawControls);

  /** @param {PresentCommand} command */
  const send = (command) => enqueue(() => ask({ type: "present", command })).then(show);
  /** @param {"pen" | "arrow"} tool */
  function toggleTool(tool) {
    ink.dataset.tool = ink.dataset.tool === tool ? "" : tool;
    drawControls();
  }
  /** @type {Record<string, () => unknown>} */
  const actions = {
    back: () => send({ type: "step", is_forward: false }),
    forward: () => send({ type: "step", is_forward: true }),
    skipBack: () => send({ type: "skip", is_forward: false }),
    skip: () => send({ type: "skip", is_forward: true }),
    reveal: () => shown?.can_reveal && send({ type: "reveal" }),
    map: () => send({ type: "toggle_map" }),
    pen: () => toggleTool("pen"),
    arrow: () => toggleTool("arrow"),
    pass: () => send({ type: "try", point: null }),
    takeBack: () => send({ type: "take_back" }),
    sweep() {
      ink.replaceChildren();
      return send({ type: "sweep" });
    },
    leave: goBack,
  };
  /** @type {(name: string, picture: Icon, label: Key) => HTMLButtonElement} */
  const tool = (name, picture, label) =>
    button(
      { className: "tool", "data-present": name, "data-repeats": "", onclick: actions[name] },
      icon(picture),
      t(label),
    );
  const tools = {
    back: tool("back", "back", "place-back"),
    forward: tool("forward", "forward", "present-forward"),
    skip: tool("skip", "end", "present-skip"),
    reveal: tool("reveal", "hint", "present-reveal"),
    map: tool("map", "map", "action-map"),
    pen: tool("pen", "pen", "present-pen"),
    arrow: tool("arrow", "correct", "present-arrow"),
    pass: tool("pass", "pass", "action-pass"),
    sweep: tool("sweep", "erase", "present-sweep"),
    leave: tool("leave", "leave", "dialog-close"),
  };

  function drawControls() {
    if (!shown) return;
    const { map, reveal, pen, arrow, sweep, skip } = tools;
    map.disabled = !shown.can_show_map;
    reveal.disabled = !shown.can_reveal;
    sweep.disabled = !shown.has_tried && !ink.childElementCount;
    skip.disabled = shown.slide + 1 === shown.slides;
    map.setAttribute("aria-pressed", String(shown.shows_map));
    reveal.setAttribute("aria-pressed", String(shown.is_revealed));
    pen.setAttribute("aria-pressed", String(ink.dataset.tool === "pen"));
    arrow.setAttribute("aria-pressed", String(ink.dataset.tool === "arrow"));
  }

  /** @param {PresentationView} next */
  function show(next) {
    if (next.slide !== shown?.slide || next.step !== shown.step) ink.replaceChildren();
    shown = next;
    setText(title, next.title);
    setText(words, next.words);
    board.set(sceneOf(next));
    drawControls();
  }

  const listening = new AbortController();
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (topDialog() || event.ctrlKey || event.metaKey || event.altKey) return;
    // The app's other shortcuts would change the game behind the presentation.
    event.stopPropagation();
    const control = CONTROL_BY_KEY[event.key.toLowerCase()];
    if (!control) return;
    event.preventDefault();
    if (!event.repeat || control === "forward" || control === "back") actions[control]();
  }
  function endIfLeft() {
    if (currentScreen() === "present" && stage.isConnected) return;
    listening.abort();
    return enqueue(() => ask({ type: "end_presentation" }));
  }
  window.addEventListener("keydown", onKey, { capture: true, signal: listening.signal });
  document.addEventListener("screenchange", endIfLeft, { signal: listening.signal });
  enqueue(() => ask({ type: "begin_presentation", of })).then(show, async (error) => {
    await goBack();
    throw error;
  });
  const panel = el(
    "div",
    "speaker",
    title,
    words,
    el("div", "present-tools", ...Object.values(tools)),
  );
  return el("div", "", el("div", "easel", stage, ink), panel);
}

/**
 * @param {PresentationView} view
 * @returns {import("../board/scene.js").Scene}
 */
function sceneOf(view) {
  const { size, stones, frame, numbers, land, slide } = view;
  return {
    size,
    stones,
    frame,
    numbers,
    subject: slide,
    theme: settings.theme,
    starPoints: view.star_points,
    columnLetters: view.column_letters,
    lastMove: view.has_tried ? null : view.last_move,
    marks: view.marks.map(([point, mark]) => ({ point, mark })),
    suggestions: view.revealed.map((point) => ({ point, text: "", tone: "best" })),
    map: { land, paint: "countries", strength: 0.6, borderWidth: 3 },
  };
}
