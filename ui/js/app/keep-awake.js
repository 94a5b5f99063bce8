/**
 * Keeps the screen on while a game on a physical board is recorded, since its moves may be minutes
 * apart.
 */

import { currentScreen } from "../frame/screens.js";
import { onChange, view } from "../state.js";

export function keepAwakeWhileRecording() {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  let isAwake = false;
  function updateLock() {
    // The system releases the wake lock whenever the app is hidden, so it is requested again.
    const isWanted = Boolean(view.recording) && currentScreen() === "table" && !document.hidden;
    if (isWanted === isAwake) return;
    isAwake = isWanted;
    if (window.DipanAndroid) return window.DipanAndroid.keepScreenOn(isWanted);
    lock?.then((held) => held?.release());
    // The system may refuse the lock when the battery is low. Recording works without it.
    lock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }
  onChange(updateLock);
  for (const type of ["screenchange", "visibilitychange"])
    document.addEventListener(type, updateLock);
}
