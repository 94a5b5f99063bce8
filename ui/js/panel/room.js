/** The code and the address that a guest needs. */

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
