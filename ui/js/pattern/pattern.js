/**
 * Builds the screen that searches the player's games for a pattern of stones.
 * @import { PatternResults, Point, Size } from "../../types/ipc"
 * @import { Pattern } from "./editor.js"
 */

import { el, replaceChildrenKeepingFocus, setText } from "../dom.js";
import { subPage } from "../frame/page.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { moveLetter } from "../scene/openings.js";
import { chooseSize, sizeChoice } from "../setup/board-size.js";
import { onTasks, sendFileCommand, tasks, whenShown } from "../state.js";
import { button, field, getChoice, section, toggleInput } from "../widgets.js";
import { describeError, isSessionError } from "../words.js";
import { createPatternEditor, emptyPattern, withStone } from "./editor.js";
import { describeResults, gameRow, nextMoveRow } from "./results.js";

/** @typedef {{ size: Size, stones: string, frame?: [Point, Point] | null }} Start */

/** The pattern outlives the screen, so that Back from a game returns to the same search. */
let pattern = emptyPattern(19);
let isAnywhere = false;
/** @type {Start | undefined} */
let lastStart;

/** @type {import("../frame/screens.js").Build<Start | undefined>} */
export function build(watch, start) {
  if (start && start !== lastStart) {
    const { size, stones, frame } = (lastStart = start);
    const last = { x: size.columns - 1, y: size.rows - 1 };
    pattern = { size, stones, frame: frame ?? [{ x: 0, y: 0 }, last] };
  }
  const editor = createPatternEditor(() => pattern, change);
  const status = el("p", { id: "pattern-text", role: "status" });
  const progress = el("progress", { "aria-label": t("pattern-reading"), hidden: true });
  const stop = button({ id: "pattern-stop", hidden: true });
  const side = sizeChoice("pattern_side");
  side.addEventListener("change", () => change(emptyPattern(Number(getChoice(side)))));
  const anywhere = toggleInput({ id: "pattern-anywhere", checked: isAnywhere });
  anywhere.onchange = () => {
    isAnywhere = anywhere.checked;
    change(pattern);
  };
  const clear = button(
    { id: "pattern-clear", onclick: () => change(emptyPattern(pattern.size.columns)) },
    t("filter-clear"),
  );
  const moves = el("div", { id: "pattern-moves", className: "list" });
  const games = el("div", { id: "pattern-games", className: "list" });
  const more = button(
    { id: "pattern-more", onclick: () => search(games.children.length) },
    t("action-more"),
  );
  const lists = [section(t("pattern-next"), moves), section(t("place-games"), games)];
  let isSearching = false;
  /** This counts the changes, so that the answer to an earlier pattern is dropped. */
  let version = 0;

  /** @param {Pattern} next */
  function change(next) {
    pattern = next;
    version++;
    chooseSize(side, pattern.size);
    // Another size would wipe the stones out.
    side.hidden = /[XO]/.test(pattern.stones);
    clear.hidden = !side.hidden;
    editor.draw([]);
    return search(0);
  }

  /**
   * Only one search runs at a time, since a drag changes the pattern faster than it is answered.
   * @param {number} skip
   * @returns {Promise<void>}
   */
  async function search(skip) {
    if (isSearching || !tasks.index?.is_complete) return;
    const { size, stones, frame } = pattern;
    const rows = stones.match(new RegExp(`.{${size.columns}}`, "g")) ?? [];
    const asked = version;
    isSearching = true;
    try {
      const results = await ask({
        type: "search_pattern",
        query: { rows, frame, reach: isAnywhere ? "anywhere" : "in_place", skip },
      });
      if (asked === version) showResults(results, skip);
    } catch (error) {
      if (!isSessionError(error) || error.code !== "empty_pattern") throw error;
      showNothing(describeError(error));
    } finally {
      isSearching = false;
      if (asked !== version) await search(0);
    }
  }

  /** @param {string} text */
  function showNothing(text) {
    setText(status, text);
    for (const part of [...lists, more]) part.hidden = true;
  }

  /** @type {(results: PatternResults, skip: number) => void} */
  function showResults(results, skip) {
    setText(status, describeResults(results, pattern.size));
    editor.draw(
      results.moves.map(({ point }, index) => ({ point, text: moveLetter(index), tone: "best" })),
    );
    const moveRows = results.moves.map((next, index) =>
      nextMoveRow(next, index, () =>
        change(withStone(pattern, next.point, next.by.black >= next.by.white ? "black" : "white")),
      ),
    );
    replaceChildrenKeepingFocus(moves, ...moveRows);
    if (!skip) games.replaceChildren();
    games.append(...results.games.map(gameRow));
    lists[0].hidden = !moveRows.length;
    lists[1].hidden = !results.found;
    more.hidden = !results.games.length || games.children.length >= results.found;
  }

  const readGames = () => sendFileCommand({ type: "index_games" });
  showNothing("");
  onTasks("pattern search", (now, before) => {
    if (!status.isConnected) return;
    if (before.import?.is_running && !now.import?.is_running) return readGames();
    const { index } = now;
    if (!index || JSON.stringify(index) === JSON.stringify(before.index)) return;
    // A small library is read at once, and its progress would only flicker.
    progress.hidden = !index.is_running || !index.progress;
    progress.value = index.progress;
    stop.hidden = index.is_running ? progress.hidden : index.is_complete;
    setText(stop, t(index.is_running ? "batch-stop" : "action-continue"));
    stop.onclick = index.is_running
      ? () => sendFileCommand({ type: "dismiss_task", kind: "index" })
      : readGames;
    if (index.is_complete) return change(pattern);
    showNothing(t(index.is_running ? "pattern-reading" : "pattern-stopped"));
  });
  whenShown(watch, () => {
    editor.draw();
    return readGames();
  });
  const options = el("div", "buttons", field(t("pattern-anywhere"), anywhere), clear);
  const panel = el(
    "div",
    "stack",
    editor.tools,
    status,
    progress,
    stop,
    side,
    options,
    ...lists,
    more,
  );
  return subPage(t("pattern-title"), el("div", "beside", editor.stage, panel));
}
