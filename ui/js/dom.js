/**
 * Building elements. Strings always become text, never markup.
 * @import { View } from "../types/ipc"
 * @import { Watch } from "./state.js"
 */

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, unknown>} properties A string is the class. A name with a dash,
 *   and `role`, is an attribute.
 * @param {Child[]} children
 */
export function el(tag, properties, ...children) {
  const element = document.createElement(tag);
  // First, or a select would have no option to take its value from.
  element.append(...present(children));
  const all = typeof properties === "string" ? { className: properties || undefined } : properties;
  for (const [name, value] of Object.entries(all)) {
    if (value === undefined) continue;
    if (name.includes("-") || name === "role") element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Node[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {Child[]} children */
const present = (children) => children.flatMap((child) => child || []);

/**
 * Leaves unchanged text alone, which spares a layout and a screen reader's repetition.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Replaces the children. The keyboard stays in the element, on the same button if there is one.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  element.replaceChildren(...present(children));
  if (!focused || focused === document.activeElement) return;
  const twin = [...element.querySelectorAll("button")].find(
    (it) => it.textContent === focused.textContent,
  );
  const around = /** @type {HTMLElement | null} */ (element.closest("[tabindex]"));
  (twin ?? around)?.focus({ preventScroll: true });
}

/**
 * Gives a function that fills an element, but only when what it is to show has changed.
 * @template T
 * @param {HTMLElement} element Hidden while there is nothing to show.
 * @param {(shown: T) => Child[]} build
 * @returns {(shown: T | false | null | undefined) => void}
 */
export function filler(element, build) {
  let drawn = "";
  return (shown) => {
    const key = JSON.stringify([shown || null]);
    if (key === drawn) return;
    drawn = key;
    fill(element, ...(shown ? build(shown) : []));
    element.hidden = !shown;
  };
}

/**
 * Makes an element follow the view.
 * @template T
 * @param {Watch} watch
 * @param {HTMLElement} element
 * @param {(view: View) => T | false | null | undefined} pick What it shows of a view, as plain data.
 * @param {(shown: T) => Child[]} build
 */
export function following(watch, element, pick, build) {
  const show = filler(element, build);
  watch((view) => show(pick(view)));
  return element;
}

/**
 * Gives a function that asks, and hands on the answer unless a later question has been put.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(answer: T) => void} use
 */
export function latest(ask, use) {
  let asked = 0;
  return async () => {
    const mine = ++asked;
    const answer = await ask();
    if (mine === asked) use(answer);
  };
}

export const isTyping = () =>
  Boolean(document.activeElement?.matches("textarea, select, [type=number], [type=text]"));
