/** Shows the teaching opponent's one-line explanation of its last move. */

import { bindToView, el } from "../dom.js";
import { t } from "../i18n.js";
import { vertex } from "../points.js";
import { characterFace } from "../widgets.js";

/** @param {import("../state.js").Watch} watch */
export function createTeacherRemark(watch) {
  const element = el("div", { id: "remark", className: "card", role: "status" });
  return bindToView(
    watch,
    element,
    (view) =>
      view.phase === "playing" &&
      view.playing?.move_remark &&
      t(`remark-${view.playing.move_remark.kind}`, {
        point: vertex(view, view.playing.move_remark.point),
      }),
    (text) => [characterFace("owl"), el("p", "", text)],
  );
}
