/** What only a phone does. Android's web view cannot, so there `MainActivity.kt` does it. */

import * as ipc from "./ipc.js";

/** Android asks the user's leave for it. iOS does that by itself. */
export const useLocalNetwork = () => window.DipanAndroid?.useLocalNetwork();

/** @param {string} sgf */
const asFile = (sgf) => ({
  files: [new File([sgf], "game.sgf", { type: "application/x-go-sgf" })],
});

export const canShare = () => Boolean(window.DipanAndroid ?? navigator.canShare?.(asFile("")));

export async function shareGame() {
  const sgf = await ipc.gameText();
  if (window.DipanAndroid) return window.DipanAndroid.shareRecord(sgf);
  await navigator.share(asFile(sgf)).catch((error) => {
    const isCancelled = error.name === "AbortError";
    if (!isCancelled) throw error;
  });
}
