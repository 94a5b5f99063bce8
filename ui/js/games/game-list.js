/**
 * Creates a searchable list of games, which the Games, Trash and Collection screens share.
 * @import { Filter, List } from "../../types/ipc"
 * @import { Watch } from "../state.js"
 * @import { Source } from "./scroller.js"
 */

import { el, replaceChildrenKeepingFocus, setText } from "../dom.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { whenShown } from "../state.js";
import { emptyState, textInput } from "../widgets.js";
import { createVirtualGameList } from "./scroller.js";

/**
 * @param {Watch} watch
 * @param {List} list
 * @param {Pick<Source, "open" | "beside"> & { empty: HTMLElement, onCount?: (count: number) => unknown, filters?: { element: HTMLElement, more: HTMLElement, read: () => Filter } }} options
 */
export function createGameList(watch, list, { open, beside, empty, onCount, filters }) {
  const label = t("games-search");
  const search = textInput({
    id: "games-search",
    placeholder: label,
    "aria-label": label,
    oninput: () => reload(true),
  });
  // Rust's search knows these words only in English, so their translations are replaced.
  const words = () =>
    search.value
      .toLowerCase()
      .replaceAll(t("filter-unfinished").toLowerCase(), " unfinished ")
      .replaceAll(t("games-resignation").toLowerCase(), " resignation ")
      .trim();
  const total = el("small", { id: "games-total", role: "status" }, t("outside-loading"));
  const tools = el(
    "div",
    "shelf-tools",
    el("div", "searching", search, filters?.more),
    filters?.element,
  );
  const placeholder = el("div", { hidden: true });
  const { element: rows, reload } = createVirtualGameList({
    open,
    beside,
    page: (skip) =>
      ask({ type: "list", list, query: { search: words(), skip }, filter: filters?.read() }),
    land: ({ id }) => ask({ type: "thumbnail", list, id }),
    counted(count) {
      const isNarrowed =
        Boolean(search.value) || Object.values(filters?.read() ?? {}).some(Boolean);
      setText(total, count ? t("games-total", { count }) : "");
      tools.hidden = !count && !isNarrowed;
      rows.hidden = !count;
      placeholder.hidden = count > 0;
      onCount?.(count);
      if (!count)
        replaceChildrenKeepingFocus(
          placeholder,
          isNarrowed ? emptyState("search", t("games-no_match")) : empty,
        );
    },
  });
  filters?.element.addEventListener("change", () => reload(true));
  whenShown(watch, () => reload(false));
  return {
    tools,
    rows: el("div", "shelf", placeholder, rows),
    total,
    words,
    reload: () => reload(false),
  };
}
