/** The list of hints. Pointing at one previews it on the board, as pointing at its mark does. */

import { create, one, setText, showCard } from "../dom.js";
import { pointAtHint } from "../game-board/input.js";
import { language, t } from "../i18n.js";
import { vertex } from "../places.js";
import { onChange, send } from "../state.js";
import { signed } from "../words.js";

export function mountHints() {
  let listed = "";
  onChange((view) => {
    const { hints, is_finding_hints } = view;
    const wanted = JSON.stringify([hints, is_finding_hints, language.tag]);
    if (wanted === listed) return;
    listed = wanted;
    showCard("#hints", hints.length > 0 || is_finding_hints);
    setText("#hints-text", t(is_finding_hints ? "status.thinking" : "hints.help"));
    const buttons = hints.map(({ variation: [point], movers_lead }) => {
      const onclick = () => send(point ? { type: "play", point } : { type: "act", action: "pass" });
      const name = create("b", {}, point ? vertex(view, point) : t("action.pass"));
      const button = create("button", { onclick }, name, ` ${signed(movers_lead)}`);
      ["pointerenter", "focus"].forEach((type) =>
        button.addEventListener(type, () => pointAtHint(point)),
      );
      ["pointerleave", "blur"].forEach((type) =>
        button.addEventListener(type, () => pointAtHint(null)),
      );
      return button;
    });
    one("#hint-list").replaceChildren(...buttons);
  });
}
