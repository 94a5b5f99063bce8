/**
 * Creates the panel beside a record's board, with its Record, Review, Analyse and Edit tabs.
 * @import { Picks, Table } from "../scene/ui-state.js"
 */

import { acting, perform } from "../actions.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { button, choose, chosen, segments } from "../widgets.js";
import { createAnalysis } from "./analysis.js";
import { createEditor } from "./editor.js";
import { createReading } from "./record-tab.js";
import { createReview } from "./review.js";
import { createSlider } from "./slider.js";
import { createTree } from "./tree.js";

/** @type {Picks["tab"][]} */
const TABS = ["record", "review", "analyse", "edit"];

/** @param {Table} table */
export function createStudy(table) {
  const { watch, picks, pick } = table;
  const tabs = segments(
    "tab",
    t("study-tabs"),
    TABS.map((tab) => [tab, t(`tab-${tab}`)]),
  );
  tabs.addEventListener("change", () => {
    pick({ tab: /** @type {Picks["tab"]} */ (chosen(tabs)), held: null });
    return perform("hide_why");
  });
  const [reading, review, analysis, editor] = [
    createReading(table),
    createReview(table),
    createAnalysis(table),
    createEditor(table),
  ];
  const [slider, tree] = [createSlider(watch), createTree(watch)];
  const exits = el(
    "div",
    "buttons",
    button(acting("return_to_game"), t("action-return_to_game")),
    button(acting("play_from_here"), t("action-play_from_here")),
  );
  const words = el("div", "stack", reading.words, review.card, analysis.card, editor.tools);
  const extras = el(
    "div",
    { id: "study", className: "stack" },
    review.list,
    editor.edits,
    slider,
    reading.buttons,
    tree,
    analysis.means,
    exits,
  );
  const owned = {
    record: [reading.words, reading.buttons, slider, exits],
    review: [review.card, review.list],
    analyse: [analysis.card, analysis.means],
    edit: [editor.tools, editor.edits],
  };

  watch(({ phase }) => {
    tabs.hidden = words.hidden = extras.hidden = phase !== "studying";
    choose(tabs, picks.tab);
    for (const tab of TABS) owned[tab].forEach((it) => (it.hidden = tab !== picks.tab));
    tree.hidden = picks.tab === "review" || (picks.tab === "record" && Boolean(picks.guess));
  });
  return { tabs, words, extras };
}
