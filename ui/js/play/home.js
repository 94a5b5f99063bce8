/**
 * Builds the Play screen, which resumes the last game or starts a new one. A new player is first
 * asked about their experience.
 * @import { Setup } from "../../types/ipc"
 * @import { Build } from "../frame/screens.js"
 * @import { Watch } from "../state.js"
 */

import { characterOf } from "../characters.js";
import { showMenu } from "../dialog.js";
import { el, fill, latest } from "../dom.js";
import { place } from "../frame/page.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import * as ipc from "../ipc.js";
import { choicesOf, describeLevel, seatsFor } from "../seats.js";
import { chooseSize, sizeChoice } from "../setup/board-size.js";
import { showJoin } from "../setup/join.js";
import { showChooser, startGame } from "../setup/new-game.js";
import { showRecordingStart } from "../setup/new-recording.js";
import { device, send, view } from "../state.js";
import { button, chosen, face, lines, link, section, stone } from "../widgets.js";
import { otherColor, seatName } from "../words.js";
import { createResume } from "./resume.js";
import { createWelcome } from "./welcome.js";

/** @type {Build} */
export function build(watch) {
  const [welcome, resume, fresh] = [createWelcome(), createResume(watch), createNewGame(watch)];
  const nearby = () =>
    showMenu(t("home-nearby"), [
      {
        icon: "plus",
        label: t("room-open"),
        run: () => showChooser("room"),
        "data-do": "openRoom",
      },
      { icon: "nearby", label: t("room-join"), run: showJoin, "data-do": "showJoin" },
    ]);
  const others = el(
    "div",
    "list",
    link(
      { "data-do": "friendHere", onclick: () => showChooser("here") },
      icon("people"),
      lines(t("home-here")),
    ),
    link({ "data-do": "friendNearby", onclick: nearby }, icon("nearby"), lines(t("home-nearby"))),
    link(
      { "data-do": "playTeacher", onclick: playTeacher },
      icon("hint"),
      lines(t("home-teacher")),
    ),
    link(
      { "data-do": "recordGame", onclick: showRecordingStart },
      icon("pen"),
      lines(t("recording-start")),
    ),
    link(
      { "data-do": "openDemo", onclick: () => send({ type: "open_demo" }) },
      icon("map"),
      lines(t("setup-demo")),
    ),
  );
  watch(({ knows_experience, game_number }) => {
    const isNew = !knows_experience && game_number === 0;
    welcome.picture.hidden = welcome.question.hidden = !isNew;
    resume.hidden = fresh.hidden = isNew;
  });
  const ways = el("div", "column", welcome.question, fresh, others);
  return place(
    watch,
    t("place-play"),
    el("div", "columns", el("div", "column", welcome.picture, resume), ways),
  );
}

function playTeacher() {
  const terms = { seats: seatsFor("teacher", "black"), matches_level: false, clock: null };
  return startGame({ ...view.next_setup, ...terms, capture_goal: null });
}

/** @param {Watch} watch */
function createNewGame(watch) {
  const side = sizeChoice("quick_side");
  const opponent = button({
    className: "item",
    "data-do": "chooseGame",
    onclick: () => showChooser("computer", setup()),
  });
  const start = button({ id: "quick-start", onclick: () => startGame(setup()) }, t("setup-start"));

  /**
   * Returns the setup for a quick start: the last game's, with defaults if the size has changed or
   * the opponent was a person.
   * @returns {Setup}
   */
  function setup() {
    const last = view.next_setup;
    const lines = Number(chosen(side));
    const isSameBoard = !lines || (last.columns === lines && last.rows === lines);
    const board = isSameBoard ? {} : { columns: lines, rows: lines, handicap: 0, komi: null };
    const hadComputer = !["person", "remote"].includes(choicesOf(last.seats).opponent);
    const computer = hadComputer
      ? {}
      : { seats: seatsFor(device.ladder[0].level, "black"), matches_level: true };
    return { ...last, ...board, ...computer, capture_goal: null };
  }

  const showOpponent = latest(
    () => ipc.setupHints(setup()),
    ({ level }) => {
      const { seats, matches_level, handicap, clock } = setup();
      const color = otherColor(choicesOf(seats).mine);
      const remarks = [
        t(matches_level ? "home-matched" : "home-chosen"),
        handicap > 0 && t("setup-handicap"),
        clock && t("clock-title"),
      ];
      const name = level ? describeLevel(level) : seatName(seats[color], null);
      const character = level && characterOf(level);
      fill(
        opponent,
        character ? face(character) : stone(color),
        lines(name, remarks.filter(Boolean).join(" · ")),
        icon("forward"),
      );
    },
  );
  side.addEventListener("change", showOpponent);
  watch((view, previous) => {
    if (view !== previous && view.knows_experience === previous.knows_experience) return;
    chooseSize(side, view.next_setup);
    return showOpponent();
  });
  return section(
    t("action-new"),
    el("div", { id: "quick", className: "card" }, side, opponent, start),
  );
}
