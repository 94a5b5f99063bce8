/**
 * Builds the screen that shows the problems of one set or book as a grid. Any of them can be
 * opened, and built-in ones can be picked into a book.
 * @import { Collection, ProblemGrid } from "../../types/ipc"
 */

import { startExercises } from "../actions.js";
import { createRenderer, el, latestOnly } from "../dom.js";
import { subPage } from "../frame/page.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { ask } from "../ipc.js";
import { sendFileCommand, whenShown } from "../state.js";
import { button, section } from "../widgets.js";
import { describeRank } from "../words.js";
import { showAddToBookDialog } from "./add-to-book.js";

/** @type {import("../frame/screens.js").Build<{ collection: Collection, title: string }>} */
export function build(watch, { collection, title }) {
  const actions = el("div", { id: "grid-actions", className: "buttons" });
  const body = el("div", { id: "cells", className: "stack", onclick: onCellClick });
  /** @type {Set<number> | null} */
  let picked = null;

  /** @type {(grid: ProblemGrid) => void} */
  const showCells = createRenderer(body, cellSections);
  const load = latestOnly(
    () => ask({ type: "problem_grid", collection }),
    (grid) => {
      showCells(grid);
      showActions();
    },
  );

  /** @param {Event} event */
  function onCellClick({ target }) {
    const cell = target instanceof Element && target.closest("button");
    if (!cell) return;
    const index = Number(cell.dataset.index);
    if (!picked) return open(collection, index);
    if (!picked.delete(index)) picked.add(index);
    cell.setAttribute("aria-pressed", String(picked.has(index)));
    showActions();
  }

  /** @param {boolean} isPicking */
  function setPicking(isPicking) {
    picked = isPicking ? new Set() : null;
    for (const cell of body.querySelectorAll("button"))
      cell.ariaPressed = isPicking ? "false" : null;
    showActions();
  }

  async function addPicked() {
    if (collection.kind !== "set" || !picked) return;
    const indices = [...picked].sort((one, other) => one - other);
    await showAddToBookDialog(indices.length, async (book) => {
      await sendFileCommand({ type: "pick_into_book", set: collection.set, indices, ...book });
      setPicking(false);
    });
  }

  /** @type {(shown: { count: number | undefined }) => void} */
  const renderActions = createRenderer(actions, ({ count }) =>
    count === undefined
      ? [
          button(
            { id: "go-on", className: "primary", onclick: () => open(collection) },
            t("action-continue"),
          ),
          collection.kind === "set" &&
            button({ id: "pick", onclick: () => setPicking(true) }, t("grid-pick")),
        ]
      : [
          button(
            { id: "add-picked", className: "primary", disabled: !count, onclick: addPicked },
            t("grid-add", { count }),
          ),
          button({ onclick: () => setPicking(false) }, t("dialog-cancel")),
        ],
  );
  const showActions = () => renderActions({ count: picked?.size });

  whenShown(watch, load);
  return subPage(title, actions, body);
}

/**
 * Without an index, it goes on with the first problem that is still to be solved.
 * @param {Collection} collection
 * @param {number} [index]
 */
const open = (collection, index) =>
  collection.kind === "set"
    ? startExercises(collection.set, index)
    : sendFileCommand({ type: "open_book", id: collection.id, index });

/**
 * Groups the problems under their ranks, if they have any.
 * @param {ProblemGrid} grid
 */
function cellSections({ cells, next }) {
  /** @type {Map<string, HTMLElement[]>} */
  const groups = new Map();
  const states = { new: t("grid-new"), solved: t("grid-solved"), missed: t("grid-missed") };
  cells.forEach(({ state, rank }, index) => {
    const cell = button(
      {
        className: state,
        "data-index": index,
        "aria-label": `${index + 1}, ${states[state]}`,
        "aria-current": index === next || undefined,
      },
      String(index + 1),
      state !== "new" && icon(state === "solved" ? "check" : "cross"),
    );
    const heading = rank ? describeRank(rank) : "";
    groups
      .set(heading, groups.get(heading) ?? [])
      .get(heading)
      ?.push(cell);
  });
  return [...groups].map(([heading, group]) => {
    const grid = el("div", "cells", ...group);
    return heading ? section(heading, grid) : grid;
  });
}
