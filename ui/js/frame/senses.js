/** What listens and speaks on every screen. */

import { pasteGame } from "../games/text.js";
import { onChange } from "../state.js";
import { followHistory } from "./history.js";
import { onKey } from "./keys.js";
import { loadPlaces } from "./screens.js";
import { playSounds } from "./sound.js";
import { speak } from "./speech.js";
import { ignoreSecondTaps } from "./taps.js";

export async function wake() {
  ignoreSecondTaps();
  followHistory();
  window.addEventListener("keydown", onKey);
  document.addEventListener("paste", pasteGame);
  onChange(playSounds);
  onChange(speak);
  document.body.dataset.awake = "";
  await loadPlaces();
}
