/**
 * The buttons, the question that the game is asking, and the Game fold.
 * @import { Action, Color, View } from "../../types/ipc"
 * @import { Opponent } from "../seats.js"
 */

import { all, create, one, setText, showCard } from "../dom.js";
import { t } from "../i18n.js";
import { choicesOf, computerOptions, seatsFor } from "../seats.js";
import { onChange, onSettings, send, settings, view } from "../state.js";
import { colorName } from "../words.js";
import { tell } from "./notices.js";
import { prompt, remark } from "./prompt.js";

const opponent = one("#opponent", HTMLSelectElement);
const myColor = one("#my-color", HTMLSelectElement);

export function mountControls() {
  opponent.addEventListener("change", () => {
    // A computer that joins two people takes the side that is not to move.
    if (choicesOf(view.setup.seats).opponent === "person") myColor.value = view.to_move;
    changeSeats();
  });
  myColor.addEventListener("change", changeSeats);
  onSettings((settings) => {
    const friend = create("option", { value: "person" }, t("setup.same_screen"));
    opponent.replaceChildren(friend, ...computerOptions(settings));
  });
  onChange((view, previous) => {
    const [question, news] = [prompt(view), remark(view, previous)];
    if (news) tell(news);
    one("#app").hidden = false;
    one("#app").dataset.revision = String(view.revision);
    // A hidden panel comes back for as long as it holds something to answer or read.
    one("#app").classList.toggle(
      "without-panel",
      !settings.panel &&
        !question &&
        !view.count &&
        !["studying", "practising"].includes(view.phase) &&
        !view.allowed.includes("hide_hints"),
    );
    showCard("#prompt", Boolean(question));
    setText("#prompt-text", question);
    showButtons(view);
    showGame(view);
  });
}

function changeSeats() {
  const chosen = /** @type {Opponent} */ (opponent.value);
  return send({ type: "set_seats", seats: seatsFor(chosen, /** @type {Color} */ (myColor.value)) });
}

/** @param {View} view */
function showButtons({ allowed, phase, objection, setup, room, is_side_line }) {
  for (const button of all("[data-action]")) {
    const isAllowed = allowed.includes(/** @type {Action} */ (button.dataset.action));
    button.toggleAttribute(
      button.closest("#prompt, #practice, #review") ? "hidden" : "disabled",
      !isAllowed,
    );
  }
  one("#everyday").hidden = phase === "studying" || phase === "practising";
  one("#take-back").hidden = objection === null;
  one("#review-game").hidden ||= phase !== "finished";
  one("#first-game").hidden = phase !== "finished" || !setup.capture_goal;
  one("#play-again").hidden = phase !== "finished" || Boolean(room) || is_side_line;
  const isTogether = room?.status.kind === "connected" && room.is_live;
  one("#give-up-room").hidden ||= isTogether;
  one("#give-up-seat").hidden ||= isTogether;
  one("#restore-marks").classList.toggle("primary", !allowed.includes("accept_count"));
  one("#prompt .buttons").hidden = all("#prompt button").every((button) => button.hidden);
  const [count, isShown] = [one("#count-toggle"), allowed.includes("hide_count")];
  count.setAttribute("aria-pressed", String(isShown));
  count.toggleAttribute("disabled", !isShown && !allowed.includes("show_count"));
}

/** @param {View} view */
function showGame({ setup, rules, size, to_move, room }) {
  const choices = choicesOf(setup.seats);
  opponent.value = choices.opponent;
  myColor.value = choices.mine;
  myColor.disabled = choices.opponent === "person";
  opponent.disabled = Boolean(room?.is_live);
  const pass = myColor.disabled && !opponent.disabled ? "action.pass_as" : "action.pass";
  setText("#pass-label", t(pass, { color: colorName(to_move) }));
  const terms = t(rules.handicap ? "terms.handicap" : "terms.even", {
    size: `${size.columns}×${size.rows}`,
    rules: t(`rules.${rules.ruleset}`),
    komi: rules.komi,
    stones: rules.handicap,
  });
  setText("#terms", terms);
}
