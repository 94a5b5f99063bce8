/**
 * Runs in the page. Finds controls too small for a thumb, text that is cut off or sticks out of the
 * screen, and a main action, or words that must be read, beyond the fold.
 */
export function findLayoutFaults() {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (selector) =>
    [...front.querySelectorAll(selector)].filter(
      (it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest("#entry, .unseen"),
    );
  const name = (it) => it.id || it.name || it.textContent.trim().slice(0, 30) || it.ariaLabel;
  const ancestors = (it) =>
    it.matches("dialog, body") ? [] : [it.parentElement, ...ancestors(it.parentElement)];

  function isSmall(it) {
    const { width, height } = (it.closest("label") ?? it).getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  }
  function isCut(it) {
    const { left, right } = it.getBoundingClientRect();
    const isTooTall = it.matches("button") && it.scrollHeight > it.clientHeight + 1;
    return (
      left < -1 ||
      right > innerWidth + 1 ||
      isTooTall ||
      (it.clientWidth && it.scrollWidth > it.clientWidth + 1)
    );
  }
  function isBeyondFold(it) {
    const { top, bottom } = it.getBoundingClientRect();
    const windows = ancestors(it).filter(
      (it) => it !== document.body && getComputedStyle(it).overflowY !== "visible",
    );
    return [
      { top: 0, bottom: innerHeight },
      ...windows.map((it) => it.getBoundingClientRect()),
    ].some((box) => top < box.top - 1 || bottom > box.bottom + 1);
  }
  const isMain = (it) => getComputedStyle(it).backgroundColor === accent;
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
      .map((it) => `small: ${name(it)}`),
    ...shown(texts)
      .filter((it) => !it.matches(".name") && isCut(it))
      .map((it) => `cut: ${name(it)}`),
    ...[...main, ...essential].filter(isBeyondFold).map((it) => `fold: ${name(it)}`),
    ...main.slice(1).map((it) => `second main action: ${name(it)}`),
  ];
}
