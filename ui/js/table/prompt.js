/**
 * Creates the card beside the board that shows a result, a question, the count or a room's code,
 * with buttons to answer.
 * @import { View } from "../../types/ipc"
 * @import { Table } from "../scene/ui-state.js"
 * @import { Answer } from "./question.js"
 */

import { acting, browse, playAgain } from "../actions.js";
import { el, filler, following, setText } from "../dom.js";
import { moodOf } from "../feedback/results.js";
import { headline } from "../feedback/status.js";
import { t } from "../i18n.js";
import { sendPlayerCommand } from "../state.js";
import { hidesLand, shownSettings } from "../visibility.js";
import { button } from "../widgets.js";
import { createSum } from "./count-table.js";
import { questionOf } from "./question.js";
import { verdict } from "./verdict.js";

const DEEDS = {
  play_again: playAgain,
  real_game: async () => (await import("../setup/new-game.js")).showChooser("computer"),
  see_map: () => sendPlayerCommand({ type: "see_map" }),
  read: () => browse({ kind: "start" }),
};

/** @param {Table} table */
export function createPrompt(table) {
  const { watch, picks } = table;
  /** @param {View} view */
  const ending = (view) => {
    const mood = moodOf(view);
    return mood && { mood, text: headline(view) };
  };
  const result = following(watch, el("div", { id: "result" }), ending, (it) => [
    verdict(it.mood, it.text),
  ]);
  const invitation = following(
    watch,
    el("p", { id: "invitation" }),
    ({ room }) => room?.invitation,
    invite,
  );
  const text = el("p", { id: "prompt-text", role: "status" });
  const [sum, buttons] = [createSum(table), el("div", "buttons")];
  /** @type {(shown: false | { answers: Answer[], hasMain: boolean }) => void} */
  const showAnswers = filler(buttons, ({ answers, hasMain }) =>
    answers.map((answer, index) => answerButton(answer, hasMain && index === 0)),
  );
  const element = el("div", { id: "prompt" }, result, text, invitation, sum, buttons);

  watch((view) => {
    const look = { hidesLand: hidesLand(), showsMap: shownSettings().mask };
    const { answers, hasMain, text: asked } = questionOf(view, look);
    setText(text, picks.term ? t(`explain-${picks.term}`) : asked);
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
function answerButton({ deed, label }, isMain) {
  const isOwn =
    deed === "play_again" || deed === "real_game" || deed === "see_map" || deed === "read";
  const does = isOwn ? { "data-do": deed, onclick: DEEDS[deed] } : acting(deed);
  return button({ className: isMain ? "primary" : "", ...does }, t(label));
}

/** @param {[string, string[]]} invitation */
function invite([code, addresses]) {
  return [
    el("b", { id: "room-code" }, `${code.slice(0, 3)} ${code.slice(3)}`),
    el(
      "small",
      { id: "room-addresses" },
      addresses.length ? addresses.join(" · ") : t("room-no_network"),
    ),
  ];
}
