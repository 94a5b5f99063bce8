/**
 * Finds controls that are too small for a thumb, text that is cut off, main buttons or essential
 * text that can be seen only by scrolling, and a board that has shrunk on a small phone. This
 * function runs in the page.
 */
export function findLayoutFaults() {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (selector) =>
    [...front.querySelectorAll(selector)].filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true }) &&
        !element.closest("#entry, .unseen"),
    );
  const name = (element) =>
    element.id || element.name || element.textContent.trim().slice(0, 30) || element.ariaLabel;
  const ancestors = (element) =>
    element.matches("dialog, body")
      ? []
      : [element.parentElement, ...ancestors(element.parentElement)];

  function isSmall(element) {
    const { width, height } = (element.closest("label") ?? element).getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  }
  function isCut(element) {
    const { left, right } = element.getBoundingClientRect();
    const isTooTall = element.matches("button") && element.scrollHeight > element.clientHeight + 1;
    // A wide table scrolls sideways within its own region.
    const isOffScreen = (left < -1 || right > innerWidth + 1) && !element.closest("#marks");
    return (
      isOffScreen ||
      isTooTall ||
      (element.clientWidth && element.scrollWidth > element.clientWidth + 1)
    );
  }
  function isBeyondFold(element) {
    const { top, bottom } = element.getBoundingClientRect();
    const scrollers = ancestors(element).filter(
      (ancestor) =>
        ancestor !== document.body && getComputedStyle(ancestor).overflowY !== "visible",
    );
    return [
      { top: 0, bottom: innerHeight },
      ...scrollers.map((ancestor) => ancestor.getBoundingClientRect()),
    ].some((box) => top < box.top - 1 || bottom > box.bottom + 1);
  }
  const isMain = (element) => getComputedStyle(element).backgroundColor === accent;
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.color = "var(--accent)";
  const accent = getComputedStyle(probe).color;
  probe.remove();

  const main = shown("button").filter(isMain);
  const essential = shown(
    "#controls, #places, #words > *, #experience, #comment, #reading, #today",
  );
  const texts = "button, label, p, summary, h1, h2, table, th, td, .lines, .clock, .page, #story";
  return [
    ...shown("button, select, input, textarea, summary")
      .filter(isSmall)
      .map((element) => `small: ${name(element)}`),
    ...shown(texts)
      .filter((element) => !element.matches(".name") && isCut(element))
      .map((element) => `cut: ${name(element)}`),
    ...[...main, ...essential].filter(isBeyondFold).map((element) => `fold: ${name(element)}`),
    ...shown("#menu .item")
      .slice(9)
      .map((element) => `over nine items: ${name(element)}`),
    ...shown("#stage")
      .filter((stage) => innerWidth === 360 && innerHeight === 640 && stage.clientHeight < 320)
      .map((stage) => `board shrunk: ${stage.clientHeight}`),
    ...main.slice(1).map((element) => `second main action: ${name(element)}`),
  ];
}
