/**
 * Holds the real board that is being checked, with its pictures, and sends the changes to Rust.
 * @import { RealBoardCommand, RealBoardView } from "../../types/ipc"
 */

import { ask } from "../ipc.js";
import { enqueue } from "../state.js";
import { photoGame } from "./photo-game.js";

/**
 * @typedef {object} Draft
 * @property {RealBoardView["board"]} board
 * @property {RealBoardView["corners"]} corners
 * @property {ImageBitmap | null} photo
 * @property {{ picture: ImageBitmap, number: number } | null} straightened
 */

/** @type {Draft | null} */
export let draft = null;
let pictureCount = 0;
/** @type {(isNewPicture: boolean) => void} */
let listener = () => {};

/** @param {typeof listener} draw It replaces the one of a screen that was built earlier. */
export const onDraftChange = (draw) => void (listener = draw);

/** @param {RealBoardCommand} command */
export const changeDraft = (command) =>
  enqueue(() => ask({ type: "real_board", command }).then(receiveDraft));

/** @param {RealBoardView} next */
export async function receiveDraft(next) {
  const kept = next.has_photo && !next.photo ? draft : null;
  const [photo, picture] = await Promise.all(
    [next.photo, next.straightened].map((jpeg) => (jpeg ? decodeJpeg(jpeg) : null)),
  );
  draft = {
    board: next.board,
    corners: next.corners,
    photo: photo ?? kept?.photo ?? null,
    straightened: picture ? { picture, number: ++pictureCount } : (kept?.straightened ?? null),
  };
  photoGame.number = -1;
  listener(Boolean(photo ?? picture));
}

/**
 * Clears the screen. Rust keeps the photo only if a game has begun with it.
 * @param {number} [gameNumber]
 */
export function endDraft(gameNumber) {
  photoGame.number = draft?.photo ? (gameNumber ?? -1) : -1;
  draft = null;
  return photoGame.number < 0 ? enqueue(() => ask({ type: "forget_real_board" })) : undefined;
}

/** @param {string} base64 */
export const jpegFile = (base64) =>
  new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "board.jpg", {
    type: "image/jpeg",
  });

/** @param {string} base64 */
export const decodeJpeg = (base64) => createImageBitmap(jpegFile(base64));
