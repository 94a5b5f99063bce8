/**
 * Creates the section of Settings where the user adds their own neural network or GTP engine as an
 * opponent.
 * @import { Watch } from "../state.js"
 */

import { el, setText } from "../dom.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { changeSettings, device, settings } from "../state.js";
import { button, section, titleBlock } from "../widgets.js";
import { engineCard } from "./engine.js";

/** @param {Watch} watch */
export const customOpponentsSection = (watch) =>
  section(
    t("group-opponents"),
    el(
      "div",
      "stack",
      networkCard(watch),
      !device.is_phone && engineCard(watch),
      el("small", "", t("outside-how_to_play")),
    ),
  );

/** @param {Watch} watch */
function networkCard(watch) {
  const file = el("p", { id: "network-file" });
  const choose = button({ id: "choose-network", onclick: chooseFile }, t("outside-choose"));
  const forget = button(
    { id: "forget-network", onclick: () => changeSettings({ network_file: null }) },
    t("outside-forget"),
  );
  async function chooseFile() {
    Object.assign(choose, { disabled: true, textContent: t("outside-loading") });
    try {
      const network_file = await ask({ type: "choose_network", title: t("dialog-network_title") });
      if (network_file) await changeSettings({ network_file });
    } finally {
      Object.assign(choose, { disabled: false, textContent: t("outside-choose") });
    }
  }
  watch(() => {
    setText(file, settings.network_file?.split(/[/\\]/).pop() ?? "");
    forget.hidden = !settings.network_file;
  });
  return el(
    "div",
    "card",
    titleBlock(t("outside-network"), t("outside-network_help")),
    file,
    el("div", "buttons", choose, forget),
  );
}
