/** Shows the dialog that switches between the device's players. */

import { showDialog } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { ask } from "../ipc.js";
import { sendPlayerCommand } from "../state.js";
import { avatar, button } from "../widgets.js";
import { nameOf } from "../words.js";
import { addPlayer } from "./player-names.js";
import { withoutOpeningBoard } from "./screens.js";

/** @param {string} id */
export const switchToPlayer = (id) =>
  withoutOpeningBoard(() => sendPlayerCommand({ type: "switch", id }));

export async function showPlayerSwitcher() {
  const { players, current } = await ask({ type: "roster" });
  await showDialog("switcher", t("players-switch"), ({ close }) => {
    const rows = players.map((player) =>
      button(
        {
          className: "item",
          "aria-current": player.id === current,
          onclick: () => switchToPlayer(player.id).then(close),
        },
        avatar(player),
        el("span", "lines", nameOf(player)),
        player.id === current && icon("check"),
      ),
    );
    const add = button(
      {
        "data-do": "addPlayer",
        onclick: () => {
          close();
          addPlayer();
        },
      },
      icon("plus"),
      t("players-add"),
    );
    return { body: [el("div", "list", ...rows)], buttons: [add] };
  });
}
