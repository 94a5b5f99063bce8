/** Builds the Settings screen. The settings are shared by all players of the device. */

import { confirm } from "../dialog.js";
import { el, setText } from "../dom.js";
import { exportFile } from "../files.js";
import { subPage } from "../frame/page.js";
import { language, t } from "../i18n.js";
import { ask } from "../ipc.js";
import { resetSettings } from "../state.js";
import { iconRow, section } from "../widgets.js";
import { settingSelect, settingSwitches, settingsGroup } from "./controls.js";
import { customOpponentsSection } from "./custom-opponents.js";
import { boardSettingsSections } from "./display.js";
import { showShortcutsDialog } from "./shortcuts.js";

const THEMES = /** @type {const} */ (["classic", "wood", "dark", "color_blind"]);

/** @type {import("../frame/screens.js").Build} */
export function build(watch) {
  const general = settingsGroup(
    t("group-general"),
    settingSelect(watch, "language", [
      [null, t("setting-system_language")],
      ...language.languages.map(({ tag, name }) => /** @type {[string, string]} */ ([tag, name])),
    ]),
    settingSelect(
      watch,
      "theme",
      THEMES.map((theme) => [theme, t(`theme-${theme}`)]),
    ),
    settingSelect(watch, "confirm_moves", [
      [null, t("setting-on_small_cells")],
      [true, t("setting-always")],
      [false, t("setting-never")],
    ]),
    ...settingSwitches(watch, "sound", "zoom_and_pan"),
  );
  const rest = el(
    "div",
    "list",
    iconRow({ "data-do": "showKeys", onclick: showShortcutsDialog }, "keys", t("keys-title")),
    iconRow(
      { "data-do": "exportLog", onclick: () => exportFile({ kind: "log" }) },
      "export",
      t("action-export_log"),
    ),
    iconRow(
      { "data-do": "resetSettings", onclick: confirmAndResetSettings },
      "again",
      t("action-reset_settings"),
    ),
  );
  const folder = el("small", { id: "games-folder" });
  // The folder's path is fetched again, because each player has a different one.
  ask({ type: "launch" }).then(({ device: { games_folder: path } }) =>
    setText(folder, t("setting-games_folder", { path })),
  );
  const [map, board, teaching] = boardSettingsSections(watch);
  return subPage(
    t("place-settings"),
    el(
      "div",
      "columns",
      el("div", "column", general, map, board),
      el(
        "div",
        "column",
        teaching,
        customOpponentsSection(watch),
        section(t("app-name"), el("div", "stack", rest, folder)),
      ),
    ),
  );
}

async function confirmAndResetSettings() {
  if (await confirm(t("confirm-reset_settings"), t("action-reset_settings"))) await resetSettings();
}
