/**
 * Creates the small widgets that screens are made of. `css/widgets.css` styles them.
 * @import { Color } from "../types/ipc"
 * @import { Child } from "./dom.js"
 * @import { Icon } from "./icons.js"
 */

import { el } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {Record<string, unknown>} Properties */

/**
 * @param {Properties} properties
 * @param {Child[]} children
 */
export const button = (properties, ...children) =>
  el("button", { type: "button", ...properties }, ...children);

/** @type {(name: Icon, label: string, properties: Properties) => HTMLButtonElement} */
export const iconButton = (name, label, properties) =>
  button(
    { className: "plain round", title: label, "aria-label": label, ...properties },
    icon(name),
  );

/**
 * Creates a bold title with smaller lines of text beneath it.
 * @param {Child} title
 * @param {Child[]} subtitles
 */
export const titleBlock = (title, ...subtitles) =>
  el(
    "span",
    "lines",
    el("b", "", title),
    ...subtitles.map((subtitle) => subtitle && el("small", "", subtitle)),
  );

/**
 * Creates a clickable row of a list, with an arrow at its end.
 * @param {Properties} properties
 * @param {Child[]} children
 */
export const linkRow = (properties, ...children) =>
  button({ className: "item", ...properties }, ...children, icon("forward"));

/**
 * Creates a clickable row of a list, with an icon, a title and an optional second line.
 * @param {Properties} properties
 * @param {Icon} name
 * @param {string} title
 * @param {Child} [subtitle]
 */
export const iconRow = (properties, name, title, subtitle) =>
  linkRow(properties, icon(name), titleBlock(title, subtitle));

/**
 * @param {string} title
 * @param {Child[]} children
 */
export const section = (title, ...children) => el("section", "", el("h2", "", title), ...children);

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => el("label", "field", el("span", "", label), control);

/** @param {Properties} properties */
export const toggleInput = (properties) =>
  el("input", { type: "checkbox", role: "switch", ...properties });

/** @param {Properties} properties */
export const textInput = (properties) =>
  el("input", { type: "text", autocomplete: "off", spellcheck: false, ...properties });

/**
 * @param {Properties} properties
 * @param {[value: string, label: string][]} choices
 */
export const select = (properties, choices) =>
  el("select", properties, ...choices.map(([value, label]) => new Option(label, value)));

/**
 * Creates a row of radio buttons that looks like a segmented control.
 * @param {string} name
 * @param {string} label
 * @param {[value: string, ...content: Child[]][]} choices
 */
export function radioGroup(name, label, choices) {
  const labels = choices.map(([value, ...content]) =>
    el("label", "", el("input", { type: "radio", name, value }), ...content),
  );
  return el("div", { className: "segments", role: "radiogroup", "aria-label": label }, ...labels);
}

/**
 * Checks the radio button that has the given value, and unchecks the others.
 * @param {HTMLElement} group
 * @param {string} value
 */
export function setChoice(group, value) {
  for (const radio of group.querySelectorAll("input")) radio.checked = radio.value === value;
}

/**
 * Returns the value of the checked radio button, or an empty string.
 * @param {HTMLElement} group
 */
export const getChoice = (group) =>
  [...group.querySelectorAll("input")].find((radio) => radio.checked)?.value ?? "";

/** @param {Color} color */
export const stoneIcon = (color) => el("span", `stone ${color}`);

/** @param {import("./characters.js").Character} character */
export const characterFace = (character) =>
  el("img", { className: "face", src: `faces/${character}.svg`, alt: "" });

/**
 * Creates a progress bar. It has no label for screen readers, so show the number beside it.
 * @param {number} share The completed fraction, from 0 to 1.
 */
export function progressBar(share) {
  const done = el("i", "");
  done.style.width = `${100 * share}%`;
  return el("span", "meter", done);
}

/**
 * Creates a player's round avatar, whose letter and colour come from the name.
 * @param {{ name: string }} player
 */
export function avatar({ name }) {
  const letters = [...name];
  const badge = el(
    "span",
    { className: "avatar", "aria-hidden": true },
    letters[0]?.toUpperCase() ?? icon("me"),
  );
  const hue = letters.reduce((sum, letter) => (sum + 137 * letter.charCodeAt(0)) % 360, 215);
  badge.style.setProperty("--hue", String(hue));
  return badge;
}

/**
 * Creates the placeholder that is shown instead of an empty list.
 * @param {Icon} name
 * @param {string} text
 * @param {Child[]} buttons
 */
export const emptyState = (name, text, ...buttons) =>
  el("div", "empty", icon(name), el("p", "", text), ...buttons);
