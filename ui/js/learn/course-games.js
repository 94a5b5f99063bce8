/**
 * Starts the games of the course: capture Go, and the game at the end of each chapter.
 * @import { ChapterGame } from "../../types/ipc"
 */

import { showDialog } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { seatsFor } from "../seats.js";
import { device, send, view } from "../state.js";
import { button, getChoice, radioGroup, setChoice } from "../widgets.js";
import { chapterGame } from "./chapter-game.js";

const BASE_SETUP = /** @type {const} */ ({
  columns: 9,
  rows: 9,
  rules: "chinese",
  komi: 0,
  handicap: 0,
  free_placement: false,
  matches_level: false,
  clock: null,
});

/** On boards of at least this size, the computer's level is matched to the player's. */
const MIN_SIZE_FOR_LEVEL_MATCHING = 9;

/** @param {ChapterGame} game */
export const describeGame = ({ size, captures }) =>
  t(captures ? "learn-game_of_captures" : "learn-game_of_land", {
    size: `${size}×${size}`,
    count: captures,
  });

/** @param {ChapterGame} game */
export async function playChapterGame({ size, captures }) {
  const setup = {
    ...BASE_SETUP,
    columns: size,
    rows: size,
    seats: seatsFor(captures ? "classic-easy" : device.ladder[0].level, "black"),
    capture_goal: captures,
    ...(!captures && size >= MIN_SIZE_FOR_LEVEL_MATCHING && { matches_level: true, komi: null }),
  };
  await send({ type: "new_game", setup });
  chapterGame.number = view.game_number;
}

export function showCaptureGoDialog() {
  const goal = radioGroup(
    "capture_goal",
    t("learn-capture_goal"),
    ["1", "3", "5"].map((count) => [count, count]),
  );
  setChoice(goal, "1");
  return showDialog("capture", t("learn-capture_go"), ({ close }) => {
    /** @param {import("../seats.js").Opponent} opponent */
    const against = (opponent) => async () => {
      const setup = {
        ...BASE_SETUP,
        seats: seatsFor(opponent, "black"),
        capture_goal: Number(getChoice(goal)),
      };
      await send({ type: "new_game", setup });
      close();
    };
    return {
      body: [
        el("p", "", t("learn-capture_help")),
        el("div", "field", el("span", "", t("learn-capture_goal")), goal),
      ],
      buttons: [
        button({ id: "capture-friend", onclick: against("person") }, t("learn-against_friend")),
        button(
          { id: "capture-computer", className: "primary", onclick: against("classic-easy") },
          t("learn-against_computer"),
        ),
      ],
    };
  });
}
