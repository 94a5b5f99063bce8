/**
 * Ties the Display and Settings folds to the settings.
 * @import { Switch } from "../actions.js"
 * @import { Settings } from "../../types/ipc"
 */

import { isOn, toggle } from "../actions.js";
import { all, create, setText, translated } from "../dom.js";
import { LANGUAGES, t } from "../i18n.js";
import { changeSettings, gamesFolder, onChange, onSettings, settings } from "../state.js";

export function mountPreferences() {
  for (const group of all("[data-switches]")) {
    const names = /** @type {Exclude<Switch, "panel">[]} */ (group.dataset.switches?.split(" "));
    group.append(...names.map(createSwitch));
  }
  for (const select of all("[data-setting=language]")) {
    const system = new Option("", "");
    system.dataset.text = "setting.system_language";
    select.append(system, ...LANGUAGES.map(({ name, tag }) => new Option(name, tag)));
  }
  for (const input of /** @type {HTMLInputElement[]} */ (all("[data-setting]"))) {
    const name = /** @type {keyof Settings} */ (input.dataset.setting);
    const isSlider = input.type === "range";
    input.addEventListener(isSlider ? "input" : "change", () => {
      const isNumber = typeof settings[name] === "number";
      return changeSettings({
        [name]: isNumber
          ? Number(input.value)
          : name === "language"
            ? input.value || null
            : input.value,
      });
    });
    onSettings((settings) => (input.value = String(settings[name] ?? "")));
  }
  onSettings(() => setText("#games-folder", t("setting.games_folder", { path: gamesFolder })));
}

/** @param {Exclude<Switch, "panel">} name */
function createSwitch(name) {
  const label = translated("span", `setting.${name}`);
  const input = create("input", { type: "checkbox", name });
  input.setAttribute("role", "switch");
  input.addEventListener("change", () => toggle(name));
  onChange(() => (input.checked = isOn(name)));
  return create("label", { className: "row" }, label, input);
}
