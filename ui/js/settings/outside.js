/**
 * Where the user brings a network or a GTP engine.
 * @import { Watch } from "../state.js"
 */

import { el, setText } from "../dom.js";
import { t } from "../i18n.js";
import * as ipc from "../ipc.js";
import { changeSettings, device, settings } from "../state.js";
import { button, field, lines, section, textInput } from "../widgets.js";

/** @param {Watch} watch */
export const outsideSection = (watch) =>
  section(
    t("group.opponents"),
    el(
      "div",
      "stack",
      networkCard(watch),
      !device.is_phone && engineCard(watch),
      el("small", "", t("outside.how_to_play")),
    ),
  );

/** @param {Watch} watch */
function networkCard(watch) {
  const file = el("p", { id: "network-file" });
  const choose = button({ id: "choose-network", onclick: chooseFile }, t("outside.choose"));
  const forget = button(
    { id: "forget-network", onclick: () => changeSettings({ network_file: null }) },
    t("outside.forget"),
  );
  async function chooseFile() {
    Object.assign(choose, { disabled: true, textContent: t("outside.loading") });
    try {
      const network_file = await ipc.chooseNetwork(t("dialog.network_title"));
      if (network_file) await changeSettings({ network_file });
    } finally {
      Object.assign(choose, { disabled: false, textContent: t("outside.choose") });
    }
  }
  watch(() => {
    setText(file, settings.network_file?.split(/[/\\]/).pop() ?? "");
    forget.hidden = !settings.network_file;
  });
  return el(
    "div",
    "card",
    lines(t("outside.network"), t("outside.network_help")),
    file,
    el("div", "buttons", choose, forget),
  );
}

/** @param {Watch} watch */
function engineCard(watch) {
  const program = textInput({ id: "engine-program", autocapitalize: "off", placeholder: "gnugo" });
  const args = el("textarea", {
    id: "engine-arguments",
    rows: 3,
    spellcheck: false,
    autocapitalize: "off",
    placeholder: "--mode\ngtp",
  });
  const patience = el("input", {
    type: "number",
    id: "engine-patience",
    min: 1,
    max: 3600,
    required: true,
  });
  program.onchange = () => changeSettings({ engine_program: program.value.trim() || null });
  args.onchange = () =>
    changeSettings({
      engine_arguments: args.value
        .split("\n")
        .map((it) => it.trim())
        .filter(Boolean),
    });
  patience.onchange = () =>
    patience.reportValidity() && changeSettings({ engine_patience: patience.valueAsNumber });
  watch((view, previous) => {
    // A move of the computer's must not wipe out what is being typed.
    if (view !== previous) return;
    program.value = settings.engine_program ?? "";
    args.value = settings.engine_arguments.join("\n");
    patience.value = String(settings.engine_patience);
  });
  const fields = [
    field(t("outside.program"), program),
    field(t("outside.arguments"), args),
    field(t("outside.patience"), patience),
  ];
  return el(
    "div",
    { id: "outside-engine", className: "card" },
    lines(t("outside.engine"), t("outside.engine_help")),
    el("div", "", ...fields),
  );
}
