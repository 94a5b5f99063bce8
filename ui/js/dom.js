/**
 * Helps to build DOM elements. Strings always become text, never markup.
 * @import { View } from "../types/ipc"
 * @import { Watch } from "./state.js"
 */

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Creates an HTML element with properties and children. Falsy children are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, unknown>} properties A string sets only the class. In an object,
 *   `role` and names with a dash are set as attributes.
 * @param {Child[]} children
 */
export function el(tag, properties, ...children) {
  const element = document.createElement(tag);
  // The children come first, because a select can only take the value of an option that it has.
  element.append(...withoutBlanks(children));
  const all = typeof properties === "string" ? { className: properties || undefined } : properties;
  for (const [name, value] of Object.entries(all)) {
    if (value === undefined) continue;
    if (name.includes("-") || name === "role") element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  return element;
}

/**
 * Creates an SVG element.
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
const withoutBlanks = (children) => children.flatMap((child) => child || []);

/**
 * Sets an element's text only if it differs, so that screen readers do not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Replaces an element's children. If one of them had the keyboard focus, the focus moves to the new
 * button with the same text, or else to the nearest focusable container.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function replaceChildrenKeepingFocus(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  element.replaceChildren(...withoutBlanks(children));
  if (!focused || focused === document.activeElement) return;
  const sameButton = [...element.querySelectorAll("button")].find(
    (button) => button.textContent === focused.textContent,
  );
  const container = /** @type {HTMLElement | null} */ (element.closest("[tabindex]"));
  (sameButton ?? container)?.focus({ preventScroll: true });
}

/**
 * Returns a function that rebuilds an element's children from data, but only when the data differs
 * from the last call's.
 * @template T
 * @param {HTMLElement} element It is hidden while the data is falsy.
 * @param {(shown: T) => Child[]} build
 * @returns {(shown: T | false | null | undefined) => void}
 */
export function createRenderer(element, build) {
  let lastKey = "";
  return (shown) => {
    const key = JSON.stringify([shown || null]);
    if (key === lastKey) return;
    lastKey = key;
    replaceChildrenKeepingFocus(element, ...(shown ? build(shown) : []));
    element.hidden = !shown;
  };
}

/**
 * Rebuilds an element's children whenever the data that it takes from the view changes.
 * @template T
 * @param {Watch} watch
 * @param {HTMLElement} element
 * @param {(view: View) => T | false | null | undefined} selectData Takes the element's data from the
 *   view. The data must be serializable as JSON.
 * @param {(shown: T) => Child[]} build
 */
export function bindToView(watch, element, selectData, build) {
  const show = createRenderer(element, build);
  watch((view) => show(selectData(view)));
  return element;
}

/**
 * Returns a function that makes a request and passes on its answer, unless a newer request has been
 * made in the meantime.
 * @template T
 * @param {() => Promise<T>} request
 * @param {(answer: T) => void} onAnswer
 */
export function latestOnly(request, onAnswer) {
  let requestCount = 0;
  return async () => {
    const requestNumber = ++requestCount;
    const answer = await request();
    if (requestNumber === requestCount) onAnswer(answer);
  };
}

/** Tells whether the keyboard focus is in a form field. */
export const isTextFieldFocused = () =>
  Boolean(document.activeElement?.matches("textarea, select, [type=number], [type=text]"));
