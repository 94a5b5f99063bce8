/**
 * Changes the opponent of the game that is on the board.
 * @import { Color } from "../../types/ipc"
 */

import { cancelButton, showDialog, submitButton } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { computerOptions, opponentAndOwnColor, seatsFor } from "../seats.js";
import { device, send, settings, view } from "../state.js";
import { field, select } from "../widgets.js";
import { COLORS, colorName } from "../words.js";

/** @type {import("../seats.js").Opponent | undefined} */
let lastComputer;

/**
 * Switches between playing the computer and playing a friend. The computer takes the colour that is
 * not to move.
 */
export function toggleComputerOpponent() {
  const { opponent } = opponentAndOwnColor(view.setup.seats);
  if (opponent !== "person") lastComputer = opponent;
  const computer = lastComputer ?? device.ladder[0].level;
  return send({
    type: "set_seats",
    seats: seatsFor(opponent === "person" ? computer : "person", view.to_move),
  });
}

export function showChangeOpponentDialog() {
  const current = opponentAndOwnColor(view.setup.seats);
  const mine = select(
    { id: "my-color", value: current.opponent === "person" ? view.to_move : current.mine },
    COLORS.map((color) => [color, colorName(color)]),
  );
  const onchange = () => (mine.disabled = opponent.value === "person");
  const friend = new Option(t("setup-same_screen"), "person");
  const opponent = el(
    "select",
    { id: "opponent", value: current.opponent, onchange },
    friend,
    ...computerOptions(settings),
  );
  onchange();
  return showDialog("seats", t("opponent-change"), ({ close }) => ({
    body: [el("div", "", field(t("setup-opponent"), opponent), field(t("setup-color"), mine))],
    buttons: [cancelButton(close), submitButton(t("dialog-save"), "save-seats")],
    submit: () =>
      send({
        type: "set_seats",
        seats: seatsFor(opponent.value, /** @type {Color} */ (mine.value)),
      }),
  }));
}
