/**
 * Creates the Openings tab: what strong players do next, and what kyu players get wrong.
 * @import { BookArea, BookMove, CommonMistake, MoveName, Point, View } from "../../types/ipc"
 * @import { BoardContext, UiState } from "../scene/ui-state.js"
 */

import { bindToView, el, setText } from "../dom.js";
import { showScreen } from "../frame/screens.js";
import { language, paragraph, t } from "../i18n.js";
import { vertex } from "../points.js";
import { mistakeLetter, moveLetter, shownArea } from "../scene/openings.js";
import { send, view } from "../state.js";
import { button, section, select, titleBlock } from "../widgets.js";
import { colorName } from "../words.js";

/** A share is said to have changed if it has grown or shrunk by this factor, and by this much. */
const LEAST_TREND_FACTOR = 1.5;
const LEAST_TREND_SHARE = 0.04;
/** That players often go elsewhere is told from this many percent on. */
const LEAST_ELSEWHERE_PERCENT = 25;

/** @param {BoardContext} context */
export function createOpeningsTab({ watch, uiState, setUiState }) {
  const text = el("p", { id: "book-text", role: "status", tabIndex: 0 });
  watch((view) => setText(text, describeArea(view, uiState)));

  /** @param {View} view */
  const pageOf = (view) => !view.openings?.last_mistake && shownArea(view, uiState)?.page;
  const lists = bindToView(
    watch,
    el("div", { id: "book-moves", className: "stack" }),
    pageOf,
    (page) => [
      // This note comes first, or the shares would seem to contradict those of playing elsewhere.
      el(
        "small",
        "",
        page.moves.length > 0 &&
          t(page.is_recent ? "book-of_recent" : "book-of_all", { games: formatCount(page.games) }),
        page.ignores_stones && ` ${t("book-ignores_stones")}`,
      ),
      page.moves.length > 0 && el("div", "list", ...page.moves.map(moveRow)),
      page.mistakes.length > 0 &&
        section(t("book-mistakes"), el("div", "list", ...page.mistakes.map(mistakeRow))),
    ],
  );

  /** @param {View} view */
  const choicesOf = (view) => {
    const shown = shownArea(view, uiState);
    const areas = view.openings?.areas.map(({ area }) => area) ?? [];
    return (
      shown && {
        areas,
        area: shown.area,
        isKept: shown.is_kept,
        hasStones: /[XO]/.test(view.stones),
      }
    );
  };
  const choices = bindToView(
    watch,
    el("div", "buttons"),
    choicesOf,
    ({ areas, area, isKept, hasStones }) => {
      const chooser = select(
        { id: "book-area", value: area, "aria-label": t("book-area") },
        areas.map((area) => [area, t(`book_area-${area}`)]),
      );
      chooser.onchange = () => setUiState({ bookArea: /** @type {BookArea} */ (chooser.value) });
      const keep = () => send({ type: "keep_opening", corner: area });
      const search = () =>
        showScreen("pattern", {
          size: view.size,
          stones: view.stones,
          frame: shownArea(view, uiState)?.frame,
        });
      return [
        areas.length > 1 && chooser,
        isKept !== null &&
          button(
            { "data-do": "keepOpening", disabled: isKept, onclick: keep },
            t(isKept ? "book-kept" : "book-keep"),
          ),
        hasStones && button({ "data-do": "searchPattern", onclick: search }, t("book-search")),
      ];
    },
  );
  return { card: text, list: el("div", "stack", lists, choices) };
}

/**
 * @param {View} view
 * @param {UiState} uiState
 */
function describeArea(view, uiState) {
  const shown = shownArea(view, uiState);
  if (!shown || !view.openings) return "";
  const { page, land } = shown;
  const { last_name, last_mistake } = view.openings;
  const color = colorName(view.to_move);
  const percent = page?.elsewhere_percent ?? 0;
  const sentences = last_mistake
    ? [t("book-punished", { color, points: Math.round(last_mistake.loss) })]
    : page?.is_settled
      ? [t("book-settled", { color, percent }), land && t("book-land", land)]
      : [
          last_name && t("book-last_move", { name: t(`move_name-${last_name}`) }),
          t(page?.moves.length ? "book-to_play" : "book-ends", { color }),
          percent >= LEAST_ELSEWHERE_PERCENT && t("book-elsewhere", { color, percent }),
        ];
  return paragraph(sentences);
}

/** @type {(usual: BookMove, index: number) => HTMLElement} */
function moveRow({ points, name, share, earlier_share, loss }, index) {
  const [less, more] = [share, earlier_share ?? share].sort((one, other) => one - other);
  const hasChanged = more >= LEAST_TREND_FACTOR * less && more - less >= LEAST_TREND_SHARE;
  const notes = [
    hasChanged && t("book-earlier", { share: formatShare(earlier_share ?? 0) }),
    loss && t("book-loses", { points: Math.round(loss) }),
  ];
  const figure = el("b", "", formatShare(share));
  return row(
    points[0],
    moveLetter(index),
    loss ? "fair" : "best",
    name,
    notes.filter(Boolean).join(" · "),
    figure,
  );
}

/** @type {(mistake: CommonMistake, index: number) => HTMLElement} */
const mistakeRow = ({ lines: [[point]], name, kyu_games, loss }, index) =>
  row(
    point,
    mistakeLetter(index),
    "poor",
    name,
    t("book-kyu_games", { count: kyu_games }),
    el("b", "", `−${Math.round(loss)}`),
  );

/**
 * @param {Point} point
 * @param {string} letter
 * @param {string} tone
 * @param {MoveName | null} name
 * @param {string} note
 * @param {HTMLElement} figure
 */
const row = (point, letter, tone, name, note, figure) =>
  button(
    { className: "item", "data-letter": letter, onclick: () => send({ type: "play", point }) },
    el("span", `letter ${tone}`, letter),
    titleBlock(name ? t(`move_name-${name}`) : vertex(view, point), note),
    figure,
  );

/** @param {number} count */
const formatCount = (count) => count.toLocaleString(language.tag);

/** @param {number} share */
const formatShare = (share) => share.toLocaleString(language.tag, { style: "percent" });
