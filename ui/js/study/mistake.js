/**
 * Creates the card that explains the reviewed mistake on the board.
 * @import { MistakeView, View } from "../../types/ipc"
 * @import { Watch } from "../state.js"
 */

import { actionProps, mistakesOf, perform } from "../actions.js";
import { showMenu } from "../dialog.js";
import { bindToView, el } from "../dom.js";
import { t } from "../i18n.js";
import { learningMenuItems } from "../learn/mistake-links.js";
import { button, iconButton, stoneIcon } from "../widgets.js";

/** @param {MistakeView} mistake */
export const mistakeTitle = ({ diagnosis }) => t(`mistake-${diagnosis?.theme ?? "land"}`);

/** @param {Watch} watch */
export function createMistakeCard(watch) {
  /** @param {View} view */
  const shown = (view) =>
    !view.studying?.why && mistakesOf(view).find((mistake) => mistake.node === view.node);
  return bindToView(watch, el("div", { id: "mistake", className: "card" }), shown, (mistake) => [
    el(
      "header",
      "",
      stoneIcon(mistake.color),
      el("b", "", t("status-move", mistake)),
      el(
        "span",
        { className: "loss", role: "img", "aria-label": mistake.sentences.loss },
        t("review-points", { points: Math.round(mistake.loss) }),
      ),
    ),
    el(
      "p",
      { id: "mistake-text", role: "status" },
      `${mistake.sentences.why} ${mistake.sentences.better}`,
    ),
    el(
      "div",
      "buttons",
      button({ className: "primary", ...actionProps("find_better") }, t("review-try_again")),
      button(actionProps("show_why"), t("review-show_why")),
      iconButton("learn", t("review-learn"), {
        "data-do": "learnMistake",
        onclick: () => showMistakeMenu(mistake),
      }),
    ),
  ]);
}

/** @param {MistakeView} mistake */
async function showMistakeMenu(mistake) {
  const { diagnosis, is_kept } = mistake;
  await showMenu(mistakeTitle(mistake), diagnosis ? await learningMenuItems(diagnosis.theme) : [], [
    !is_kept && {
      icon: "plus",
      label: t("review-keep"),
      run: () => perform("keep_mistake"),
      "data-action": "keep_mistake",
    },
    {
      icon: "run",
      label: t("review-play_on"),
      run: () => perform("try_again"),
      "data-action": "try_again",
    },
  ]);
}
