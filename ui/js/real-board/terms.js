/**
 * Asks for what the stones cannot tell, and puts the real board on the table.
 * @import { Color } from "../../types/ipc"
 */

import { perform } from "../actions.js";
import { menuItem, showMenu } from "../dialog.js";
import { el, latestOnly, setText } from "../dom.js";
import { withoutOpeningBoard, showBoard } from "../frame/screens.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { rulesChoice, rulesName } from "../setup/rules-choice.js";
import { sendFileCommand, view } from "../state.js";
import { button, field } from "../widgets.js";
import { COLORS } from "../words.js";
import { endDraft } from "./draft.js";

export function createTerms() {
  const rules = rulesChoice({ name: "rules", value: view.next_setup.rules });
  const komi = el("input", { type: "number", name: "komi", step: 0.25, required: true });
  const prisoners = COLORS.map((color) =>
    el("input", { type: "number", name: `taken_by_${color}`, min: 0, max: 999, required: true }),
  );
  const prisonerFields = COLORS.map((color, index) =>
    field(t(`real-taken_by_${color}`), prisoners[index]),
  );
  /** @param {boolean} isAsked */
  const askForPrisoners = (isAsked) =>
    prisonerFields.forEach((it, index) => (it.hidden = prisoners[index].disabled = !isAsked));
  askForPrisoners(false);
  // On a small phone the fields lie below the button, so it repeats what they hold.
  const summary = el("small", "");
  const showSummary = () =>
    setText(summary, `${rulesName(rules.value)} · ${t("breakdown-komi")} ${komi.value}`);
  komi.addEventListener("input", showSummary);
  let hasUsualKomi = true;
  komi.addEventListener("change", () => (hasUsualKomi = komi.value === ""));
  const followRules = latestOnly(
    () =>
      ask({ type: "setup_hints", setup: { ...view.next_setup, rules: rules.value, handicap: 0 } }),
    ({ default_komi, counts_prisoners }) => {
      if (hasUsualKomi) komi.value = String(default_komi);
      showSummary();
      askForPrisoners(counts_prisoners);
    },
  );
  rules.addEventListener("change", followRules);
  followRules();

  /** @type {(to_move: Color | null, isStudied: boolean) => Promise<void>} */
  async function begin(to_move, isStudied) {
    const [black, white] = prisoners.map((input) =>
      input.disabled || !input.validity.valid ? 0 : input.valueAsNumber,
    );
    const usage = {
      rules: rules.value,
      komi: komi.valueAsNumber,
      prisoners: { black, white },
      to_move,
    };
    await withoutOpeningBoard(() => sendFileCommand({ type: "use_real_board", usage }));
    await endDraft(view.game_number);
    if (isStudied) await perform("study");
    await showBoard();
  }

  /** @param {boolean} isStudied */
  const withEachSide = (isStudied) =>
    COLORS.map((color) => {
      const kind = isStudied ? "study" : "play";
      const run = () => begin(color, isStudied);
      return menuItem(
        `${kind}-${color}`,
        isStudied ? "review" : "run",
        t(`real-${kind}_${color}`),
        run,
      );
    });
  const onclick = () =>
    komi.reportValidity() &&
    showMenu(t("real-unfinished"), withEachSide(false), withEachSide(true));
  const buttons = [
    el("button", { id: "count-real-board", className: "primary" }, t("real-count"), summary),
    button({ id: "unfinished", onclick }, t("real-unfinished")),
  ];
  const form = el(
    "form",
    { id: "real-terms" },
    el(
      "div",
      "",
      field(t("setup-rules"), rules),
      field(t("breakdown-komi"), komi),
      ...prisonerFields,
    ),
    ...buttons,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    begin(null, false);
  });
  return {
    element: form,
    /** @param {boolean} isAllowed */
    allow: (isAllowed) => buttons.forEach((it) => (it.disabled = !isAllowed)),
  };
}
