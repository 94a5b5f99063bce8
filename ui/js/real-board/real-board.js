/**
 * Builds the screen "Count a real board". It gets a picture, has its corners placed if need be, and
 * lets the stones be checked.
 */

import { el, replaceChildrenKeepingFocus } from "../dom.js";
import { subPage } from "../frame/page.js";
import { currentScreen } from "../frame/screens.js";
import { t } from "../i18n.js";
import { device, whenShown } from "../state.js";
import { iconRow } from "../widgets.js";
import { createCheck } from "./check.js";
import { createCornerEditor } from "./corners.js";
import { changeDraft, draft, endDraft, onDraftChange } from "./draft.js";
import { choosePicture, pictureInput } from "./pictures.js";

document.addEventListener("screenchange", () => {
  if (draft && !["real-board", "settings"].includes(currentScreen() ?? "")) endDraft();
});

/** @type {import("../frame/screens.js").Build} */
export function build(watch) {
  const body = el("div", "");
  let isPlacingCorners = false;
  /** @param {boolean} isOn */
  function setPlacingCorners(isOn) {
    isPlacingCorners = isOn;
    show();
  }
  async function startOver() {
    await endDraft();
    setPlacingCorners(false);
  }
  const sources = createSources();
  const check = createCheck({ startOver, placeCorners: () => setPlacingCorners(true) });

  function show() {
    const leaveCorners = draft?.board ? () => setPlacingCorners(false) : startOver;
    const part =
      draft?.photo && (isPlacingCorners || !draft.board)
        ? createCornerEditor(draft.photo, draft.corners, leaveCorners)
        : draft
          ? check.element
          : sources;
    if (part !== body.firstChild) replaceChildrenKeepingFocus(body, part);
    if (part === check.element) check.draw();
  }

  onDraftChange((isNewPicture) => setPlacingCorners(isPlacingCorners && !isNewPicture));
  whenShown(watch, show);
  return subPage(t("real-title"), body);
}

function createSources() {
  const [camera, chooser] = [pictureInput(true), pictureInput(false)];

  const paint = () => changeDraft({ type: "paint", side: 19 });
  return el(
    "div",
    { id: "picture-sources", className: "stack" },
    el("p", "", t("real-help")),
    el(
      "div",
      "list",
      device.is_phone &&
        iconRow({ id: "take-photo", onclick: () => camera.click() }, "camera", t("real-camera")),
      iconRow(
        { id: "choose-picture", onclick: () => choosePicture(chooser) },
        "picture",
        t("real-choose"),
        !device.is_phone && t("real-drop"),
      ),
      iconRow({ id: "paint-stones", onclick: paint }, "pen", t("real-paint")),
    ),
    el("small", "", t("real-private")),
    camera,
    chooser,
  );
}
