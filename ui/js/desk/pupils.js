/**
 * Describes pupils, and lets the teacher add, choose and rank them.
 * @import { PupilCard, Rank } from "../../types/ipc"
 */

import { cancelButton, showDialog, submitButton } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { askDesk } from "../ipc.js";
import { field, select, toggleInput } from "../widgets.js";
import { describeDay, describeRank, nameOf } from "../words.js";

/** @type {Rank[]} These run from 30 kyu to 9 dan. */
const RANKS = Array.from({ length: 39 }, (_, step) =>
  step < 30 ? { grade: "kyu", number: 30 - step } : { grade: "dan", number: step - 29 },
);

/** @param {PupilCard} pupil */
export function describePupil({ rank, last_active, themes }) {
  const activity = last_active
    ? t("desk-active_on", { day: describeDay(last_active) })
    : t("desk-never_active");
  const costliest = themes.map(({ theme }) => t(`mistake-${theme}`));
  return [
    [rank && describeRank(rank), activity].filter(Boolean).join(" · "),
    costliest.join(" · "),
  ];
}

/** @type {(id: string, rank: Rank | null) => { element: HTMLElement, read: () => Rank }} */
export function createRankChoice(id, rank) {
  const element = select(
    { id, value: describeRank(rank ?? RANKS[0]) },
    RANKS.map(describeRank).map((name) => [name, name]),
  );
  return { element, read: () => RANKS[Math.max(element.selectedIndex, 0)] };
}

/**
 * Creates a list of switches, one for each pupil, of which all are on at first.
 * @param {PupilCard[]} pupils
 */
export function createPupilChoice(pupils) {
  const switches = pupils.map(({ id }) => toggleInput({ value: id, checked: true }));
  const everyone = toggleInput({ id: "everyone", checked: true });
  const element = el(
    "div",
    { id: "chosen-pupils", className: "list fields" },
    pupils.length > 1 && field(t("desk-everyone"), everyone),
    ...pupils.map((pupil, index) => field(nameOf(pupil), switches[index])),
  );
  element.onchange = ({ target }) => {
    if (target === everyone) switches.forEach((input) => (input.checked = everyone.checked));
    everyone.checked = switches.every((input) => input.checked);
  };
  return { element, read: () => switches.flatMap((input) => (input.checked ? input.value : [])) };
}

export function showAddPupilsDialog() {
  const names = el("textarea", { id: "pupil-names", rows: 6, required: true, autofocus: true });
  return showDialog("add-pupils", t("desk-add_pupils"), ({ close }) => ({
    body: [el("label", "stack", t("desk-names"), names)],
    buttons: [cancelButton(close), submitButton(t("homework-add"), "save-pupils")],
    submit: () => askDesk({ type: "add_pupils", names: names.value.split("\n") }),
  }));
}

/** @param {PupilCard} pupil */
export function showRankDialog(pupil) {
  const rank = createRankChoice("club-rank", pupil.rank);
  return showDialog("set-rank", nameOf(pupil), ({ close }) => ({
    body: [field(t("desk-rank"), rank.element), el("small", "", t("desk-rank_help"))],
    buttons: [cancelButton(close), submitButton(t("dialog-save"), "save-rank")],
    submit: () => askDesk({ type: "set_rank", pupil: pupil.id, rank: rank.read() }),
  }));
}
