/** Joining a friend's room. The network is asked only while this dialog is open. */

import { create, one, setText } from "../dom.js";
import { t } from "../i18n.js";
import * as ipc from "../ipc.js";
import { onChange, receiveView, send, settings, view } from "../state.js";
import { openDialog } from "./modal.js";
import { chooseGame } from "./new-game.js";

const REST_MS = 500;

const dialog = one("#join", HTMLDialogElement);
const address = one("#join-address", HTMLInputElement);
const code = one("#join-code", HTMLInputElement);
let isLooking = false;

const isKnocking = () =>
  view.room && !view.room.is_live && ["waiting", "refused"].includes(view.room.status.kind);

export function mountJoin() {
  one("#join-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    receiveView(
      await ipc.roomCommand({
        type: "join",
        address: address.value,
        code: code.value,
        name: settings.name,
      }),
    );
  });
  dialog.addEventListener("close", async () => {
    if (isKnocking()) await send({ type: "act", action: "leave_room" });
    if (view.game_number === 0) await chooseGame();
  });
  onChange(({ room, game_number }, previous) => {
    if (game_number !== previous.game_number) dialog.close();
    const status = isKnocking() ? room?.status : undefined;
    const refusal = status?.kind === "refused" && t(`refusal.${status.reason}`);
    setText("#join-status", refusal || (status ? t("room.connecting") : ""));
  });
}

export async function showJoin() {
  code.value = "";
  openDialog(dialog);
  if (isLooking) return;
  isLooking = true;
  try {
    for (let listed = ""; dialog.open; await new Promise((done) => setTimeout(done, REST_MS))) {
      const rooms = await ipc.findRooms();
      if (JSON.stringify(rooms) !== listed)
        one("#found-rooms").replaceChildren(...rooms.map(roomButton));
      listed = JSON.stringify(rooms);
    }
  } finally {
    isLooking = false;
  }
}

/** @param {import("../../types/ipc").Found} room */
function roomButton({ name, size, address: found }) {
  const onclick = () => ((address.value = found), code.focus());
  return create("button", { type: "button", onclick }, `${name || found} · ${size}`);
}
