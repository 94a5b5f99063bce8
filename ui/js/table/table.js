/**
 * Builds the screen with the large board, which shows a game, a record or an exercise.
 * @import { Build } from "../frame/screens.js"
 */

import { el } from "../dom.js";
import { headline } from "../feedback/status.js";
import { backButton } from "../frame/page.js";
import { loadStyle } from "../frame/style.js";
import { t } from "../i18n.js";
import { tell } from "../notices.js";
import { createPicks } from "../scene/ui-state.js";
import { settings } from "../state.js";
import { createBar } from "./controls.js";
import { createChange, createLedger, createStanding } from "./estimate.js";
import { createOnward } from "./exercise-buttons.js";
import { createExercise, createExerciseTitle } from "./exercise.js";
import { createGraph } from "./graph.js";
import { createHints } from "./hints.js";
import { createLargeBoard } from "./large-board.js";
import { createPlayers } from "./players.js";
import { createPrompt } from "./prompt.js";
import { remark } from "./question.js";
import { createRemark } from "./teacher-remark.js";

/** @type {Build} */
export function build(watchScreen) {
  const table = createPicks(watchScreen);
  const { watch } = table;
  const [standing, prompt, hints] = [
    createStanding(watch),
    createPrompt(table),
    createHints(table),
  ];
  const graph = createGraph(watch);
  // The board shrinks to make room for these essential parts. The extras scroll beneath them.
  const words = el(
    "div",
    { id: "words" },
    standing,
    createExercise(watch),
    prompt,
    createOnward(watch),
    hints,
    createRemark(watch),
  );
  const extras = el("div", { id: "extras" }, graph, createChange(watch), createLedger(watch));
  const title = el("h1", "unseen");
  const element = el(
    "div",
    "",
    title,
    el("header", "", backButton(), createPlayers(watch), createExerciseTitle(watch)),
    createLargeBoard(table),
    el("section", { id: "story", tabIndex: 0, "aria-label": t("status-label") }, words, extras),
    createBar(table),
  );

  // The study and recording panels are loaded on first use, so that a game starts without them.
  let hasStudy = false;
  watch(async ({ phase }) => {
    if (hasStudy || phase !== "studying") return;
    hasStudy = true;
    const [{ createStudy }] = await Promise.all([import("../study/study.js"), loadStyle("study")]);
    const study = createStudy(table);
    words.prepend(study.tabs);
    words.append(study.words);
    graph.after(study.extras);
    table.pick({});
  });

  let hasRecording = false;
  watch(async ({ recording }) => {
    if (hasRecording || !recording) return;
    hasRecording = true;
    const loading = /** @type {const} */ ([
      import("../recording/panel.js"),
      loadStyle("recording"),
    ]);
    const [{ createRecording }] = await Promise.all(loading);
    words.append(createRecording(table));
    table.pick({});
  });

  watch((view, previous) => {
    const news = remark(view, previous);
    if (news) tell(news);
    title.textContent = headline(view);
    Object.assign(element.dataset, {
      phase: view.phase,
      tab: table.picks.tab,
      revision: view.revision,
    });
    // A panel that the user has hidden reappears while it has a question or a hint to show.
    const isQuiet = view.phase === "playing" && !view.recording && prompt.hidden && hints.hidden;
    element.classList.toggle("without-panel", !settings.panel && isQuiet);

    const hasLeftPlay = view.game_number === previous.game_number && previous.phase !== "studying";
    if (view.phase !== previous.phase || view.game_number !== previous.game_number) {
      element.toggleAttribute(
        "data-detour",
        view.phase === "studying" && hasLeftPlay && !view.opened && !previous.recorded_outcome,
      );
    }
  });
  return element;
}
