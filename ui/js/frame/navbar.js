/** The navigation bar: a column at the left of a wide screen, or tabs at the bottom of a phone. */

import { el, replaceChildrenKeepingFocus } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { button } from "../widgets.js";

/** @typedef {{ icon: import("../icons.js").Icon, label: import("../i18n.js").Key }} NavbarItem */

const navbar = /** @type {HTMLElement} */ (document.querySelector("#places"));

/**
 * @param {(NavbarItem & { name: string, onclick: () => unknown })[]} items
 * @param {string} current The name of the item to highlight.
 */
export function drawNavbar(items, current) {
  const buttons = items.map((item) =>
    button(
      {
        className: "tool",
        "data-place": item.name,
        "aria-current": item.name === current ? "page" : undefined,
        onclick: item.onclick,
      },
      icon(item.icon),
      el("span", "", t(item.label)),
    ),
  );
  replaceChildrenKeepingFocus(navbar, ...buttons);
}
