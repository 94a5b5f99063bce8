/**
 * Wraps the features that only phones have. On Android the web view lacks them, so
 * `MainActivity.kt` provides them.
 */

import { ask } from "./ipc.js";

/** Asks for Android's permission to use the local network. iOS asks for it by itself. */
export const useLocalNetwork = () => window.DipanAndroid?.useLocalNetwork();

/** @param {string} sgf */
const asFile = (sgf) => ({
  files: [new File([sgf], "game.sgf", { type: "application/x-go-sgf" })],
});

/** @param {ShareData} [data] */
export const canShare = (data = asFile("")) =>
  Boolean(window.DipanAndroid ?? navigator.canShare?.(data));

export async function shareGame() {
  const sgf = await ask({ type: "game_text" });
  if (window.DipanAndroid) return window.DipanAndroid.shareRecord(sgf);
  await share(asFile(sgf));
}

/** @type {(base64: string, file: File) => Promise<void>} */
export const sharePicture = async (base64, file) =>
  window.DipanAndroid ? window.DipanAndroid.sharePicture(base64) : share({ files: [file] });

/** Android's web view leaves each photo from the camera in a folder of the app. */
export const deleteCameraFiles = () => window.DipanAndroid?.deleteCameraFiles();

/** @param {ShareData} data */
async function share(data) {
  await navigator.share(data).catch((error) => {
    const isCancelled = error.name === "AbortError";
    if (!isCancelled) throw error;
  });
}
