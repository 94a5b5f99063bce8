/**
 * Creates the fields of the new game dialog that choose the opponent: a matched level, a chosen
 * level, or a friend.
 * @import { PlayerCard, Setup, SetupHints } from "../../types/ipc"
 */

import { characterOf } from "../characters.js";
import { confirm } from "../dialog.js";
import { el, replaceChildrenKeepingFocus } from "../dom.js";
import { t } from "../i18n.js";
import { describeLevel, opponentAndOwnColor } from "../seats.js";
import { device, view } from "../state.js";
import {
  button,
  characterFace,
  field,
  getChoice,
  radioGroup,
  select,
  setChoice,
  titleBlock,
} from "../widgets.js";
import { nameOf } from "../words.js";
import { askExperience } from "./experience.js";
import { createLevelChoice } from "./level-choice.js";

/** @typedef {"computer" | "here" | "room"} OpponentKind Whom the user has chosen to play: the computer, a friend on this device, or one on the network. */

/**
 * @param {Setup} setup
 * @param {OpponentKind | undefined} opponentKind
 * @param {PlayerCard[]} others The device's other players.
 */
export function createOpponentChoice({ seats, matches_level }, opponentKind, others) {
  const { opponent } = opponentAndOwnColor(seats);
  const kind = radioGroup("opponent", t("setup-opponent"), [
    ["matched", t("setup-matched")],
    ["chosen", t("setup-chosen")],
    ["person", t("setup-friend")],
  ]);
  const isPerson = opponentKind ? opponentKind !== "computer" : opponent === "person";
  setChoice(
    kind,
    isPerson ? "person" : matches_level || opponent === "person" ? "matched" : "chosen",
  );

  const level = createLevelChoice(opponent === "person" ? device.ladder[0].level : opponent);

  const matchedLevel = el("span", { id: "matched-level" });
  const reset = button(
    { id: "ask-experience", onclick: confirmAndAskExperience },
    t("setup-ask_experience"),
  );
  const matched = el("p", { id: "matched", className: "field" }, matchedLevel, reset);
  async function confirmAndAskExperience() {
    if (await confirm(t("confirm-reset_level"), t("setup-ask_experience"))) await askExperience();
    kind.dispatchEvent(new Event("change", { bubbles: true }));
  }

  const friend = select({ name: "friend", value: others.length === 1 ? others[0].id : "" }, [
    ["", t("players-guest")],
    ...others.map((player) => /** @type {[string, string]} */ ([player.id, nameOf(player)])),
  ]);
  const friendField = field(t("setup-friend"), friend);

  return {
    element: el("div", "stack", kind, matched, level.element, friendField),
    read: () => ({
      opponent:
        { person: "person", matched: device.ladder[0].level }[getChoice(kind)] ?? level.read(),
      matches_level: getChoice(kind) === "matched",
      friend: getChoice(kind) === "person" ? friend.value : "",
    }),
    /** @param {SetupHints} [hints] */
    show(hints) {
      level.element.hidden = getChoice(kind) !== "chosen";
      matched.hidden = getChoice(kind) !== "matched";
      friendField.hidden = getChoice(kind) !== "person" || !others.length;
      reset.hidden = !view.player.has_declared_experience;
      const known = view.player.has_declared_experience && hints?.level;
      const character = known && characterOf(known);
      if (!known) return replaceChildrenKeepingFocus(matchedLevel, t("setup-matched_help"));
      replaceChildrenKeepingFocus(
        matchedLevel,
        character && characterFace(character),
        titleBlock(describeLevel(known), character && t(`about-${character}`)),
      );
    },
  };
}
