/** Lets the user drag the four corners of the grid over the photo, under a magnifier. */

import { STEP_BY_ARROW_KEY } from "../board/keys.js";
import { context2d } from "../board/layer.js";
import { clamp } from "../board/layout.js";
import { el, svg } from "../dom.js";
import { t } from "../i18n.js";
import { withProgressToast } from "../notices.js";
import { button, field } from "../widgets.js";
import { changeDraft } from "./draft.js";

/** @typedef {NonNullable<import("./draft.js").Draft["corners"]>} Corners */

/** @type {Corners} */
const FIRST_GUESS = [
  [0.2, 0.2],
  [0.8, 0.2],
  [0.8, 0.8],
  [0.2, 0.8],
];
const MAGNIFIER_PIXELS = 240;
/** The magnifier shows this share of the photo's longer side. */
const MAGNIFIED_SHARE = 0.1;
const KEY_STEP = 0.004;

/**
 * @param {ImageBitmap} photo
 * @param {Corners | null} found
 * @param {() => unknown} leave
 */
export function createCornerEditor(photo, found, leave) {
  // A corner that a diagram cuts off is brought to where it can be reached.
  const corners = /** @type {Corners} */ (
    (found ?? FIRST_GUESS).map((corner) => corner.map((share) => clamp(share, 0, 1)))
  );
  const picture = el("canvas", { width: photo.width, height: photo.height });
  context2d(picture).drawImage(photo, 0, 0);
  const outline = svg("polygon", {});
  const magnifier = el("canvas", {
    id: "magnifier",
    width: MAGNIFIER_PIXELS,
    height: MAGNIFIER_PIXELS,
    hidden: true,
  });
  const handles = corners.map(createHandle);
  const frame = el(
    "div",
    { id: "corner-frame" },
    picture,
    svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" }, outline),
    ...handles,
    magnifier,
  );
  frame.style.setProperty("--aspect", String(photo.width / photo.height));

  /** @type {(corner: [number, number], index: number) => HTMLElement} */
  function createHandle(corner, index) {
    const label = t("real-corner", { number: index + 1 });
    const handle = button({ className: "corner", "aria-label": label });
    /** @type {(x: number, y: number) => void} */
    function moveTo(x, y) {
      corner.splice(0, 2, clamp(x, 0, 1), clamp(y, 0, 1));
      draw();
      magnify(corner);
    }
    handle.addEventListener("pointerdown", (start) => {
      const [[x, y], { width, height }] = [corner, frame.getBoundingClientRect()];
      handle.setPointerCapture(start.pointerId);
      handle.onpointermove = ({ clientX, clientY }) =>
        moveTo(x + (clientX - start.clientX) / width, y + (clientY - start.clientY) / height);
      magnify(corner);
    });
    handle.addEventListener("lostpointercapture", () => {
      handle.onpointermove = null;
      magnifier.hidden = true;
    });
    handle.addEventListener("keydown", (event) => {
      const step = STEP_BY_ARROW_KEY[event.key];
      if (!step) return;
      event.preventDefault();
      moveTo(corner[0] + KEY_STEP * step[0], corner[1] + KEY_STEP * step[1]);
    });
    handle.addEventListener(
      "blur",
      () => (magnifier.hidden = !handles.some((it) => it.onpointermove)),
    );
    return handle;
  }

  function draw() {
    outline.setAttribute("points", corners.join(" "));
    corners.forEach(([x, y], index) =>
      Object.assign(handles[index].style, { left: `${100 * x}%`, top: `${100 * y}%` }),
    );
  }

  /** @param {[number, number]} corner */
  function magnify([x, y]) {
    const ctx = context2d(magnifier);
    const middle = MAGNIFIER_PIXELS / 2;
    const zoom = MAGNIFIER_PIXELS / (MAGNIFIED_SHARE * Math.max(photo.width, photo.height));
    const [width, height] = [photo.width * zoom, photo.height * zoom];
    ctx.clearRect(0, 0, MAGNIFIER_PIXELS, MAGNIFIER_PIXELS);
    ctx.drawImage(photo, middle - x * width, middle - y * height, width, height);
    Object.assign(ctx, { strokeStyle: getComputedStyle(magnifier).color, lineWidth: 3 });
    ctx.stroke(new Path2D(`M0 ${middle}H${2 * middle}M${middle} 0V${2 * middle}`));
    // It keeps to the side that the finger is not on.
    magnifier.classList.toggle("on-right", x < 0.5);
    magnifier.hidden = false;
  }

  const lines = el("input", {
    type: "number",
    name: "lines",
    min: 2,
    max: 25,
    placeholder: "9, 13, 19",
  });
  const panel = el(
    "form",
    "stack",
    el("p", { id: "finding", role: "status" }, t(found ? "real-drag" : "real-no_grid")),
    field(t("real-lines"), lines),
    el(
      "div",
      "buttons",
      el("button", { id: "read-again", className: "primary" }, t("real-read")),
      button({ id: "leave-corners", onclick: leave }, t(found ? "dialog-cancel" : "real-again")),
    ),
  );
  panel.addEventListener("submit", (event) => {
    event.preventDefault();
    const side = lines.value ? lines.valueAsNumber : null;
    withProgressToast(changeDraft({ type: "place_corners", corners, side }));
  });
  draw();
  return el("div", "beside", el("div", "corner-stage", frame), panel);
}
