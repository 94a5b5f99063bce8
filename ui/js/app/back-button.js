/** Android's back button. It leaves the app unless it is listened for. */

import { topDialog } from "../dialog.js";
import { canGoBack, goBack } from "../frame/screens.js";
import * as ipc from "../ipc.js";

export function followBackButton() {
  if (!window.DipanAndroid) return;
  /** @type {{ unregister(): Promise<void> } | undefined} */
  let listener;
  async function follow() {
    if (topDialog() || canGoBack()) listener ??= await ipc.onBackButton(stepBack);
    else if (listener) {
      await listener.unregister();
      listener = undefined;
    }
  }
  // One change at a time, or two listeners would go back twice.
  let changing = follow();
  document.addEventListener("screenchange", () => (changing = changing.then(follow, follow)));
}

const stepBack = () => (topDialog() ? topDialog()?.close() : goBack());
