/**
 * What both buttons and keys do.
 * @import { Action, Course, Series, View } from "../types/ipc"
 */

import { confirm } from "./dialog.js";
import { t } from "./i18n.js";
import * as ipc from "./ipc.js";
import { send, sendPlayerCommand, view } from "./state.js";
import { COLORS, colorName, otherColor, ownColor } from "./words.js";

/**
 * Does the first of the actions that is allowed now, if any is.
 * @param {Action[]} choices
 */
export async function perform(...choices) {
  const action = choices.find((choice) => view.allowed.includes(choice));
  if (action === "resign" || action === "give_up_seat") {
    const question = t(`confirm-${action}`, { color: colorName(view.acting_person) });
    if (!(await confirm(question, t(`action-${action}`)))) return;
  }
  if (action) await send({ type: "act", action });
  // A review that was made earlier is there at once.
  if (action === "review" && view.review_progress === null) await showWorstMistake();
}

/**
 * Those of the review, as far as it has come.
 * @param {View} view
 */
export const mistakesOf = ({ review_progress, first_mistake, mistakes }) =>
  (review_progress === null ? mistakes : first_mistake && [first_mistake]) ?? [];

/** @param {1 | -1} way */
export async function stepToMistake(way) {
  const ahead = mistakesOf(view).filter(({ number }) => way * (number - view.move_number) > 0);
  const next = ahead.at(way > 0 ? 0 : -1);
  if (next) await browse({ kind: "node", id: next.node });
}

/** The user's own, if that can be told. */
export async function showWorstMistake() {
  const all = mistakesOf(view);
  const own = all.filter(({ color }) => view.players[color].seat.kind === "person");
  const [worst] = [...(own.length ? own : all)].sort((one, other) => other.loss - one.loss);
  if (worst) await browse({ kind: "node", id: worst.node });
}

/**
 * The properties of a button that does an action.
 * @param {Action} action
 */
export const acting = (action) => ({ "data-action": action, onclick: () => perform(action) });

/** A game between two of the device's players is theirs again, which their names tell. */
export async function playAgain() {
  const { setup, details, player } = view;
  const color = COLORS.find((side) => player.name && details[side] === player.name);
  const { players } = color && !ownColor(view) && !view.room ? await ipc.roster() : { players: [] };
  const partner =
    color &&
    players.find(({ id, name }) => id !== player.id && name === details[otherColor(color)]);
  if (partner) await sendPlayerCommand({ type: "play_with", id: partner.id, setup, color });
  else await send({ type: "new_game", setup });
}

export async function restart() {
  if (await confirm(t("confirm-restart"), t("action-restart"))) await playAgain();
}

/** @type {(course: Course, index: number) => Promise<void>} */
export const practise = (course, index) => send({ type: "practise", course, index });

/** @param {Series} series */
export const learn = (series) => send({ type: "learn", series });

/** @param {import("../types/ipc").Place} to */
export const browse = (to) => send({ type: "browse", to });
