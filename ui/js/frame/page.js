/**
 * Lays out the screens that have no large board: a header with a title, and a scrolling column.
 * @import { Child } from "../dom.js"
 * @import { Watch } from "../state.js"
 */

import { bindToView, el } from "../dom.js";
import { t } from "../i18n.js";
import { avatar, button, iconButton } from "../widgets.js";
import { nameOf } from "../words.js";
import { goBack, showScreen } from "./screens.js";

/**
 * Lays out a main screen. Its header has a Settings button and, on a shared device, the current
 * player's name.
 * @param {Watch} watch
 * @param {string} title
 * @param {Child[]} children
 */
export function mainPage(watch, title, ...children) {
  const onclick = async () => (await import("./player-switcher.js")).showPlayerSwitcher();
  const player = bindToView(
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
 * Lays out a screen whose header has a Back button.
 * @param {Child} title
 * @param {Child[]} children
 */
export const subPage = (title, ...children) =>
  el("div", "page", el("header", "", backButton(), el("h1", "", title)), ...children);

export const backButton = () =>
  iconButton("back", t("place-back"), { "data-do": "back", onclick: goBack });
