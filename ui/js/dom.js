/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [type]
 * @returns {T}
 */
export function one(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`no element fits ${selector}`);
  return /** @type {T} */ (found);
}

/** @param {string} selector */
export function all(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
export function create(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * Leaves unchanged text alone, which spares a layout and a screen reader's repetition.
 * @param {string} selector
 * @param {string} text
 */
export function setText(selector, text) {
  const element = one(selector);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * An element whose text follows the language, if it is in the page when that is set.
 * @param {"span" | "small" | "b"} tag
 * @param {import("./i18n.js").Key} key
 */
export function translated(tag, key) {
  const element = create(tag, {});
  element.dataset.text = key;
  return element;
}

/** @param {string} name One of the symbols in the page. */
export function icon(name) {
  const [svg, use] = ["svg", "use"].map((it) =>
    document.createElementNS("http://www.w3.org/2000/svg", it),
  );
  use.setAttribute("href", `#i-${name}`);
  svg.append(use);
  return svg;
}

export const isTyping = () =>
  Boolean(document.activeElement?.matches("textarea, select, [type=number], [type=text]"));

/** The cards lie at the top of the controls, which may have been scrolled out of sight. */
export function scrollToCards() {
  one("#controls").scrollTop = 0;
}

/**
 * @param {string} selector
 * @param {boolean} isShown
 */
export function showCard(selector, isShown) {
  const appears = isShown && one(selector).hidden;
  one(selector).hidden = !isShown;
  if (appears) scrollToCards();
}
