/**
 * Shows the dialog that the board's Map button opens: a few named views. Each sets some of the
 * switches in Settings.
 * @import { Settings } from "../../types/ipc"
 */

import { showDialog } from "../dialog.js";
import { el } from "../dom.js";
import { showScreen } from "../frame/screens.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { changeSettings, settings } from "../state.js";
import { toggleSetting } from "../visibility.js";
import { button, titleBlock } from "../widgets.js";

/** @type {(isOn: boolean) => Partial<Settings>} */
const teachingMarks = (isOn) => ({ liberty_counts: isOn, eye_marks: isOn, ladder_marks: isOn });
const LAND = { beginner_mode: false, fair_game: false, heat_map: false, mask: true, border: true };

/** @satisfies {Record<string, Partial<Settings>>} */
const VIEWS = {
  land: { ...LAND, ...teachingMarks(false) },
  simple: { beginner_mode: true, fair_game: false, ...teachingMarks(false) },
  teaching: { ...LAND, ...teachingMarks(true) },
  heat: { beginner_mode: false, fair_game: false, heat_map: true },
  fair: { fair_game: true },
};

export function showMapViews() {
  return showDialog("map", t("action-map"), ({ watch, close }) => {
    const rows = /** @type {(keyof typeof VIEWS)[]} */ (Object.keys(VIEWS)).map((name) => {
      const tick = icon("check");
      const row = button(
        { className: "item", "data-view": name, onclick: () => changeSettings(VIEWS[name]) },
        titleBlock(t(`look-${name}`), t(`look-${name}_help`)),
        tick,
      );
      watch(() => {
        const isShown = Object.entries(VIEWS[name]).every(
          ([key, value]) => settings[/** @type {keyof Settings} */ (key)] === value,
        );
        row.setAttribute("aria-current", String(isShown));
        tick.setAttribute("visibility", isShown ? "visible" : "hidden");
      });
      return row;
    });
    /** @type {(name: string, label: string, run: () => unknown) => HTMLElement} */
    const exit = (name, label, run) =>
      button({ "data-do": name, onclick: () => (close(), run()) }, label);
    return {
      body: [el("div", "list", ...rows)],
      buttons: [
        exit("togglePanel", t(settings.panel ? "view-hide_panel" : "view-show_panel"), () =>
          toggleSetting("panel"),
        ),
        exit("showSettings", t("place-settings"), () => showScreen("settings")),
      ],
    };
  });
}
