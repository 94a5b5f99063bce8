/** The screen stays on while a real game is recorded, whose moves may be minutes apart. */

import { currentScreen } from "../frame/screens.js";
import { onChange, view } from "../state.js";

export function keepAwakeWhileRecording() {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  let isAwake = false;
  function follow() {
    // The system takes the lock back whenever the app is out of sight.
    const isWanted = Boolean(view.recording) && currentScreen() === "table" && !document.hidden;
    if (isWanted === isAwake) return;
    isAwake = isWanted;
    if (window.DipanAndroid) return window.DipanAndroid.keepScreenOn(isWanted);
    lock?.then((held) => held?.release());
    // It is refused when the battery is low, and the game can be recorded all the same.
    lock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }
  onChange(follow);
  for (const type of ["screenchange", "visibilitychange"]) document.addEventListener(type, follow);
}
