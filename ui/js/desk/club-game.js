/**
 * Shows the dialog in which two pupils start a game, or the result of their game is typed in.
 * @import { ClubGame, Color, PupilCard } from "../../types/ipc"
 */

import { cancelButton, showDialog, submitButton } from "../dialog.js";
import { el, latestOnly } from "../dom.js";
import { t } from "../i18n.js";
import { askDesk } from "../ipc.js";
import { showToast } from "../notices.js";
import { sizeChoice } from "../setup/board-size.js";
import { handicapName } from "../setup/game-options.js";
import { view } from "../state.js";
import { field, getChoice, select, setChoice } from "../widgets.js";
import { otherColor, playerOptions } from "../words.js";

const MOST_HANDICAP = 9;

/**
 * @param {PupilCard[]} pupils There are two or more.
 * @param {boolean} isPlayed The game has been played on a real board.
 * @param {() => unknown} onChange
 */
export async function showClubGameDialog(pupils, isPlayed, onChange) {
  const pair = ["first-pupil", "second-pupil"].map((id, index) =>
    select({ id, value: pupils[index].id }, playerOptions(pupils)),
  );
  const side = sizeChoice("club_side");
  setChoice(side, "9");
  const black = select({ id: "takes-black" }, []);
  const handicap = select(
    { id: "club-handicap" },
    Array.from({ length: MOST_HANDICAP + 1 }, (_, stones) => [
      String(stones),
      handicapName(stones),
    ]),
  );
  const winner = select({ id: "winner", required: true }, []);
  const suggestTerms = latestOnly(
    () =>
      askDesk({
        type: "fair_terms",
        pupils: [pair[0].value, pair[1].value],
        side: Number(getChoice(side)),
      }),
    (terms) => {
      const names = () =>
        pair.map(({ selectedOptions: [{ text, value }] }) => new Option(text, value));
      black.replaceChildren(...names());
      black.value = terms.pupils.black;
      handicap.selectedIndex = terms.handicap;
      winner.replaceChildren(new Option("", ""), ...names(), new Option(t("outcome-draw"), "draw"));
    },
  );
  for (const control of [...pair, side]) control.onchange = suggestTerms;
  await suggestTerms();

  async function submit() {
    const lines = Number(getChoice(side));
    /** @type {ClubGame} */
    const game = {
      pupils: { black: black.value, white: pair[1 - black.selectedIndex].value },
      setup: {
        ...view.setup,
        columns: lines,
        rows: lines,
        handicap: handicap.selectedIndex,
        komi: null,
        free_placement: false,
        clock: null,
        matches_level: false,
        capture_goal: null,
      },
    };
    if (!isPlayed) return askDesk({ type: "start_game", game });
    /** @type {Color} */
    const loser = winner.value === black.value ? "white" : "black";
    typed = await askDesk({
      type: "type_result",
      game,
      winner: winner.value === "draw" ? null : otherColor(loser),
    });
  }

  let typed = "";
  const fields = [
    field(t("club-first"), pair[0]),
    field(t("club-second"), pair[1]),
    field(t("setup-board"), side),
    field(t("club-black"), black),
    field(t("setup-handicap"), handicap),
    isPlayed && field(t("club-winner"), winner),
  ];
  await showDialog("club-game", t(isPlayed ? "club-type_result" : "club-play"), ({ close }) => ({
    body: [el("div", "", ...fields), el("small", "", t("club-help"))],
    buttons: [
      cancelButton(close),
      submitButton(t(isPlayed ? "dialog-save" : "club-start"), "save-club-game"),
    ],
    submit,
  }));
  if (!typed) return;
  onChange();
  showToast(t("club-counted"), {
    label: t("action-undo"),
    run: () => askDesk({ type: "withdraw_result", id: typed }).then(onChange),
  });
}
