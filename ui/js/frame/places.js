/** The rail of a wide screen, which is the tabs of a phone. */

import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { button } from "../widgets.js";

export const PLACES = /** @type {const} */ (["play", "learn", "games", "me"]);

const rail = /** @type {HTMLElement} */ (document.querySelector("#places"));

/**
 * @param {string} current
 * @param {(place: (typeof PLACES)[number]) => unknown} onPlace
 * @param {() => unknown} onSettings
 */
export function showPlaces(current, onPlace, onSettings) {
  const buttons = [...PLACES, /** @type {const} */ ("settings")].map((name) =>
    button(
      {
        className: "tool",
        "data-place": name,
        "aria-current": name === current ? "page" : undefined,
        onclick: () => (name === "settings" ? onSettings() : onPlace(name)),
      },
      icon(name),
      el("span", "", t(`place-${name}`)),
    ),
  );
  fill(rail, ...buttons);
}
