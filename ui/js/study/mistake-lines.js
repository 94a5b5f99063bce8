/**
 * Replays, move by move, how a mistake is punished and then what should have been played.
 * @import { View, Why } from "../../types/ipc"
 * @import { Picks, Table } from "../scene/ui-state.js"
 */

import { acting } from "../actions.js";
import { el, following } from "../dom.js";
import { t } from "../i18n.js";
import { view } from "../state.js";
import { button } from "../widgets.js";

const LONGEST_STEP_MS = 800;
const SHORTEST_STEP_MS = 200;
/** A long variation, such as a ladder, is sped up to take about this long. */
const LINE_MS = 7000;
/** The replay pauses this long between the punishment and the better variation. */
const PAUSE_MS = 2200;

/** @type {Picks["line"][]} */
const LINES = ["punishment", "better"];

/** @param {Table} table */
export function createWhy({ watch, picks, pick }) {
  let timer = 0;

  /** @param {Why} why */
  function goOn(why) {
    const { line, frame } = picks;
    const isAtEnd = frame >= why[line].length - 1;
    if (isAtEnd && line === "better") return;
    const pace = Math.max(Math.min(LONGEST_STEP_MS, LINE_MS / why[line].length), SHORTEST_STEP_MS);
    timer = window.setTimeout(
      () => play(isAtEnd ? "better" : line, isAtEnd ? 0 : frame + 1),
      isAtEnd ? PAUSE_MS : pace,
    );
  }

  /** @type {(line: Picks["line"], frame: number) => void} */
  function play(line, frame) {
    clearTimeout(timer);
    if (!view.why) return;
    pick({ line, frame });
    goOn(view.why);
  }

  let isPlaying = false;
  watch(({ why }) => {
    if (Boolean(why) === isPlaying) return;
    isPlaying = Boolean(why);
    clearTimeout(timer);
    if (why) goOn(why);
  });

  /** @param {View} view */
  const shown = ({ why }) => why && picks.line;
  return following(watch, el("div", { id: "why", className: "card" }), shown, (line) => [
    el("p", { id: "why-text", role: "status" }, t(`line-${line}_told`)),
    el(
      "div",
      "buttons",
      ...LINES.map((it) =>
        button(
          { "data-line": it, "aria-pressed": it === line, onclick: () => play(it, 0) },
          t(`line-${it}`),
        ),
      ),
    ),
    button({ className: "primary", ...acting("hide_why") }, t("learn-done")),
  ]);
}
