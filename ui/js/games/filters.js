/**
 * Creates the filters of the game list: size, result and opponent, and a dialog for a player's name
 * and dates.
 * @import { Filter } from "../../types/ipc"
 */

import { showDialog, submitButton } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { SIZE_CHOICES } from "../setup/board-size.js";
import { button, field, iconButton, select, textInput } from "../widgets.js";

const RESULTS = /** @type {const} */ (["won", "lost", "black_won", "white_won", "unfinished"]);

/** Creates the filter controls. The returned element fires `change` whenever a filter changes. */
export function createFilters() {
  /** @type {(name: keyof Filter, choices: [string, string][]) => HTMLSelectElement} */
  const filter = (name, choices) =>
    select({ id: `filter-${name}`, "aria-label": t(`filter-${name}`) }, [
      ["", t(`filter-${name}`)],
      ...choices,
    ]);
  const side = filter("side", SIZE_CHOICES);
  const result = filter(
    "result",
    RESULTS.map((value) => [value, t(`filter-${value}`)]),
  );
  const opponent = filter(
    "opponent",
    /** @type {const} */ (["computer", "person"]).map((kind) => [kind, t(`filter-${kind}`)]),
  );
  let advanced = { player: "", from: "", until: "" };
  const more = iconButton("filter", t("filter-more"), {
    id: "filter-more",
    "aria-pressed": false,
    onclick: showAdvancedFiltersDialog,
  });
  const element = el("div", "filters", side, result, opponent);

  /** @param {typeof advanced} next */
  function setAdvanced(next) {
    advanced = next;
    more.setAttribute("aria-pressed", String(Object.values(advanced).some(Boolean)));
    element.dispatchEvent(new Event("change"));
  }

  function showAdvancedFiltersDialog() {
    const player = textInput({ id: "filter-player", value: advanced.player });
    const [from, until] = /** @type {const} */ (["from", "until"]).map((name) =>
      el("input", { type: "date", id: `filter-${name}`, value: advanced[name] }),
    );
    return showDialog("filter", t("filter-more"), ({ close }) => {
      const onclick = () => {
        setAdvanced({ player: "", from: "", until: "" });
        close();
      };
      return {
        body: [
          el(
            "div",
            "",
            field(t("filter-player"), player),
            field(t("filter-from"), from),
            field(t("filter-until"), until),
          ),
          el("small", "", t("filter-player_help")),
        ],
        buttons: [button({ onclick }, t("filter-clear")), submitButton(t("filter-apply"), "apply")],
        submit: () =>
          setAdvanced({ player: player.value.trim(), from: from.value, until: until.value }),
      };
    });
  }

  const read = () =>
    /** @type {Filter} */ ({
      side: Number(side.value) || null,
      result: result.value || null,
      opponent: opponent.value || null,
      player: advanced.player || null,
      from: advanced.from || null,
      until: advanced.until || null,
    });
  return { element, more, read };
}
