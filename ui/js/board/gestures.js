/**
 * Recognizes taps, drags, pinches and long presses. Positions are in device pixels from the
 * element's top left corner.
 */

/**
 * @typedef {{ x: number, y: number }} Pixel
 * @typedef {Pixel & { factor: number, dx: number, dy: number }} CameraGesture
 * @typedef {object} Handlers
 * @property {(at: Pixel, isTouch: boolean) => void} tap
 * @property {(gesture: CameraGesture, isOneFinger: boolean) => void} drag
 * @property {(from: Pixel, to: Pixel) => boolean} [stroke] It gets a drag with one pointer first,
 *   and tells whether it has used it.
 * @property {(at: Pixel, dx: number, dy: number) => void} wheel
 * @property {(at: Pixel) => void} [longPress]
 * @property {(at: Pixel | null) => void} [hover] It gets null when the mouse leaves or starts a
 *   drag.
 */

/** A pointer that moves by at most this many CSS pixels still counts as a tap. */
const TAP_TOLERANCE_CSS_PIXELS = 8;
const LONG_PRESS_MS = 450;

/**
 * @param {HTMLElement} element
 * @param {Handlers} handlers
 */
export function watchGestures(element, handlers) {
  /** @type {Map<number, Pixel>} */
  const pressedPointers = new Map();
  /** @type {"tap" | "drag" | "pinch" | "long press"} */
  let kind = "tap";
  let timer = 0;
  let mouseSpot = "";

  /** @param {MouseEvent} event */
  function pixelOf({ clientX, clientY }) {
    const { left, top } = element.getBoundingClientRect();
    return { x: (clientX - left) * devicePixelRatio, y: (clientY - top) * devicePixelRatio };
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    // A primary pointer starts a new gesture, so earlier pointers whose release was missed are
    // dropped.
    if (event.isPrimary) pressedPointers.clear();
    const at = pixelOf(event);
    pressedPointers.set(event.pointerId, at);
    kind = pressedPointers.size === 1 ? "tap" : "pinch";
    clearTimeout(timer);
    if (kind === "tap" && event.pointerType !== "mouse") {
      timer = window.setTimeout(() => {
        kind = "long press";
        handlers.longPress?.(at);
      }, LONG_PRESS_MS);
    }
  });

  window.addEventListener("pointermove", (event) => {
    const from = pressedPointers.get(event.pointerId);
    // Browsers also report a move when the page changes under a resting mouse. Such moves are
    // ignored, or they would replace the keyboard's cursor.
    const before = mouseSpot;
    mouseSpot = `${event.clientX} ${event.clientY}`;
    if (!from) {
      const isHovering = event.target === element && event.pointerType !== "touch";
      const hasMoved = before ? mouseSpot !== before : !element.matches(":focus-visible");
      if (isHovering && hasMoved) handlers.hover?.(pixelOf(event));
      return;
    }
    const at = pixelOf(event);
    if (kind === "long press") return handlers.longPress?.(at);
    if (kind === "tap" && distance(from, at) <= TAP_TOLERANCE_CSS_PIXELS * devicePixelRatio) return;
    if (kind === "tap") kind = "drag";
    clearTimeout(timer);
    pressedPointers.set(event.pointerId, at);
    handlers.hover?.(null);
    if (kind === "drag" && handlers.stroke?.(from, at)) return;
    const dx = (at.x - from.x) / pressedPointers.size;
    const dy = (at.y - from.y) / pressedPointers.size;
    const other = [...pressedPointers.values()].find((pixel) => pixel !== at);
    const factor = other ? (distance(at, other) || 1) / (distance(from, other) || 1) : 1;
    const { x, y } = other ?? at;
    const isOneFinger = kind === "drag" && event.pointerType === "touch";
    handlers.drag({ x: (x + from.x) / 2, y: (y + from.y) / 2, factor, dx, dy }, isOneFinger);
  });

  /** @param {PointerEvent} event */
  function release(event) {
    const from = pressedPointers.get(event.pointerId);
    pressedPointers.delete(event.pointerId);
    clearTimeout(timer);
    if (!from || kind !== "tap" || event.type !== "pointerup") return;
    const hasStayed = distance(from, pixelOf(event)) <= TAP_TOLERANCE_CSS_PIXELS * devicePixelRatio;
    if (hasStayed) handlers.tap(from, event.pointerType === "touch");
  }
  window.addEventListener("pointerup", release);
  window.addEventListener("pointercancel", release);

  element.addEventListener(
    "pointerleave",
    (event) => event.pointerType !== "touch" && handlers.hover?.(null),
  );
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const unit = devicePixelRatio * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      handlers.wheel(pixelOf(event), event.deltaX * unit, event.deltaY * unit);
    },
    { passive: false },
  );
}

/** @type {(one: Pixel, other: Pixel) => number} */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
