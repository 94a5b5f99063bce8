/**
 * Handles Android's back button. While the app does not listen for it, the button closes the app.
 */

import { topDialog } from "../dialog.js";
import { canGoBack, goBack } from "../frame/screens.js";
import { onBackButton } from "../ipc.js";

export function handleAndroidBackButton() {
  if (!window.DipanAndroid) return;
  /** @type {{ unregister(): Promise<void> } | undefined} */
  let listener;
  async function updateListener() {
    if (topDialog() || canGoBack()) listener ??= await onBackButton(closeDialogOrGoBack);
    else if (listener) {
      await listener.unregister();
      listener = undefined;
    }
  }
  // Updates run one after another, or two listeners could be added and go back twice.
  let updating = updateListener();
  document.addEventListener(
    "screenchange",
    () => (updating = updating.then(updateListener, updateListener)),
  );
}

const closeDialogOrGoBack = () => (topDialog() ? topDialog()?.close() : goBack());
