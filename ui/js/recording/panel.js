/**
 * Creates the panel for recording a game from a physical board, with buttons to finish or to
 * correct a move.
 * @import { Picks, Table } from "../scene/ui-state.js"
 */

import { acting, browse } from "../actions.js";
import { el, setText } from "../dom.js";
import { showDetails } from "../games/details.js";
import { t } from "../i18n.js";
import { isCorrecting } from "../scene/scene.js";
import { view } from "../state.js";
import { button, choose, chosen, segments } from "../widgets.js";

const TOOLS = /** @type {const} */ (["insert", "move"]);

/** @param {Table} table */
export function createRecording({ watch, picks, pick }) {
  const help = el("p", { id: "recording-help", role: "status" });
  const tools = segments(
    "correction",
    t("recording-correct"),
    TOOLS.map((tool) => [tool, t(`recording-${tool}`)]),
  );
  tools.addEventListener("change", () =>
    pick({ correction: /** @type {Picks["correction"]} */ (chosen(tools)) }),
  );
  const remove = button(acting("remove_move"), t("recording-remove"));
  const onward = button({ "data-do": "goOn", onclick: goOn }, t("recording-go_on"));
  const correcting = el("div", "stack", tools, el("div", "buttons", remove, onward));
  const taking = el(
    "div",
    "buttons",
    button({ "data-do": "correct", onclick: correct }, t("recording-correct")),
    button({ "data-do": "finish", onclick: () => showDetails(true) }, t("recording-finish")),
  );
  const element = el("div", { id: "recording", className: "stack" }, help, taking, correcting);

  async function goOn() {
    await browse({ kind: "end" });
    pick({ correction: null });
  }
  async function correct() {
    const misfit = view.recording?.misfit;
    if (misfit) await browse({ kind: "node", id: misfit.node });
    pick({ correction: misfit ? "move" : "insert" });
  }

  watch((view) => {
    element.hidden = !view.recording;
    if (!view.recording) return;
    const [{ misfit }, tool] = [view.recording, picks.correction ?? "insert"];
    taking.hidden = isCorrecting(view, picks);
    correcting.hidden = !taking.hidden;
    choose(tools, tool);
    remove.disabled = !view.allowed.includes("remove_move");
    const advice = t(taking.hidden ? `recording-${tool}_help` : "recording-help", {
      number: view.move_number,
    });
    const fault = misfit && { ...misfit, reason: t(`illegal-${misfit.reason}`) };
    setText(help, fault ? t("recording-misfit", fault) : advice);
    help.classList.toggle("misfit", Boolean(misfit));
  });
  return element;
}
