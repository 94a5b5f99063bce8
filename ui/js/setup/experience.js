/**
 * Asks a new player how much Go they have played.
 * @import { Experience, Rank } from "../../types/ipc"
 */

import { showDialog } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { send } from "../state.js";
import { button, iconRow } from "../widgets.js";
import { describeRank } from "../words.js";

/** @type {Rank[]} */
const RANKS = [
  ...Array.from(
    { length: 25 },
    (_, index) => /** @type {const} */ ({ grade: "kyu", number: 25 - index }),
  ),
  ...Array.from(
    { length: 7 },
    (_, index) => /** @type {const} */ ({ grade: "dan", number: 1 + index }),
  ),
];

/** @type {[Experience["kind"], import("../icons.js").Icon][]} */
const EXPERIENCE_ANSWERS = [
  ["new", "learn"],
  ["little", "play"],
  ["ranked", "cup"],
];

/**
 * Creates the list of answers: new to Go, has played a little, or knows their rank.
 * @param {(experience: Experience) => unknown} onAnswer This is called after the answer has been
 *   sent to Rust.
 * @param {boolean} isWelcome If true, each answer has a line that says what happens next.
 */
export function experienceChoice(onAnswer, isWelcome) {
  /** @param {Experience["kind"]} kind */
  async function answer(kind) {
    const experience = kind === "ranked" ? await askRank() : { kind };
    if (!experience) return;
    await send({ type: "declare_experience", experience });
    await onAnswer(experience);
  }
  const rows = EXPERIENCE_ANSWERS.map(([kind, iconName]) =>
    iconRow(
      { "data-experience": kind, onclick: () => answer(kind) },
      iconName,
      t(`experience-${kind}`),
      isWelcome && t(`experience-${kind}_help`),
    ),
  );
  return el("div", { id: "experience", className: "list" }, ...rows);
}

/** Asks about the user's experience in a dialog, and resolves to true if they answered. */
export async function askExperience() {
  let isAnswered = false;
  await showDialog("question", t("setup-experience"), ({ close }) => ({
    body: [
      experienceChoice(() => {
        isAnswered = true;
        close();
      }, false),
    ],
  }));
  return isAnswered;
}

async function askRank() {
  /** @type {Experience | undefined} */
  let answer;
  await showDialog("ranks", t("setup-rank"), ({ close }) => {
    /** @param {Rank} rank */
    const choice = (rank) =>
      button(
        {
          onclick: () => {
            answer = { kind: "ranked", rank };
            close();
          },
        },
        describeRank(rank),
      );
    return { body: [el("div", "ranks", ...RANKS.map(choice))] };
  });
  return answer;
}
