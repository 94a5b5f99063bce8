/** Shows the dialogs that add and rename the device's players. */

import { cancelButton, showDialog, submitButton } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { sendPlayerCommand, view } from "../state.js";
import { textInput } from "../widgets.js";
import { showMainScreen, withoutOpeningBoard } from "./screens.js";

/** @type {(label: string, input: HTMLElement) => HTMLElement} */
const labelled = (label, input) => el("label", "stack", label, input);

/** Asks for a new player's name. If the current player has no name yet, it asks for theirs too. */
export function addPlayer() {
  const { id, name: known } = view.player;
  const own = textInput({ id: "own-name", required: true, autofocus: !known });
  const name = textInput({ id: "player-name", required: true, autofocus: Boolean(known) });
  return showDialog("add-player", t("players-add"), ({ close }) => ({
    body: [!known && labelled(t("players-own_name"), own), labelled(t("players-new_name"), name)],
    buttons: [cancelButton(close), submitButton(t("players-add"), "save-player")],
    async submit() {
      if (!known) await sendPlayerCommand({ type: "rename", id, name: own.value });
      await withoutOpeningBoard(() => sendPlayerCommand({ type: "add", name: name.value }));
      await showMainScreen("play");
    },
  }));
}

/** @param {{ id: string, name: string }} player */
export function showRenamePlayerDialog({ id, name: value }) {
  const name = textInput({ id: "player-name", required: true, autofocus: true, value });
  return showDialog("rename-player", t("games-rename"), ({ close }) => ({
    body: [labelled(t("players-name"), name)],
    buttons: [cancelButton(close), submitButton(t("dialog-save"), "save-player")],
    submit: () => sendPlayerCommand({ type: "rename", id, name: name.value }),
  }));
}
