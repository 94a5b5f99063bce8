/** Lets the teacher draw lines and arrows over the board. They never reach the record. */

import { svg } from "../dom.js";

/** @typedef {[x: number, y: number]} Spot Both run from 0 to `SIDE` across the board. */

const SIDE = 100;
const ARROW_HEAD_LENGTH = 3.5;
const ARROW_HEAD_ANGLE = 0.5;

/** @param {() => void} onChange */
export function createInk(onChange) {
  const element = svg("svg", {
    id: "ink",
    viewBox: `0 0 ${SIDE} ${SIDE}`,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  });
  /** @type {{ path: Element, spots: Spot[], pointer: number } | null} */
  let stroke = null;

  /** @type {(event: PointerEvent) => Spot} */
  function spotOf({ clientX, clientY }) {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [(SIDE * (clientX - left)) / width, (SIDE * (clientY - top)) / height];
  }
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    const spot = spotOf(event);
    stroke = {
      path: svg("path", { d: line([spot, spot]) }),
      spots: [spot],
      pointer: event.pointerId,
    };
    element.append(stroke.path);
    onChange();
  });
  element.addEventListener("pointermove", (event) => {
    if (stroke?.pointer !== event.pointerId) return;
    const { path, spots } = stroke;
    spots.push(spotOf(event));
    path.setAttribute(
      "d",
      element.dataset.tool === "arrow" ? arrow(spots[0], spotOf(event)) : line(spots),
    );
  });
  element.addEventListener("lostpointercapture", () => (stroke = null));
  return element;
}

/** @param {Spot[]} spots */
const line = (spots) => `M${spots.join("L")}`;

/** @type {(from: Spot, to: Spot) => string} */
function arrow(from, to) {
  const back = Math.atan2(from[1] - to[1], from[0] - to[0]);
  /** @type {(turn: number) => Spot} */
  const barb = (turn) => [
    to[0] + ARROW_HEAD_LENGTH * Math.cos(back + turn),
    to[1] + ARROW_HEAD_LENGTH * Math.sin(back + turn),
  ];
  return line([from, to]) + line([barb(ARROW_HEAD_ANGLE), to, barb(-ARROW_HEAD_ANGLE)]);
}
