/**
 * Creates the Record tab: the author's comments on the current move, and the variations that follow
 * it.
 * @import { View } from "../../types/ipc"
 * @import { Picks, Table } from "../scene/ui-state.js"
 */

import { browse } from "../actions.js";
import { el, filler } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { vertex } from "../points.js";
import { letteredBranches } from "../scene/record-markup.js";
import { button } from "../widgets.js";
import { colorName, describeOutcome } from "../words.js";
import { createComment } from "./comment.js";
import { FIRST_GUESS, describeGuess } from "./guess.js";

/** @param {Table} table */
export function createReading({ watch, picks, pick }) {
  const text = el("div", { id: "reading", tabIndex: 0, role: "status" });
  /** @type {(shown: ReturnType<typeof wordsOf> | false) => void} */
  const show = filler(text, ({ question, title, notes, paragraphs, branches }) => {
    text.scrollTop = 0;
    const ways = branches.map(({ node: id, label }) =>
      button({ onclick: () => browse({ kind: "node", id }) }, label),
    );
    text.classList.toggle(
      "lettered",
      branches.every((it) => it.isOnBoard),
    );
    return [
      question && el("p", { id: "guess" }, question),
      (title || notes) && el("p", "", el("b", "", title), " ", el("small", "", notes)),
      ...paragraphs.map((it) => el("p", "prose", it)),
      ways.length > 0 && el("div", { id: "branches", className: "buttons" }, ...ways),
    ];
  });
  const area = createComment(watch);

  function toggleWriting() {
    pick({ isWriting: !picks.isWriting, guess: null });
    if (picks.isWriting) area.focus();
  }
  const guess = button(
    {
      "data-do": "guess",
      onclick: () => pick({ guess: picks.guess ? null : FIRST_GUESS, isWriting: false }),
    },
    icon("hint"),
    t("guess-start"),
  );
  const write = button(
    { "data-do": "write", onclick: toggleWriting },
    icon("pen"),
    t("study-comment"),
  );

  watch((view) => {
    const words = wordsOf(view, picks);
    // In a commented game the box stays visible at a fixed height, so that the board does not
    // resize at every move.
    const isCommented = view.reading.comments > 0;
    text.classList.toggle("steady", isCommented);
    show(
      !picks.isWriting && (isCommented || Object.values(words).some((it) => it.length)) && words,
    );
    area.hidden = !picks.isWriting;
    guess.setAttribute("aria-pressed", String(Boolean(picks.guess)));
    write.setAttribute("aria-pressed", String(picks.isWriting));
  });
  return { words: el("div", "stack", text, area), buttons: el("div", "buttons", guess, write) };
}

/**
 * @param {View} view
 * @param {Picks} picks
 */
function wordsOf(view, { guess }) {
  const { markup, game_comment, agreed } = view.reading;
  const notes = markup.annotations.map((it) => t(`annotation-${it}`));
  if (markup.value !== null) {
    const [color, points] = [
      colorName(markup.value < 0 ? "white" : "black"),
      Math.abs(markup.value),
    ];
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
    paragraphs: [game_comment, view.comment, counted ?? ""].map((it) => it.trim()).filter(Boolean),
    branches: guess ? [] : branches,
  };
}
