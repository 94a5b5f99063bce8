/**
 * Creates the card beside the board that shows a result, a question, the count or a room's code,
 * with buttons to answer.
 * @import { Invitation, View } from "../../types/ipc"
 * @import { BoardContext } from "../scene/ui-state.js"
 * @import { Answer } from "./question.js"
 */

import { actionProps, browse, playAgain, startExercises } from "../actions.js";
import { bindToView, createRenderer, el, setText } from "../dom.js";
import { gameResultKind } from "../feedback/results.js";
import { statusLine } from "../feedback/status.js";
import { showMainScreen } from "../frame/screens.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { sendPlayerCommand } from "../state.js";
import { effectiveSettings } from "../visibility.js";
import { button } from "../widgets.js";
import { createCountTable } from "./count-table.js";
import { questionOf } from "./question.js";
import { resultBanner } from "./result-banner.js";

const FRONT_END_ANSWER_HANDLERS = {
  play_again: playAgain,
  real_game: async () => (await import("../setup/new-game.js")).showNewGameDialog("computer"),
  see_map: () => sendPlayerCommand({ type: "see_map" }),
  go_on: goOnWithCourse,
  show_photo: async () => (await import("./menus.js")).showLandOnPhoto(),
  read: () => browse({ kind: "start" }),
};

/** @param {BoardContext} context */
export function createPromptCard(context) {
  const { watch, uiState } = context;
  /** @param {View} view */
  const ending = (view) => {
    const result = gameResultKind(view);
    return result && { result, text: statusLine(view) };
  };
  const result = bindToView(watch, el("div", { id: "result" }), ending, (ended) => [
    resultBanner(ended.result, ended.text),
  ]);
  const invitation = bindToView(
    watch,
    el("p", { id: "invitation" }),
    ({ room }) => room?.invitation,
    invitationLines,
  );
  const text = el("p", { id: "prompt-text", role: "status" });
  const sum = createCountTable(context);
  const buttons = el("div", "buttons");
  /** @type {(shown: false | { answers: Answer[], hasMain: boolean }) => void} */
  const showAnswers = createRenderer(buttons, ({ answers, hasMain }) =>
    answers.map((answer, index) => answerButton(answer, hasMain && index === 0)),
  );
  const element = el("div", { id: "prompt" }, result, text, invitation, sum, buttons);

  watch((view) => {
    const { answers, hasMain, text: asked } = questionOf(view, effectiveSettings().mask);
    setText(text, uiState.term ? t(`explain-${uiState.term}`) : asked);
    showAnswers(answers.length > 0 && { answers, hasMain });
    element.hidden = !asked && sum.hidden && result.hidden;
    element.classList.toggle("card", sum.hidden && result.hidden);
  });
  return element;
}

/**
 * @param {Answer} answer
 * @param {boolean} isMain
 */
function answerButton({ action, label }, isMain) {
  const properties = isFrontEndAnswer(action)
    ? { "data-do": action, onclick: FRONT_END_ANSWER_HANDLERS[action] }
    : actionProps(action);
  return button({ className: isMain ? "primary" : "", ...properties }, t(label));
}

/** @type {(action: string) => action is keyof typeof FRONT_END_ANSWER_HANDLERS} */
const isFrontEndAnswer = (action) => action in FRONT_END_ANSWER_HANDLERS;

async function goOnWithCourse() {
  const { next } = await ask({ type: "syllabus" });
  await (next ? startExercises(next) : showMainScreen("learn"));
}

/** @param {Invitation} invitation */
function invitationLines({ code, addresses }) {
  return [
    el("b", { id: "room-code" }, `${code.slice(0, 3)} ${code.slice(3)}`),
    el(
      "small",
      { id: "room-addresses" },
      addresses.length ? addresses.join(" · ") : t("room-no_network"),
    ),
  ];
}
