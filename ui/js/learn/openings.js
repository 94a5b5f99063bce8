/**
 * Builds the Openings screen, which leads to the book and lists the drills.
 * @import { DrillRow } from "../../types/ipc"
 */

import { startExercises } from "../actions.js";
import { createRenderer, el, latestOnly } from "../dom.js";
import { subPage } from "../frame/page.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { ask } from "../ipc.js";
import { send } from "../state.js";
import { thumbnail } from "../thumbnail.js";
import { button, iconButton, iconRow, section, titleBlock } from "../widgets.js";

const SET = /** @type {const} */ ({ kind: "openings" });

/** @type {import("../frame/screens.js").Build} */
export function build(watch) {
  const explore = [19, 9].map((side) =>
    iconRow(
      { "data-explore": side, onclick: () => send({ type: "explore", side }) },
      "search",
      t("book-explore", { size: `${side}×${side}` }),
      t(side > 9 ? "book-explore_help" : "book-explore_small_help"),
    ),
  );
  const drills = el("div", { id: "drills", className: "stack" });
  /** @type {(rows: DrillRow[]) => void} */
  const show = createRenderer(drills, (rows) => {
    const done = rows.filter(({ state }) => state === "solved").length;
    const goOn = button(
      { id: "go-on", className: "primary", onclick: () => startExercises(SET) },
      t(done ? "action-continue" : "drill-start"),
    );
    const title = `${t("drill-title")} · ${t("learn-solved", { done, total: rows.length })}`;
    return [goOn, section(title, el("div", "list", ...rows.map(row)))];
  });
  watch(latestOnly(() => ask({ type: "drills" }), show));
  return subPage(t("learn-openings"), el("div", "list", ...explore), drills);
}

/** @type {(drill: DrillRow, index: number) => HTMLElement} */
function row({ sequence, is_kept, state, names, ...board }, index) {
  const [first, second, ...rest] = names.map((name) => t(`move_name-${name}`));
  const title = [first, second].filter(Boolean).join(" · ") || t("drill-title");
  const notes = [
    is_kept && t("drill-kept"),
    rest.length > 0 && `… ${rest.at(-1)}`,
    state !== "new" && t(`grid-${state}`),
  ];
  const open = button(
    { className: "item", onclick: () => startExercises(SET, index) },
    thumbnail(board),
    titleBlock(`${index + 1}. ${title}`, notes.filter(Boolean).join(" · ")),
    state === "solved" && el("span", "done", icon("check")),
  );
  const drop = () => send({ type: "drop_opening", sequence });
  return el(
    "div",
    "book",
    open,
    is_kept &&
      iconButton("cross", `${t("players-remove")}: ${title}`, {
        "data-do": "dropOpening",
        onclick: drop,
      }),
  );
}
