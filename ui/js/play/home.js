/**
 * Builds the Play screen, which resumes the last game or starts a new one. A new player is first
 * asked about their experience.
 * @import { Setup } from "../../types/ipc"
 * @import { Build } from "../frame/screens.js"
 * @import { Watch } from "../state.js"
 */

import { characterOf } from "../characters.js";
import { menuItem, showMenu } from "../dialog.js";
import { el, replaceChildrenKeepingFocus, latestOnly } from "../dom.js";
import { mainPage } from "../frame/page.js";
import { showScreen } from "../frame/screens.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { ask } from "../ipc.js";
import { describeLevel, opponentAndOwnColor, seatsFor } from "../seats.js";
import { chooseSize, sizeChoice } from "../setup/board-size.js";
import { showJoinRoomDialog } from "../setup/join.js";
import { showNewGameDialog, startGame } from "../setup/new-game.js";
import { showNewRecordingDialog } from "../setup/new-recording.js";
import { rulesName } from "../setup/rules-choice.js";
import { device, send, view } from "../state.js";
import {
  button,
  characterFace,
  getChoice,
  iconRow,
  section,
  stoneIcon,
  titleBlock,
} from "../widgets.js";
import { otherColor, seatName } from "../words.js";
import { createResumeCard } from "./resume.js";
import { createWelcome } from "./welcome.js";

/** @type {Build} */
export function build(watch) {
  const welcome = createWelcome();
  const resume = createResumeCard(watch);
  const newGame = createQuickStartSection(watch);
  const nearby = () =>
    showMenu(t("home-nearby"), [
      menuItem("openRoom", "plus", t("room-open"), () => showNewGameDialog("room")),
      menuItem("showJoin", "nearby", t("room-join"), showJoinRoomDialog),
    ]);
  const others = el(
    "div",
    "list",
    iconRow(
      { "data-do": "friendHere", onclick: () => showNewGameDialog("here") },
      "people",
      t("home-here"),
    ),
    iconRow({ "data-do": "friendNearby", onclick: nearby }, "nearby", t("home-nearby")),
    iconRow({ "data-do": "playTeacher", onclick: startTeacherGame }, "hint", t("home-teacher")),
    iconRow(
      { "data-do": "countRealBoard", onclick: () => showScreen("real-board") },
      "camera",
      t("real-title"),
    ),
    iconRow(
      { "data-do": "recordGame", onclick: showNewRecordingDialog },
      "pen",
      t("recording-start"),
    ),
    iconRow(
      { "data-do": "openDemo", onclick: () => send({ type: "open_demo" }) },
      "map",
      t("setup-demo"),
    ),
  );
  watch(({ player, game_number }) => {
    const isNew = !player.has_declared_experience && game_number === 0;
    welcome.picture.hidden = welcome.question.hidden = !isNew;
    resume.hidden = newGame.hidden = isNew;
  });
  const choices = el("div", "column", welcome.question, newGame, others);
  return mainPage(
    watch,
    t("place-play"),
    el("div", "columns", el("div", "column", welcome.picture, resume), choices),
  );
}

function startTeacherGame() {
  const terms = { seats: seatsFor("teacher", "black"), matches_level: false, clock: null };
  return startGame({ ...view.next_setup, ...terms, capture_goal: null });
}

/** @param {Watch} watch */
function createQuickStartSection(watch) {
  const side = sizeChoice("quick_side");
  const opponent = button({
    className: "item",
    "data-do": "chooseGame",
    onclick: () => showNewGameDialog("computer", setup()),
  });
  const start = button({ id: "quick-start", onclick: () => startGame(setup()) }, t("setup-start"));

  /**
   * Returns the setup for a quick start: the last game's, with defaults if the size has changed or
   * the opponent was a person or the teacher, who have rows of their own.
   * @returns {Setup}
   */
  function setup() {
    const last = view.next_setup;
    const lines = Number(getChoice(side));
    const isSameBoard = !lines || (last.columns === lines && last.rows === lines);
    const board = isSameBoard ? {} : { columns: lines, rows: lines, handicap: 0, komi: null };
    const hadComputer = !["person", "remote", "teacher"].includes(
      opponentAndOwnColor(last.seats).opponent,
    );
    const computer = hadComputer
      ? {}
      : { seats: seatsFor(device.ladder[0].level, "black"), matches_level: true };
    return { ...last, ...board, ...computer, capture_goal: null };
  }

  const showOpponent = latestOnly(
    () => ask({ type: "setup_hints", setup: setup() }),
    ({ level }) => {
      const { seats, matches_level, handicap, clock, rules, komi } = setup();
      const color = otherColor(opponentAndOwnColor(seats).mine);
      const remarks = [
        t(matches_level ? "home-matched" : "home-chosen"),
        handicap > 0 && t("setup-handicap"),
        clock && t("clock-title"),
        rulesName(rules),
        komi !== null && `${t("breakdown-komi")} ${komi}`,
      ];
      const name = level ? describeLevel(level) : seatName(seats[color], null);
      const character = level && characterOf(level);
      replaceChildrenKeepingFocus(
        opponent,
        character ? characterFace(character) : stoneIcon(color),
        titleBlock(name, remarks.filter(Boolean).join(" · ")),
        icon("forward"),
      );
    },
  );
  side.addEventListener("change", showOpponent);
  watch((view, previous) => {
    if (
      view !== previous &&
      view.player.has_declared_experience === previous.player.has_declared_experience
    )
      return;
    chooseSize(side, view.next_setup);
    return showOpponent();
  });
  return section(
    t("action-new"),
    el("div", { id: "quick", className: "card" }, side, opponent, start),
  );
}
