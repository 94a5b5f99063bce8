/**
 * Creates form controls that each show and change one setting.
 * @import { Settings } from "../../types/ipc"
 * @import { BooleanSetting } from "../visibility.js"
 * @import { Watch } from "../state.js"
 */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { changeSettings, settings } from "../state.js";
import { isSettingOn, toggleSetting } from "../visibility.js";
import { field, section, toggleInput } from "../widgets.js";

/**
 * @param {string} title
 * @param {import("../dom.js").Child[]} rows
 */
export const settingsGroup = (title, ...rows) => section(title, el("div", "list fields", ...rows));

/**
 * @param {Watch} watch
 * @param {Exclude<BooleanSetting, "panel">[]} names
 */
export function settingSwitches(watch, ...names) {
  return names.map((name) => {
    const input = toggleInput({ name, onchange: () => toggleSetting(name) });
    watch(() => (input.checked = isSettingOn(name)));
    return field(t(`setting-${name}`), input);
  });
}

/**
 * @template {"language" | "theme" | "confirm_moves" | "teaching_threshold"} Name
 * @param {Watch} watch
 * @param {Name} name
 * @param {[value: Settings[Name], label: string][]} choices
 */
export function settingSelect(watch, name, choices) {
  const onchange = () => changeSettings({ [name]: choices[input.selectedIndex][0] });
  const options = choices.map(([value, label]) => new Option(label, String(value ?? "")));
  const input = el("select", { id: `setting-${name}`, "data-setting": name, onchange }, ...options);
  watch(() => (input.value = String(settings[name] ?? "")));
  return field(t(`setting-${name}`), input);
}

/**
 * @param {Watch} watch
 * @param {"mask_opacity" | "border_width"} name
 * @param {{ min: number, max: number, step: number }} range
 */
export function settingSlider(watch, name, range) {
  const oninput = () => changeSettings({ [name]: input.valueAsNumber });
  const input = el("input", { type: "range", ...range, "data-setting": name, oninput });
  watch(() => (input.valueAsNumber = settings[name]));
  return field(t(`setting-${name}`), input);
}
