/**
 * The part of the chooser that picks the opponent: a matched level, a chosen one, or a friend.
 * @import { Experience, Rank, Setup, SetupHints } from "../../types/ipc"
 * @import { Opponent } from "../seats.js"
 */

import { create, one, setText } from "../dom.js";
import { t } from "../i18n.js";
import { choicesOf, computerOptions } from "../seats.js";
import { levels, onSettings, send, view } from "../state.js";
import { colorName, describeRank, levelName } from "../words.js";
import { confirm } from "./confirm.js";

const form = one("#new-game-form", HTMLFormElement);
const level = one("[name=level]", HTMLSelectElement);
const rank = one("[name=rank]", HTMLSelectElement);

/** @type {Rank[]} */
const RANKS = [
  ...Array.from({ length: 25 }, (_, index) => ({ grade: "kyu", number: 25 - index })),
  ...Array.from({ length: 7 }, (_, index) => ({ grade: "dan", number: 1 + index })),
].map((it) => /** @type {Rank} */ (it));
const USUAL_RANK = 10;

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

let asksExperience = false;

export function mountOpponentChoice() {
  onSettings((settings) => {
    refill(level, computerOptions(settings), 0);
    refill(
      rank,
      RANKS.map((it) => create("option", {}, describeRank(it))),
      USUAL_RANK,
    );
  });
  one("#ask-experience").addEventListener("click", async () => {
    if (!(await confirm(t("confirm.reset_level"), t("setup.ask_experience")))) return;
    asksExperience = true;
    form.dispatchEvent(new Event("change"));
  });
}

/**
 * @param {HTMLSelectElement} select
 * @param {HTMLOptionElement[]} options
 * @param {number} first The choice until the user makes one.
 */
function refill(select, options, first) {
  const chosen = select.length ? select.selectedIndex : first;
  select.replaceChildren(...options);
  select.selectedIndex = chosen;
}

/** @param {Setup} setup */
export function fillOpponent({ seats, matches_level }) {
  const { opponent } = choicesOf(seats);
  const computer = matches_level ? "matched" : "chosen";
  field("opponent").value = opponent === "person" ? "person" : computer;
  if (opponent !== "person") level.value = opponent;
  asksExperience = !view.knows_experience;
}

/** @returns {{ opponent: Opponent, matches_level: boolean, experience: Experience | null }} */
export function readOpponent() {
  const kind = field("opponent").value;
  const matches_level = kind === "matched";
  const computer = matches_level ? levels[0].level : level.value;
  const answer = /** @type {Experience["kind"]} */ (field("experience").value);
  /** @type {Experience} */
  const experience =
    answer === "ranked" ? { kind: answer, rank: RANKS[rank.selectedIndex] } : { kind: answer };
  return {
    opponent: kind === "person" ? kind : computer,
    matches_level,
    experience: matches_level && asksExperience ? experience : null,
  };
}

/** Tells Rust the user's experience, if the form has asked for it. */
export async function declareExperience() {
  const { experience } = readOpponent();
  if (experience) await send({ type: "declare_experience", experience });
}

/** @param {SetupHints} hints */
export function showOpponent({ level: matched, fairer_terms }) {
  const { matches_level, experience } = readOpponent();
  one("#level-choice").hidden = field("opponent").value !== "chosen";
  one("#experience").hidden = !experience;
  one("#rank-choice").hidden = experience?.kind !== "ranked";
  one("#rank-remark").hidden = one("#level-choice").hidden;
  one("#matched").hidden = !matches_level || Boolean(experience);
  const known = levels.find((it) => it.level === matched);
  if (known) {
    const names = { level: levelName(known.level), rank: describeRank(known.rank) };
    setText("#matched-level", t("level.with_rank", names));
  }
  one("#fairer").hidden = !fairer_terms || Boolean(experience);
  if (fairer_terms) {
    const { handicap: stones, color } = fairer_terms;
    const key = stones > 1 ? "setup.fairer_stones" : "setup.fairer_no_komi";
    setText("#fairer-terms", t(key, { stones, color: colorName(color) }));
  }
}
