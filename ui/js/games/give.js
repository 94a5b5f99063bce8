/** Shows the dialog that gives games to the pupils who played them. */

import { cancelButton, showDialog, submitButton } from "../dialog.js";
import { el } from "../dom.js";
import { withoutOpeningBoard } from "../frame/screens.js";
import { t } from "../i18n.js";
import { ask, askDesk } from "../ipc.js";
import { showToast } from "../notices.js";
import { field, select, titleBlock } from "../widgets.js";
import { COLORS, colorName, playerOptions } from "../words.js";
import { titleOf } from "./game-row.js";

/** @param {string | null} id Without a game, it offers all that bear a pupil's name. */
export async function showGiveGamesDialog(id) {
  const suggestions = await askDesk({ type: "suggest_owners", id });
  if (!suggestions.length) return showToast(t("give-none"));
  const options = playerOptions((await ask({ type: "roster" })).players);
  const cards = suggestions.map(({ game, pupils }) => {
    const [black, white] = COLORS.map((color) =>
      select({ name: color, value: pupils[color] ?? "" }, [["", t("give-nobody")], ...options]),
    );
    const element = el(
      "div",
      "card",
      titleBlock(titleOf(game), game.summary?.details.date),
      el("div", "", field(colorName("black"), black), field(colorName("white"), white)),
    );
    const read = () => ({
      id: game.id,
      pupils: { black: black.value || null, white: white.value || null },
    });
    return { element, read };
  });
  let isGiven = false;
  await showDialog(
    "give-games",
    t(id ? "give-one" : "give-title").replace("…", ""),
    ({ close }) => ({
      body: [el("small", "", t("give-help")), ...cards.map(({ element }) => element)],
      buttons: [cancelButton(close), submitButton(t("dialog-save"), "save-owners")],
      async submit() {
        const games = cards.map(({ read }) => read());
        await withoutOpeningBoard(() => askDesk({ type: "give_games", games }));
        isGiven = true;
      },
    }),
  );
  if (isGiven) showToast(t("give-done"));
}
