/**
 * What buttons and keys do.
 * @import { Action, Settings } from "../types/ipc"
 */

import { confirm } from "./dialogs/confirm.js";
import { showDetails } from "./dialogs/details.js";
import { showDiagram } from "./dialogs/diagram.js";
import { showGames } from "./dialogs/games.js";
import { showJoin } from "./dialogs/join.js";
import { openDialog } from "./dialogs/modal.js";
import { chooseGame } from "./dialogs/new-game.js";
import { showSheet } from "./dialogs/sheet.js";
import { showText } from "./dialogs/text.js";
import { one } from "./dom.js";
import { exportFile, openRecord } from "./files.js";
import { confirmsMoves } from "./game-board/input.js";
import { resetView } from "./game-board/mount.js";
import { t } from "./i18n.js";
import { showLearn } from "./learn/menu.js";
import { choicesOf, seatsFor } from "./seats.js";
import { describeBoard } from "./speech.js";
import * as state from "./state.js";
import { colorName } from "./words.js";

/** @typedef {{ [K in keyof Settings]: Settings[K] extends boolean | null ? K : never }[keyof Settings]} Switch */

/** @type {import("./seats.js").Opponent | undefined} */
let lastComputer;

/**
 * Does the first of the actions that is allowed now, if any is.
 * @param {Action[]} choices
 */
export async function perform(...choices) {
  const action = choices.find((choice) => state.view.allowed.includes(choice));
  if (action === "resign") {
    const question = t("confirm.resign", { color: colorName(state.view.acting_person) });
    if (!(await confirm(question, t("action.resign")))) return;
  }
  if (action === "give_up_seat") {
    if (!(await confirm(t("confirm.give_up_seat"), t("action.give_up_seat")))) return;
  }
  if (action) await state.send({ type: "act", action });
}

/** @param {Switch} name */
export function isOn(name) {
  return name === "confirm_moves" ? confirmsMoves() : state.shownSettings()[name];
}

/**
 * Asking for something that a mode overrides leaves that mode.
 * @param {Switch} name
 */
export function toggle(name) {
  const overriding = Object.entries(state.MODES).filter(([, shown]) => name in shown);
  const left = Object.fromEntries(overriding.map(([mode]) => [mode, false]));
  return state.changeSettings({ [name]: !isOn(name), ...left });
}

export const actions = {
  chooseGame,
  resetView,
  togglePanel: () => toggle("panel"),
  toggleCount: () => perform("show_count", "hide_count"),
  openDemo: () => state.send({ type: "open_demo" }),
  playAgain: () => state.send({ type: "new_game", setup: state.view.setup }),
  showKeys: () => openDialog(one("#keys", HTMLDialogElement)),
  showGames: () => showGames("games"),
  showCollection: () => showGames("collection"),
  showDetails,
  showDiagram,
  showSheet,
  showText,
  describeBoard,
  showJoin,
  showLearn,
  openRecord: () => openRecord(false),
  exportRecord: () => exportFile({ kind: "game" }),
  exportLog: () => exportFile({ kind: "log" }),

  async restart() {
    if (await confirm(t("confirm.restart"), t("action.restart"))) await actions.playAgain();
  },

  /** The computer takes the side that is not to move, or gives its seat back. */
  switchOpponent() {
    const { opponent } = choicesOf(state.view.setup.seats);
    if (opponent !== "person") lastComputer = opponent;
    const computer = lastComputer ?? state.levels[0].level;
    const seats = seatsFor(opponent === "person" ? computer : "person", state.view.to_move);
    return state.send({ type: "set_seats", seats });
  },

  async resetSettings() {
    const isSure = await confirm(t("confirm.reset_settings"), t("action.reset_settings"));
    if (isSure) await state.resetSettings();
  },
};
