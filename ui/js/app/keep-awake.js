/**
 * Keeps the screen on while a game on a physical board is recorded, since its moves may be minutes
 * apart, and in a live room, whose connection a sleeping phone would lose.
 */

import { currentScreen } from "../frame/screens.js";
import { ask } from "../ipc.js";
import { onChange, view } from "../state.js";

export function keepScreenOnWhenNeeded() {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  let isAwake = false;
  function updateLock() {
    const isRecording = Boolean(view.recording) && currentScreen() === "table";
    const isInRoom = Boolean(view.room?.is_live && !view.room.is_away);
    // The system releases the wake lock whenever the app is hidden, so it is requested again.
    const isWanted = (isRecording || isInRoom) && !document.hidden;
    if (isWanted === isAwake) return;
    isAwake = isWanted;
    if (window.DipanAndroid) return window.DipanAndroid.keepScreenOn(isWanted);
    ask({ type: "keep_screen_on", is_on: isWanted });
    lock?.then((held) => held?.release());
    // The system may refuse the lock when the battery is low. Everything works without it.
    lock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }
  onChange(updateLock);
  for (const type of ["screenchange", "visibilitychange"])
    document.addEventListener(type, updateLock);
}
