/**
 * Defines the user's actions that both buttons and keyboard shortcuts trigger.
 * @import { Action, ExerciseSet, View } from "../types/ipc"
 */

import { confirm } from "./dialog.js";
import { t } from "./i18n.js";
import { isReviewing, send, sendPlayerCommand, view } from "./state.js";
import { colorName } from "./words.js";

/**
 * Performs the first of the given actions that Rust allows now, or nothing if none is allowed.
 * @param {Action[]} choices
 */
export async function perform(...choices) {
  const action = choices.find((choice) => view.allowed.includes(choice));
  if (action === "resign" || action === "give_up_seat") {
    const question = t(`confirm-${action}`, { color: colorName(view.acting_person) });
    if (!(await confirm(question, t(`action-${action}`)))) return;
  }
  if (action === "erase_mistake" && !(await confirm(t("confirm-erase_mistake"), t("action-erase"))))
    return;
  if (action) await send({ type: "act", action });
  // If the game was reviewed before, the result is ready at once and can be shown.
  if (action === "review" && !isReviewing(view)) await showWorstMistake();
}

/**
 * Returns the mistakes that the game's review has found so far, once it is known whom it is for.
 * @param {View} view
 */
export function mistakesOf(view) {
  const { first_mistake, mistakes, pupil } = view.studying ?? {};
  if (!pupil) return [];
  return (isReviewing(view) ? first_mistake && [first_mistake] : mistakes) ?? [];
}

/** @param {1 | -1} direction 1 goes to the next mistake, and -1 to the previous one. */
export async function stepToMistake(direction) {
  const ahead = mistakesOf(view).filter(
    ({ number }) => direction * (number - view.move_number) > 0,
  );
  const next = ahead.at(direction > 0 ? 0 : -1);
  if (next) await browse({ kind: "node", id: next.node });
}

/** Goes to the pupil's costliest mistake, or to the game's turning point if they made none. */
export async function showWorstMistake() {
  const all = mistakesOf(view);
  const own = all.filter(({ color }) => color === view.studying?.pupil);
  const [worst] = [...(own.length ? own : all)].sort((one, other) => other.loss - one.loss);
  if (worst) await browse({ kind: "node", id: worst.node });
}

/**
 * Returns the properties that make a button perform an action when it is clicked.
 * @param {Action} action
 */
export const actionProps = (action) => ({ "data-action": action, onclick: () => perform(action) });

export const playAgain = () => sendPlayerCommand({ type: "play_again" });

export async function confirmAndRestart() {
  if (await confirm(t("confirm-restart"), t("action-restart"))) await playAgain();
}

/**
 * Without an index, the set goes on where the player left it.
 * @param {ExerciseSet} set
 * @param {number} [index]
 */
export const startExercises = (set, index) => send({ type: "learn", set, index });

/** @param {import("../types/ipc").Place} to */
export const browse = (to) => send({ type: "browse", to });
