/** The way into capture Go, the step between the lessons and a real game. */

import { el } from "../dom.js";
import { showDialog } from "../frame/dialog.js";
import { t } from "../i18n.js";
import { seatsFor } from "../seats.js";
import { send } from "../state.js";
import { button, choose, chosen, segments } from "../widgets.js";

const TERMS = /** @type {const} */ ({
  columns: 9,
  rows: 9,
  ruleset: "chinese",
  komi: 0,
  handicap: 0,
  free_placement: false,
  matches_level: false,
  clock: null,
});

export function showCaptureGo() {
  const goal = segments(
    "capture_goal",
    t("learn.capture_goal"),
    ["1", "3", "5"].map((it) => [it, it]),
  );
  choose(goal, "1");
  return showDialog("capture", t("learn.capture_go"), ({ close }) => {
    /** @param {import("../seats.js").Opponent} opponent */
    const against = (opponent) => async () => {
      const setup = {
        ...TERMS,
        seats: seatsFor(opponent, "black"),
        capture_goal: Number(chosen(goal)),
      };
      await send({ type: "new_game", setup });
      close();
    };
    return {
      body: [
        el("p", "", t("learn.capture_help")),
        el("div", "field", el("span", "", t("learn.capture_goal")), goal),
      ],
      buttons: [
        button({ id: "capture-friend", onclick: against("person") }, t("learn.against_friend")),
        button(
          { id: "capture-computer", className: "primary", onclick: against("classic-easy") },
          t("learn.against_computer"),
        ),
      ],
    };
  });
}
