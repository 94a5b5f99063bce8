/**
 * Turns gestures on the board into points and camera moves.
 * @import { CameraGesture, Pixel } from "./gestures.js"
 * @import { Frame } from "./layer.js"
 * @import { Handlers } from "./scene.js"
 */

import { watchGestures } from "./gestures.js";
import { DEFAULT_CAMERA, centerOf, clamp, moveCamera, pointAtPixel } from "./layout.js";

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

  element.addEventListener("pointerdown", () => (dragged = null));
  watchGestures(element, {
    tap: (at, isTouch) => handlers.tap(pointUnderPixel(at), isTouch),
    hover: (at) => handlers.hover?.(pointUnderPixel(at)),
    longPress: (at) => handlers.longPress?.(pointUnderPixel(at)),
    drag,
    wheel(at, _, dy) {
      drag({ ...at, factor: Math.exp(-dy / (600 * devicePixelRatio)), dx: 0, dy: 0 }, false);
    },
  });
}
