/**
 * Shows the stones of a real board over its straightened photo, with the tools that correct them.
 * @import { Color, Point } from "../../types/ipc"
 */

import { createBoard } from "../board/board.js";
import { cursorAfterKey } from "../board/keys.js";
import { DEFAULT_CAMERA, indexOf } from "../board/layout.js";
import { el, setText } from "../dom.js";
import { announce } from "../feedback/speech.js";
import { paragraph, t } from "../i18n.js";
import { icon } from "../icons.js";
import { chooseSize, sizeChoice } from "../setup/board-size.js";
import { settings } from "../state.js";
import { button, getChoice, radioGroup, setChoice, stoneIcon } from "../widgets.js";
import { COLORS, colorName } from "../words.js";
import { changeDraft, draft } from "./draft.js";
import { createTerms } from "./terms.js";

/** @type {Record<string, Color | null>} */
const STONE_OF_SIGN = { X: "black", O: "white", ".": null };
/** @type {Record<string, Color | null>} */
const NEXT_STONE = { ".": "black", X: "white", O: null };

/** @param {{ startOver: () => unknown, placeCorners: () => unknown }} actions */
export function createCheck({ startOver, placeCorners }) {
  const stage = el("div", {
    id: "checked-board",
    tabIndex: 0,
    role: "application",
    "aria-label": t("real-board_label"),
  });
  const finding = el("p", { id: "finding", role: "status" });
  const brush = radioGroup("brush", t("study-tools"), [
    ["change", icon("correct"), el("small", "", t("real-change"))],
    ["black", stoneIcon("black"), el("small", "", t("tool_name-black"))],
    ["white", stoneIcon("white"), el("small", "", t("tool_name-white"))],
    ["erase", icon("erase"), el("small", "", t("tool_name-erase"))],
  ]);
  brush.id = "brush";
  brush.classList.add("brushes");
  brush.addEventListener("change", draw);
  const side = sizeChoice("painted_side");
  side.addEventListener("change", () =>
    changeDraft({ type: "paint", side: Number(getChoice(side)) }),
  );
  const ofPhoto = [
    button({ id: "turn-board", onclick: () => changeDraft({ type: "turn" }) }, t("real-turn")),
    button({ id: "move-corners", onclick: placeCorners }, t("real-corners")),
  ];
  const again = button({ id: "start-over", onclick: startOver }, t("real-again"));
  const terms = createTerms();
  let camera = DEFAULT_CAMERA;
  /** @type {Point | null} */
  let cursor = null;
  /** @type {ImageBitmap | null | undefined} */
  let shownPhoto;

  /** @param {Point} point */
  const signAt = (point) => draft?.board?.stones[indexOf(draft.board.size, point)] ?? ".";

  /** @type {(point: Point, color: Color | null) => Promise<void>} */
  const setStone = (point, color) => changeDraft({ type: "set_stone", point, color });

  const brushColor = () => COLORS.find((color) => color === getChoice(brush)) ?? null;

  /** @param {Point} point */
  function change(point) {
    if (getChoice(brush) === "change") return setStone(point, NEXT_STONE[signAt(point)]);
    return setStone(point, STONE_OF_SIGN[signAt(point)] === brushColor() ? null : brushColor());
  }

  const board = createBoard(stage, {
    tap: (point) => point && change(point),
    paint: (point) => setStone(point, brushColor()),
    moveCamera(next) {
      camera = next;
      draw();
    },
  });

  stage.addEventListener("keydown", async (event) => {
    const board = draft?.board;
    const key =
      board && cursorAfterKey(event, board.size, cursor, board.unsure[0] ?? { x: 0, y: 0 });
    if (!key) return;
    cursor = key.point;
    if (key.isChosen) await change(cursor);
    draw();
    const color = STONE_OF_SIGN[signAt(cursor)];
    const place = { column: cursor.x + 1, row: cursor.y + 1 };
    announce(t("real-point", { ...place, stone: color ? colorName(color) : t("real-empty") }));
  });

  function draw() {
    if (!draft?.board) return;
    const { size, stones, star_points, unsure, unseen, without_liberties } = draft.board;
    if (shownPhoto !== draft.photo) {
      setChoice(brush, draft.photo ? "change" : "black");
      [shownPhoto, camera, cursor] = [draft.photo, DEFAULT_CAMERA, null];
    }
    board.set({
      size,
      stones,
      subject: Symbol(),
      theme: settings.theme,
      camera,
      starPoints: star_points,
      photo: draft.straightened,
      unsure,
      impossible: without_liberties,
      selected: cursor,
      isPainting: getChoice(brush) !== "change",
    });
    const count = (/** @type {string} */ sign) => stones.split(sign).length - 1;
    const sentences = [
      t("real-stones", { black: count("X"), white: count("O") }),
      unseen.length > 0 && t("real-part"),
      without_liberties.length
        ? t("real-no_liberties")
        : !draft.photo
          ? t("real-painting")
          : t(unsure.length ? "real-unsure" : "real-sure", { count: unsure.length }),
    ];
    setText(finding, paragraph(sentences));
    chooseSize(side, size);
    // Another size would wipe the stones out.
    side.hidden = Boolean(draft.photo) || /[XO]/.test(stones);
    ofPhoto.forEach((control) => (control.hidden = !draft?.photo));
    terms.allow(!without_liberties.length);
  }

  const buttons = el("div", { id: "photo-buttons", className: "buttons" }, ...ofPhoto, again);
  const panel = el("div", "stack", finding, side, brush, terms.element, buttons);
  return { element: el("div", "beside", stage, panel), draw };
}
