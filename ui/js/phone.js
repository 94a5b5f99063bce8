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

export const canShare = () => Boolean(window.DipanAndroid ?? navigator.canShare?.(asFile("")));

export async function shareGame() {
  const sgf = await ask({ type: "game_text" });
  if (window.DipanAndroid) return window.DipanAndroid.shareRecord(sgf);
  await navigator.share(asFile(sgf)).catch((error) => {
    const isCancelled = error.name === "AbortError";
    if (!isCancelled) throw error;
  });
}
