/**
 * What every screen without a large board has: a title, and a column that scrolls.
 * @import { Child } from "../dom.js"
 * @import { Watch } from "../state.js"
 */

import { el, following } from "../dom.js";
import { t } from "../i18n.js";
import { avatar, button, iconButton } from "../widgets.js";
import { nameOf } from "../words.js";
import { goBack, showScreen } from "./screens.js";

/**
 * One of the four places. Its header says whose it is, unless there is only one player.
 * @param {Watch} watch
 * @param {string} title
 * @param {Child[]} children
 */
export function place(watch, title, ...children) {
  const onclick = async () => (await import("./player-switcher.js")).showSwitcher();
  const player = following(
    watch,
    button({ className: "who", onclick, title: t("players-switch") }),
    ({ player }) => !player.is_alone && { name: player.name },
    (player) => [avatar(player), el("span", "name", nameOf(player))],
  );
  const settings = iconButton("settings", t("place-settings"), {
    "data-place": "settings",
    onclick: () => showScreen("settings"),
  });
  return el("div", "page", el("header", "", el("h1", "", title), player, settings), ...children);
}

/**
 * A page that a place leads to.
 * @param {Child} title
 * @param {Child[]} children
 */
export const page = (title, ...children) =>
  el("div", "page", el("header", "", backButton(), el("h1", "", title)), ...children);

export const backButton = () =>
  iconButton("back", t("place-back"), { "data-do": "back", onclick: goBack });
