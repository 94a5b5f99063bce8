/**
 * Shows the dialog that sets up a new game, on this device or in a network room.
 * @import { Color, FairTerms, Setup } from "../../types/ipc"
 * @import { OpponentKind } from "./opponent-choice.js"
 */

import { showDialog, submitButton } from "../dialog.js";
import { el, latestOnly, setText } from "../dom.js";
import { loadStyle } from "../frame/style.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { clearError } from "../notices.js";
import { useLocalNetwork } from "../phone.js";
import { opponentAndOwnColor, seatsFor } from "../seats.js";
import { send, sendPlayerCommand, sendRoomCommand, view } from "../state.js";
import {
  button,
  field,
  getChoice,
  radioGroup,
  setChoice,
  stoneIcon,
  toggleInput,
} from "../widgets.js";
import { COLORS, colorName } from "../words.js";
import { chooseSize, sizeChoice } from "./board-size.js";
import { askExperience } from "./experience.js";
import { createGameOptions } from "./game-options.js";
import { ownNameInput } from "./join.js";
import { createOpponentChoice } from "./opponent-choice.js";

/**
 * Starts a game. If the opponent is matched to the user's level, a new user is first asked about
 * their experience.
 * @param {Setup} setup
 * @returns {Promise<boolean>} The result is false if the user cancelled that question.
 */
export async function startGame(setup) {
  if (setup.matches_level && !view.player.has_declared_experience && !(await askExperience()))
    return false;
  await send({ type: "new_game", setup });
  return true;
}

/**
 * @param {OpponentKind} [opponentKind]
 * @param {Setup} [initial] The setup that fills the form at first.
 */
export async function showNewGameDialog(opponentKind, initial = view.next_setup) {
  const [roster] = await Promise.all([
    view.player.is_alone ? null : ask({ type: "roster" }),
    loadStyle("setup"),
  ]);
  const others = roster?.players.filter(({ id }) => id !== roster.current) ?? [];
  const isRoom = opponentKind === "room";

  const side = sizeChoice("side");
  const color = radioGroup(
    "color",
    t("setup-color"),
    COLORS.map((color) => [color, stoneIcon(color), colorName(color)]),
  );
  setChoice(color, opponentAndOwnColor(initial.seats).mine);
  const colorField = el(
    "div",
    { id: "color-choice", className: "field" },
    el("span", "", t("setup-color")),
    color,
  );
  const opponent = createOpponentChoice(initial, opponentKind, others);
  const options = createGameOptions(initial);
  side.addEventListener("change", () => options.setSide(getChoice(side)));

  /** @type {FairTerms | null} */
  let fairerTerms = null;
  const fairerText = el("span", { id: "fairer-terms" });
  const useFairer = button({ id: "use-fairer", onclick: applyFairerTerms }, t("setup-use_fairer"));
  const fairer = el("p", { id: "fairer", className: "field", hidden: true }, fairerText, useFairer);
  function applyFairerTerms() {
    if (!fairerTerms) return;
    setChoice(color, fairerTerms.color);
    options.setHandicap(fairerTerms.handicap);
    return refresh();
  }

  const name = ownNameInput();
  const undos = el("input", {
    type: "number",
    name: "undos",
    min: 0,
    max: 99,
    value: 3,
    required: true,
  });
  const showsMap = toggleInput({ name: "shows_map", checked: true });
  const roomTerms = [
    field(t("room-name"), name),
    field(t("room-undos"), undos),
    field(t("room-shows_map"), showsMap),
  ];
  const body = el(
    "div",
    "stack",
    side,
    !isRoom && opponent.element,
    fairer,
    colorField,
    isRoom && el("div", { id: "room-terms" }, ...roomTerms),
    options.element,
  );

  const mine = () => /** @type {Color} */ (getChoice(color));
  /** @returns {Setup} */
  function read() {
    const { opponent: other, matches_level } = opponent.read();
    return { ...options.read(), seats: seatsFor(other, mine()), matches_level, capture_goal: null };
  }

  const refreshHints = latestOnly(
    () =>
      ask({ type: "setup_hints", setup: read() }).finally(() => body.removeAttribute("aria-busy")),
    (hints) => {
      clearError();
      options.show(hints, isRoom);
      opponent.show(hints);
      fairerTerms = view.player.has_declared_experience ? hints.fairer_terms : null;
      fairer.hidden = !fairerTerms;
      if (!fairerTerms) return;
      const { handicap: stones, color } = fairerTerms;
      setText(
        fairerText,
        t(stones > 1 ? "setup-fairer_stones" : "setup-fairer_no_komi", {
          stones,
          color: colorName(color),
        }),
      );
    },
  );

  /** Updates the fields that depend on other fields, such as the default komi. */
  function refresh() {
    const other = opponent.read();
    chooseSize(side, options.read());
    colorField.hidden = other.opponent === "person" && !other.friend && !isRoom;
    body.setAttribute("aria-busy", "true");
    return refreshHints();
  }
  body.addEventListener("change", refresh);

  function submit() {
    const setup = read();
    const color = mine();
    const { friend } = opponent.read();
    if (isRoom) {
      const roomRules = { undos: undos.valueAsNumber, shows_map: showsMap.checked };
      useLocalNetwork();
      return sendRoomCommand({ type: "open", setup, color, name: name.value, ...roomRules });
    }
    return friend
      ? sendPlayerCommand({ type: "play_with", id: friend, setup, color })
      : startGame(setup);
  }

  await refresh();
  await showDialog("new-game", t(isRoom ? "room-open" : "action-new"), ({ watch, close }) => {
    watch((view, previous) => view.game_number !== previous.game_number && close());
    return {
      body: [body],
      buttons: [submitButton(t(isRoom ? "room-open" : "setup-start"), "start")],
      submit,
    };
  });
}
