/**
 * Turns gestures on the board into points and camera moves.
 * @import { CameraGesture, Pixel } from "./gestures.js"
 * @import { Frame } from "./layer.js"
 * @import { Handlers } from "./scene.js"
 */

import { watchGestures } from "./gestures.js";
import { DEFAULT_CAMERA, centerOf, clamp, indexOf, moveCamera, pointAtPixel } from "./layout.js";

/**
 * @param {HTMLElement} element
 * @param {Handlers} handlers
 * @param {() => Frame | undefined} currentFrame
 */
export function watchPointer(element, handlers, currentFrame) {
  /**
   * Holds the exact pixel to which a finger has dragged the preview stone, which may lie between
   * points.
   * @type {[number, number] | null}
   */
  let dragged = null;
  /** @type {Set<number>} */
  const painted = new Set();

  /** @param {Pixel | null} at */
  function pointUnderPixel(at) {
    const frame = currentFrame();
    return at && frame ? pointAtPixel(frame.layout, at.x, at.y) : null;
  }

  /**
   * @param {CameraGesture} gesture
   * @param {boolean} isOneFinger
   */
  function drag(gesture, isOneFinger) {
    const frame = currentFrame();
    if (!frame) return;
    const { scene, layout } = frame;
    if (!isOneFinger || !scene.aim?.isHeld)
      return handlers.moveCamera?.(moveCamera(scene.camera ?? DEFAULT_CAMERA, layout, gesture));
    // The preview stone moves by the finger's offset, so the finger does not have to cover it.
    const [x, y] = dragged ?? centerOf(layout, scene.aim.point);
    const [right, bottom] = centerOf(layout, { x: layout.columns - 1, y: layout.rows - 1 });
    dragged = [
      clamp(x + gesture.dx, layout.left, right),
      clamp(y + gesture.dy, layout.top, bottom),
    ];
    handlers.dragAim?.(pointAtPixel(layout, ...dragged) ?? scene.aim.point);
  }

  /** @type {(from: Pixel, to: Pixel) => boolean} */
  function stroke(from, to) {
    const frame = currentFrame();
    if (!frame?.scene.isPainting) return false;
    // A quick drag reports few positions, so the way between them is walked too.
    const steps =
      Math.ceil((4 * Math.hypot(to.x - from.x, to.y - from.y)) / frame.layout.cell) || 1;
    for (let step = 0; step <= steps; step++) {
      const [x, y] = [
        from.x + ((to.x - from.x) * step) / steps,
        from.y + ((to.y - from.y) * step) / steps,
      ];
      const point = pointAtPixel(frame.layout, x, y);
      if (!point || painted.has(indexOf(frame.layout, point))) continue;
      // A diagonal drag only grazes the corners of the points beside its way.
      const [centerX, centerY] = centerOf(frame.layout, point);
      if (Math.hypot(x - centerX, y - centerY) > frame.layout.cell / 2) continue;
      painted.add(indexOf(frame.layout, point));
      handlers.paint?.(point);
    }
    return true;
  }

  element.addEventListener("pointerdown", () => {
    dragged = null;
    painted.clear();
  });
  watchGestures(element, {
    tap: (at, isTouch) => handlers.tap(pointUnderPixel(at), isTouch),
    hover: (at) => handlers.hover?.(pointUnderPixel(at)),
    longPress: (at) => handlers.longPress?.(pointUnderPixel(at)),
    drag,
    stroke,

    wheel(at, _, dy) {
      drag({ ...at, factor: Math.exp(-dy / (600 * devicePixelRatio)), dx: 0, dy: 0 }, false);
    },
  });
}
