/** Handles Android's back button. While the page does not catch it, the button closes the app. */

import { topDialog } from "../dialog.js";
import { canGoBack, goBack } from "../frame/screens.js";

export function handleAndroidBackButton() {
  const android = window.DipanAndroid;
  if (!android) return;
  const update = () => android.catchBack(Boolean(topDialog()) || canGoBack());
  update();
  document.addEventListener("screenchange", update);
  document.addEventListener("backbutton", () => (topDialog() ? topDialog()?.close() : goBack()));
}
