/**
 * The list of hints. Pointing at one previews it on the board, as pointing at its mark does.
 * @import { Table } from "./picks.js"
 */

import { el, following } from "../dom.js";
import { t } from "../i18n.js";
import { vertex } from "../points.js";
import { send, view } from "../state.js";
import { button } from "../widgets.js";
import { signed } from "../words.js";

/** @param {Table} table */
export function createHints({ watch, pick }) {
  /** @param {typeof view} view */
  const shown = ({ hints, is_finding_hints }) =>
    (hints.length > 0 || is_finding_hints) &&
    hints.map(({ variation: [point], movers_lead }) => ({ point, movers_lead }));
  return following(watch, el("div", { id: "hints", className: "card" }), shown, (hints) => {
    const buttons = hints.map(({ point, movers_lead }) => {
      const [show, hide] = [point, null].map((pressed) => () => pick({ pressed }));
      const onclick = () => send(point ? { type: "play", point } : { type: "act", action: "pass" });
      return button(
        { onclick, onpointerenter: show, onfocus: show, onpointerleave: hide, onblur: hide },
        el("b", "", point ? vertex(view, point) : t("action.pass")),
        ` ${signed(movers_lead)}`,
      );
    });
    const help = t(hints.length ? "hints.help" : "status.thinking");
    return [
      el("small", { id: "hints-text", role: "status" }, help),
      el("div", { id: "hint-list", className: "buttons" }, ...buttons),
    ];
  });
}
