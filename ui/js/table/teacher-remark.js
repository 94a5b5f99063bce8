/** Shows the teaching opponent's remark on its last move, and its warning. */

import { bindToView, el } from "../dom.js";
import { characterFace } from "../widgets.js";

/** @param {import("../state.js").Watch} watch */
export function createTeacherRemark(watch) {
  const element = el("div", { id: "remark", className: "card", role: "status" });
  return bindToView(
    watch,
    element,
    (view) => view.phase === "playing" && view.playing?.remark,
    (text) => [characterFace("owl"), el("p", "", text)],
  );
}
