/**
 * Turns gestures on the board into points and camera moves.
 * @import { CameraGesture, Pixel } from "./gestures.js"
 * @import { Frame } from "./layer.js"
 * @import { Handlers } from "./scene.js"
 */

import { watchGestures } from "./gestures.js";
import { HOME, centerOf, clamp, moveCamera, pointAt } from "./layout.js";

/**
 * @param {HTMLElement} element
 * @param {Handlers} on
 * @param {() => Frame | undefined} shown
 */
export function watchPointer(element, on, shown) {
  /**
   * Holds the exact pixel to which a finger has dragged the preview stone, which may lie between
   * points.
   * @type {[number, number] | null}
   */
  let dragged = null;

  /** @param {Pixel | null} at */
  function pointOn(at) {
    const frame = shown();
    return at && frame ? pointAt(frame.layout, at.x, at.y) : null;
  }

  /**
   * @param {CameraGesture} gesture
   * @param {boolean} isOneFinger
   */
  function drag(gesture, isOneFinger) {
    const frame = shown();
    if (!frame) return;
    const { scene, layout } = frame;
    if (!isOneFinger || !scene.aim?.isHeld)
      return on.moveCamera?.(moveCamera(scene.camera ?? HOME, layout, gesture));
    // The preview stone moves by the finger's offset, so the finger does not have to cover it.
    const [x, y] = dragged ?? centerOf(layout, scene.aim.point);
    const [right, bottom] = centerOf(layout, { x: layout.columns - 1, y: layout.rows - 1 });
    dragged = [
      clamp(x + gesture.dx, layout.left, right),
      clamp(y + gesture.dy, layout.top, bottom),
    ];
    on.dragAim?.(pointAt(layout, ...dragged) ?? scene.aim.point);
  }

  element.addEventListener("pointerdown", () => (dragged = null));
  watchGestures(element, {
    tap: (at, isTouch) => on.tap(pointOn(at), isTouch),
    hover: (at) => on.hover?.(pointOn(at)),
    longPress: (at) => on.longPress?.(pointOn(at)),
    drag,
    wheel(at, _, dy) {
      drag({ ...at, factor: Math.exp(-dy / (600 * devicePixelRatio)), dx: 0, dy: 0 }, false);
    },
  });
}
