/** Android's back button goes back in history, so there is one entry while there is something to leave. */

import { device } from "../state.js";
import { topDialog } from "./dialog.js";
import { canGoBack, goBack } from "./screens.js";

/** One dialog often closes only to open the next, and history does not change at once. */
const SETTLES_MS = 100;

export function followHistory() {
  if (!device.is_phone) return;
  let [hasEntry, timer] = [false, 0];
  function follow() {
    const isWanted = Boolean(topDialog()) || canGoBack();
    if (isWanted === hasEntry) return;
    hasEntry = isWanted;
    if (isWanted) history.pushState(null, "");
    else history.back();
  }
  function followSoon() {
    clearTimeout(timer);
    timer = window.setTimeout(follow, SETTLES_MS);
  }
  document.addEventListener("screenchange", followSoon);
  window.addEventListener("popstate", async () => {
    if (!hasEntry) return;
    hasEntry = false;
    followSoon();
    if (topDialog()) topDialog()?.close();
    else await goBack();
  });
  follow();
}
