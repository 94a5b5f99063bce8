/** Gets a picture from the camera, the gallery, a file or the clipboard, and has it read. */

import { offscreenContext } from "../board/layer.js";
import { el } from "../dom.js";
import { showScreen } from "../frame/screens.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { withProgressToast } from "../notices.js";
import { deleteCameraFiles } from "../phone.js";
import { device } from "../state.js";
import { isSessionError } from "../words.js";
import { changeDraft, receiveDraft } from "./draft.js";

/** Apple's choosers turn a HEIC photo into a JPEG, because HEIC is not among these. */
const PICTURE_TYPES = "image/jpeg,image/png,image/webp";
/** This is just over Rust's limit, so a huge file is refused without being sent whole. */
const MOST_BYTES_SENT = 41 * 2 ** 20;

/**
 * Creates the hidden input that opens the system's own chooser, or its camera.
 * @param {boolean} usesCamera
 */
export function pictureInput(usesCamera) {
  // Android opens the camera only for this exact type.
  const accept = usesCamera ? "image/*" : PICTURE_TYPES;
  const input = el("input", { type: "file", accept, hidden: true });
  if (usesCamera) input.setAttribute("capture", "environment");
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    try {
      if (file) await readPicture(file);
    } finally {
      input.value = "";
      deleteCameraFiles();
    }
  });
  return input;
}

/**
 * Opens the system's chooser. Only the web view's own gives photos from a gallery and has Apple's
 * systems convert them, so the app's file dialog serves just the other desktops.
 * @param {HTMLInputElement} input
 */
export async function choosePicture(input) {
  if (device.is_phone || navigator.userAgent.includes("Macintosh")) return input.click();
  const read = await withProgressToast(ask({ type: "open_photo", title: t("real-choose") }));
  if (read) await receiveDraft(read);
}

/** @param {File} file */
export async function readPicture(file) {
  /** @param {Blob} picture */
  const read = async (picture) =>
    changeDraft({ type: "read_photo", name: file.name, data: await base64Of(picture) });
  const reading = read(file.slice(0, MOST_BYTES_SENT)).catch(async (error) => {
    const isHeic =
      isSessionError(error) && error.code === "cannot_scan" && error.cause.code === "heic";
    const converted = isHeic && (await convertedBySystem(file));
    if (!converted) throw error;
    await read(converted);
  });
  await withProgressToast(reading);
  await showScreen("real-board");
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/**
 * Gives null if the web view cannot decode the picture either.
 * @param {File} file
 * @returns {Promise<Blob | null>}
 */
async function convertedBySystem(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return null;
  const ctx = offscreenContext(picture.width, picture.height);
  ctx.drawImage(picture, 0, 0);
  return new Promise((resolve) => ctx.canvas.toBlob(resolve, "image/jpeg", 0.92));
}
