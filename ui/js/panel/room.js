/**
 * What a game in a room is waiting for.
 * @import { View } from "../../types/ipc"
 */

import { one, setText } from "../dom.js";
import { t } from "../i18n.js";
import { onChange } from "../state.js";

export function mountRoom() {
  onChange(({ room }) => {
    const [code, addresses] = room?.invitation ?? ["", []];
    one("#invitation").hidden = !code;
    setText("#room-code", `${code.slice(0, 3)} ${code.slice(3)}`);
    setText("#room-addresses", addresses.length ? addresses.join("\n") : t("room.no_network"));
    one("#leave-room").hidden = !room;
  });
}

/**
 * Empty if the room has nothing to say.
 * @param {View} view
 */
export function roomPrompt({ room, phase }) {
  if (!room) return "";
  const { status, request, accepted, is_live, is_disputed } = room;
  if (is_live && status.kind === "refused") return t("room.gone");
  if (is_live && (status.kind === "waiting" || status.kind === "lost"))
    return t(`room.${status.kind}`);
  if (request && status.kind === "connected")
    return request[1] ? t("room.asked") : t(`request.${request[0]}`);
  if (phase !== "counting" || !is_live) return "";
  if (accepted[0]) return t("room.asked");
  return [
    t("prompt.counting"),
    accepted[1] && t("room.accepted"),
    is_disputed && t("room.disputed"),
  ]
    .filter(Boolean)
    .join(" ");
}
