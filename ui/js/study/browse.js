/**
 * Moving through the record: the buttons, the slider and autoplay.
 * @import { Place } from "../../types/ipc"
 */

import { all, one } from "../dom.js";
import { onChange, send, view } from "../state.js";

/** @typedef {Exclude<Place["kind"], "move" | "node">} Step */

const AUTOPLAY_MS = 900;

const slider = one("#move-slider", HTMLInputElement);
let autoplayTimer = 0;
let isSliding = false;

export function mountBrowse() {
  for (const button of all("[data-go]")) {
    button.addEventListener("click", () => go(/** @type {Step} */ (button.dataset.go)));
  }
  one("#autoplay").addEventListener("click", toggleAutoplay);
  slider.addEventListener("input", slide);
  onChange((view, previous) => {
    const isStudying = view.phase === "studying";
    one("#study").hidden = !isStudying;
    one("#app").classList.toggle("studying", isStudying);
    if (!isStudying || view.is_at_end || view.game_number !== previous.game_number) stopAutoplay();
    slider.max = String(view.graph.length - 1);
    if (!isSliding) slider.value = String(view.move_number);
  });
}

/** @param {Step} kind */
export function go(kind) {
  stopAutoplay();
  return send({ type: "browse", to: { kind } });
}

/** One request at a time, so that a quick drag does not queue up a hundred. */
async function slide() {
  stopAutoplay();
  if (isSliding) return;
  isSliding = true;
  try {
    for (let number = -1; number !== slider.valueAsNumber;) {
      number = slider.valueAsNumber;
      await send({ type: "browse", to: { kind: "move", number } });
    }
  } finally {
    isSliding = false;
  }
}

async function toggleAutoplay() {
  if (autoplayTimer) return stopAutoplay();
  await go(view.is_at_end ? "start" : "forward");
  if (view.is_at_end || autoplayTimer) return;
  autoplayTimer = window.setInterval(
    () => send({ type: "browse", to: { kind: "forward" } }),
    AUTOPLAY_MS,
  );
  one("#autoplay").setAttribute("aria-pressed", "true");
}

function stopAutoplay() {
  clearInterval(autoplayTimer);
  autoplayTimer = 0;
  one("#autoplay").setAttribute("aria-pressed", "false");
}
