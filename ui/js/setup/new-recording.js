/**
 * Shows the dialog that starts recording a game. It asks for the board size and, optionally, the
 * names and rules.
 */

import { showDialog, submitButton } from "../dialog.js";
import { el, latestOnly } from "../dom.js";
import { loadStyle } from "../frame/style.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { seatsFor } from "../seats.js";
import { send, view } from "../state.js";
import { field, getChoice, textInput } from "../widgets.js";
import { COLORS } from "../words.js";
import { chooseSize, sizeChoice } from "./board-size.js";
import { createGameOptions } from "./game-options.js";

export async function showNewRecordingDialog() {
  await loadStyle("setup");
  const even = { columns: 19, rows: 19, komi: null, handicap: 0, clock: null };
  const initial = { ...view.next_setup, ...even, seats: seatsFor("person", "black") };
  const options = createGameOptions(initial, false);
  const side = sizeChoice("side");
  side.addEventListener("change", () => options.setSide(getChoice(side)));
  const names = COLORS.map((color) => textInput({ name: `game_${color}` }));
  const fields = COLORS.map((color, index) => field(t(`details-${color}`), names[index]));
  const help = el("small", "", t("recording-later"));
  const body = el("div", "stack", side, el("div", "", ...fields), help, options.element);

  const read = () => ({ ...initial, ...options.read(), matches_level: false, capture_goal: null });
  const refreshHints = latestOnly(
    () => ask({ type: "setup_hints", setup: read() }),
    (hints) => options.show(hints, false),
  );
  function refresh() {
    chooseSize(side, options.read());
    return refreshHints();
  }
  body.addEventListener("change", refresh);

  async function submit() {
    await send({ type: "record", setup: read() });
    const details = { ...view.details, black: names[0].value, white: names[1].value };
    const { komi } = view;
    await send({ type: "edit", edit: { kind: "details", details, rules: null, komi } });
  }

  await refresh();
  await showDialog("record-game", t("recording-start"), () => ({
    body: [body],
    buttons: [submitButton(t("setup-start"), "start")],
    submit,
  }));
}
