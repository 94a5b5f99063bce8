/**
 * Creates the fields that choose a computer opponent: a row of characters, and a select with every
 * level.
 * @import { Opponent } from "../seats.js"
 */

import { characterOf } from "../characters.js";
import { el, setText } from "../dom.js";
import { t } from "../i18n.js";
import { computerOptions } from "../seats.js";
import { device, settings } from "../state.js";
import { characterFace, field, getChoice, radioGroup, setChoice } from "../widgets.js";

/** @param {Opponent} first */
export function createLevelChoice(first) {
  const levels = ["teacher", ...device.ladder.map(({ level }) => level)];
  const characters = [...new Set(levels.flatMap((level) => characterOf(level) ?? []))];
  const faces = radioGroup(
    "character",
    t("setup-opponent"),
    characters.map((character) => [
      character,
      characterFace(character),
      el("small", "", t(`character-${character}`)),
    ]),
  );
  faces.id = "characters";
  const level = el(
    "select",
    { name: "level", value: first, onchange: show },
    ...computerOptions(settings),
  );
  const line = el("p", { id: "character-line" });
  const remark = el("small", "");

  faces.addEventListener("change", () => {
    const own = levels.filter((name) => characterOf(name) === getChoice(faces));
    level.value = own[own.length >> 1];
    show();
  });
  function show() {
    const character = characterOf(level.value);
    setChoice(faces, character ?? "");
    const about = level.value === "max" ? "max" : character;
    setText(line, about ? t(`about-${about}`) : "");
    const isOverrated = character === "dragon" && !device.has_transformer;
    setText(remark, t(isOverrated ? "setup-without_transformer" : "setup-rank_remark"));
  }
  show();

  return {
    element: el(
      "div",
      { id: "level-choice", className: "stack" },
      faces,
      line,
      field(t("setup-level"), level),
      remark,
    ),
    read: () => level.value,
  };
}
