/**
 * Creates the Record tab: the author's comments on the current move, and the variations that follow
 * it.
 * @import { View } from "../../types/ipc"
 * @import { UiState, BoardContext } from "../scene/ui-state.js"
 */

import { browse } from "../actions.js";
import { createRenderer, el } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { vertex } from "../points.js";
import { letteredBranches } from "../scene/record-markup.js";
import { button } from "../widgets.js";
import { colorName, describeOutcome } from "../words.js";
import { createCommentEditor } from "./comment.js";
import { INITIAL_GUESS_SCORE, describeGuess } from "./guess.js";

/** @param {BoardContext} context */
export function createRecordTab({ watch, uiState, setUiState }) {
  const text = el("div", { id: "reading", tabIndex: 0, role: "status" });
  /** @type {(shown: ReturnType<typeof recordTabTexts> | false) => void} */
  const show = createRenderer(text, ({ question, title, notes, paragraphs, branches }) => {
    text.scrollTop = 0;
    const branchButtons = branches.map(({ node: id, label }) =>
      button({ onclick: () => browse({ kind: "node", id }) }, label),
    );
    text.classList.toggle(
      "lettered",
      branches.every((branch) => branch.isOnBoard),
    );
    return [
      question && el("p", { id: "guess" }, question),
      (title || notes) && el("p", "", el("b", "", title), " ", el("small", "", notes)),
      ...paragraphs.map((paragraph) => el("p", "prose", paragraph)),
      branchButtons.length > 0 &&
        el("div", { id: "branches", className: "buttons" }, ...branchButtons),
    ];
  });
  const area = createCommentEditor(watch);

  function toggleCommentEditor() {
    setUiState({ isWriting: !uiState.isWriting, guess: null });
    if (uiState.isWriting) area.focus();
  }
  const guess = button(
    {
      "data-do": "guess",
      onclick: () =>
        setUiState({ guess: uiState.guess ? null : INITIAL_GUESS_SCORE, isWriting: false }),
    },
    icon("hint"),
    t("guess-start"),
  );
  const write = button(
    { "data-do": "write", onclick: toggleCommentEditor },
    icon("pen"),
    t("study-comment"),
  );

  watch((view) => {
    const words = recordTabTexts(view, uiState);
    // In a commented game the box stays visible at a fixed height, so that the board does not
    // resize at every move.
    const isCommented = view.annotations.comments > 0;
    text.classList.toggle("steady", isCommented);
    show(
      !uiState.isWriting &&
        (isCommented || Object.values(words).some((part) => part.length)) &&
        words,
    );
    area.hidden = !uiState.isWriting;
    guess.setAttribute("aria-pressed", String(Boolean(uiState.guess)));
    write.setAttribute("aria-pressed", String(uiState.isWriting));
  });
  return { words: el("div", "stack", text, area), buttons: el("div", "buttons", guess, write) };
}

/**
 * @param {View} view
 * @param {UiState} uiState
 */
function recordTabTexts(view, { guess }) {
  const { markup, game_comment, agreed } = view.annotations;
  const notes = markup.annotations.map((annotation) => t(`annotation-${annotation}`));
  if (markup.value !== null) {
    const color = colorName(markup.value < 0 ? "white" : "black");
    const points = Math.abs(markup.value);
    notes.push(points ? t("reading-value", { color, points }) : t("annotation-even"));
  }
  const counted = agreed && t("reading-agreed", { outcome: describeOutcome(agreed.outcome) });
  const branches = letteredBranches(view).map(({ node, letter, name, point }, index) => {
    const place =
      index === 0 && view.is_on_main_line ? t("reading-game") : point && vertex(view, point);
    return {
      node,
      isOnBoard: Boolean(point),
      label: [letter, name || place].filter(Boolean).join(" · "),
    };
  });
  return {
    question: guess ? describeGuess(view, guess) : "",
    title: markup.name,
    notes: notes.join(" · "),
    paragraphs: [game_comment, view.comment, counted ?? ""]
      .map((paragraph) => paragraph.trim())
      .filter(Boolean),
    branches: guess ? [] : branches,
  };
}
