/** The fold where the user brings a network or a GTP engine. */

import { one, setText } from "../dom.js";
import { t } from "../i18n.js";
import * as ipc from "../ipc.js";
import { changeSettings, isPhone, onSettings } from "../state.js";

export function mountOutside() {
  const choose = one("#choose-network", HTMLButtonElement);
  const forget = one("#forget-network", HTMLButtonElement);
  const program = one("#engine-program", HTMLInputElement);
  const args = one("#engine-arguments", HTMLTextAreaElement);
  const patience = one("#engine-patience", HTMLInputElement);

  choose.addEventListener("click", async () => {
    Object.assign(choose, { disabled: true, textContent: t("outside.loading") });
    try {
      const network_file = await ipc.chooseNetwork(t("dialog.network_title"));
      if (network_file) await changeSettings({ network_file });
    } finally {
      Object.assign(choose, { disabled: false, textContent: t("outside.choose") });
    }
  });
  forget.addEventListener("click", () => changeSettings({ network_file: null }));
  program.addEventListener("change", () =>
    changeSettings({ engine_program: program.value.trim() || null }),
  );
  args.addEventListener("change", () => {
    const lines = args.value.split("\n").map((line) => line.trim());
    return changeSettings({ engine_arguments: lines.filter(Boolean) });
  });
  patience.addEventListener("change", () => {
    return patience.reportValidity() && changeSettings({ engine_patience: patience.valueAsNumber });
  });

  onSettings((settings) => {
    one("#outside-engine").hidden = isPhone;
    setText("#network-file", settings.network_file?.split(/[/\\]/).pop() ?? "");
    forget.disabled = !settings.network_file;
    program.value = settings.engine_program ?? "";
    args.value = settings.engine_arguments.join("\n");
    patience.value = String(settings.engine_patience);
  });
}
