/**
 * Creates the welcome for a new player: a short introduction, and the question about their
 * experience.
 * @import { Experience } from "../../types/ipc"
 */

import { startExercises } from "../actions.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { seatsFor } from "../seats.js";
import { experienceChoice } from "../setup/experience.js";
import { device, send, view } from "../state.js";
import { section } from "../widgets.js";

export function createWelcome() {
  const words = el("div", "", el("h2", "", t("app-welcome")), el("p", "", t("app-intro")));
  return {
    picture: el(
      "div",
      { id: "welcome" },
      el("img", { src: "js/play/welcome.svg", alt: "" }),
      words,
    ),
    question: section(t("setup-experience"), experienceChoice(startFirstLessonOrGame, true)),
  };
}

/** @param {Experience} experience */
function startFirstLessonOrGame({ kind }) {
  if (kind === "new") return startExercises({ kind: "lesson", index: 0 });
  const opponent = { seats: seatsFor(device.ladder[0].level, "black"), matches_level: true };
  return send({ type: "new_game", setup: { ...view.next_setup, ...opponent } });
}
