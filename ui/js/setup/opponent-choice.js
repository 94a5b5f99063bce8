/**
 * Creates the fields of the new game dialog that choose the opponent: a matched level, a chosen
 * level, or a friend.
 * @import { PlayerCard, Setup, SetupHints } from "../../types/ipc"
 */

import { characterOf } from "../characters.js";
import { confirm } from "../dialog.js";
import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { choicesOf, describeLevel } from "../seats.js";
import { device, view } from "../state.js";
import { button, choose, chosen, face, field, lines, segments, select } from "../widgets.js";
import { nameOf } from "../words.js";
import { askExperience } from "./experience.js";
import { createLevelChoice } from "./level-choice.js";

/** @typedef {"computer" | "here" | "room"} Company Whom the user has chosen to play: the computer, a friend on this device, or one on the network. */

/**
 * @param {Setup} setup
 * @param {Company | undefined} company
 * @param {PlayerCard[]} others The device's other players.
 */
export function createOpponentChoice({ seats, matches_level }, company, others) {
  const { opponent } = choicesOf(seats);
  const kind = segments("opponent", t("setup-opponent"), [
    ["matched", t("setup-matched")],
    ["chosen", t("setup-chosen")],
    ["person", t("setup-friend")],
  ]);
  const isPerson = company ? company !== "computer" : opponent === "person";
  choose(kind, isPerson ? "person" : matches_level || opponent === "person" ? "matched" : "chosen");

  const level = createLevelChoice(opponent === "person" ? device.ladder[0].level : opponent);

  const matchedLevel = el("span", { id: "matched-level" });
  const reset = button({ id: "ask-experience", onclick: askAgain }, t("setup-ask_experience"));
  const matched = el("p", { id: "matched", className: "field" }, matchedLevel, reset);
  async function askAgain() {
    if (await confirm(t("confirm-reset_level"), t("setup-ask_experience"))) await askExperience();
    kind.dispatchEvent(new Event("change", { bubbles: true }));
  }

  const friend = select({ name: "friend" }, [
    ["", t("players-guest")],
    ...others.map((it) => /** @type {[string, string]} */ ([it.id, nameOf(it)])),
  ]);
  const friendField = field(t("setup-friend"), friend);

  return {
    element: el("div", "stack", kind, matched, level.element, friendField),
    read: () => ({
      opponent: { person: "person", matched: device.ladder[0].level }[chosen(kind)] ?? level.read(),
      matches_level: chosen(kind) === "matched",
      friend: chosen(kind) === "person" ? friend.value : "",
    }),
    /** @param {SetupHints} [hints] */
    show(hints) {
      level.element.hidden = chosen(kind) !== "chosen";
      matched.hidden = chosen(kind) !== "matched";
      friendField.hidden = chosen(kind) !== "person" || !others.length;
      reset.hidden = !view.knows_experience;
      const known = view.knows_experience && hints?.level;
      const character = known && characterOf(known);
      if (!known) return fill(matchedLevel, t("setup-matched_help"));
      fill(
        matchedLevel,
        character && face(character),
        lines(describeLevel(known), character && t(`about-${character}`)),
      );
    },
  };
}
