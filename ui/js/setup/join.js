/** Shows the dialog that joins a friend's room. It searches the network only while it is open. */

import { showDialog, submitButton } from "../dialog.js";
import { createRenderer, el, setText } from "../dom.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { useLocalNetwork } from "../phone.js";
import { changeSettings, send, sendRoomCommand, settings, view } from "../state.js";
import { field, linkRow, textInput, titleBlock } from "../widgets.js";

const SEARCH_INTERVAL_MS = 500;

/** Tells whether the user has asked to join a room and has not been let in. */
const isAskingToJoin = () =>
  view.room &&
  !view.room.is_live &&
  ["waiting", "unsaved", "refused"].includes(view.room.status.kind);

/** @param {import("../../types/ipc").Status} status */
function describeStatus(status) {
  if (status.kind === "refused") return t(`refusal-${status.reason}`);
  return t(status.kind === "unsaved" ? "room-unsaved" : "room-connecting");
}

/**
 * Creates the field for the name that the opponent sees. It starts with the player's name, or else
 * the one in the settings.
 */
export function ownNameInput() {
  const onchange = () => view.player.name || changeSettings({ name: input.value });
  const input = textInput({
    name: "own_name",
    maxLength: 40,
    value: view.player.name || settings.name,
    onchange,
  });
  return input;
}

export async function showJoinRoomDialog() {
  useLocalNetwork();
  const address = textInput({ id: "join-address", autocapitalize: "off", required: true });
  const code = textInput({
    id: "join-code",
    inputMode: "numeric",
    pattern: "\\s*(\\d\\s*){6}",
    required: true,
  });
  const name = ownNameInput();
  const status = el("p", { id: "join-status", role: "status" });
  const found = el("div", { id: "found-rooms", className: "list", hidden: true });
  /** @type {(rooms: false | import("../../types/ipc").Found[]) => void} */
  const showRooms = createRenderer(found, (rooms) =>
    rooms.map((room) =>
      linkRow(
        {
          onclick: () => {
            address.value = room.address;
            code.focus();
          },
        },
        titleBlock(room.address, room.size),
      ),
    ),
  );

  let isOpen = true;
  async function pollForRooms() {
    for (; isOpen; await new Promise((done) => setTimeout(done, SEARCH_INTERVAL_MS))) {
      const rooms = await ask({ type: "find_rooms" });
      showRooms(rooms.length > 0 && rooms);
    }
  }

  await showDialog("join", t("room-join"), ({ watch, close }) => {
    pollForRooms();
    watch(({ room, game_number }, previous) => {
      if (game_number !== previous.game_number) close();
      const state = isAskingToJoin() ? room?.status : undefined;
      setText(status, state ? describeStatus(state) : "");
    });
    const fields = [
      field(t("room-address"), address),
      field(t("room-code"), code),
      field(t("room-name"), name),
    ];
    return {
      body: [el("small", "", t("room-join_help")), found, el("div", "", ...fields)],
      buttons: [status, submitButton(t("room-enter"), "join-room")],
      async submit() {
        await sendRoomCommand({
          type: "join",
          address: address.value,
          code: code.value,
          name: name.value,
        });
        // The dialog stays open until the host lets the user in.
        return false;
      },
    };
  });
  isOpen = false;
  if (isAskingToJoin()) await send({ type: "act", action: "leave_room" });
}
