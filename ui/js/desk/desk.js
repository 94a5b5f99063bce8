/**
 * Builds the teacher's desk: the sets of homework, the pupils and their games.
 * @import { DeskOverview, PupilCard, SetRow } from "../../types/ipc"
 */

import { createRenderer, el, latestOnly } from "../dom.js";
import { subPage } from "../frame/page.js";
import { goBack, showScreen } from "../frame/screens.js";
import { showGiveGamesDialog } from "../games/give.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { askDesk } from "../ipc.js";
import { whenShown } from "../state.js";
import { avatar, button, iconRow, linkRow, section, titleBlock } from "../widgets.js";
import { describeDay, nameOf } from "../words.js";
import { showClubGameDialog } from "./club-game.js";
import { openAnswers } from "./inbox.js";
import { startWithClassMistakes } from "./new-homework.js";
import { showSetPinDialog } from "./pin.js";
import { describePupil, showAddPupilsDialog, showRankDialog } from "./pupils.js";

/** @type {import("../frame/screens.js").Build} */
export function build(watch) {
  const body = el("div", "columns");
  /** @type {(overview: DeskOverview) => void} */
  const show = createRenderer(body, ({ sets, pupils, has_pin }) => [
    el("div", "column", homeworkSection(sets, pupils, load), gamesSection(pupils, load)),
    el("div", "column", pupilsSection(pupils, load), pinRows(has_pin, load)),
  ]);
  const load = latestOnly(() => askDesk({ type: "overview" }), show);
  whenShown(watch, () =>
    load().catch(async (error) => {
      await goBack();
      throw error;
    }),
  );
  return subPage(t("desk-title"), body);
}

/** @type {(sets: SetRow[], pupils: PupilCard[], reload: () => unknown) => HTMLElement} */
function homeworkSection(sets, pupils, reload) {
  const [current, putAway] = [false, true].map((wanted) =>
    sets.filter((set) => set.is_put_away === wanted).map(setRow),
  );
  const create = button(
    { id: "new-set", className: "primary", onclick: () => showScreen("new-homework", pupils) },
    icon("plus"),
    t("desk-new_homework"),
  );
  const answers = iconRow(
    { "data-do": "openAnswers", onclick: () => openAnswers().then(reload) },
    "import",
    t("desk-open_answers"),
  );
  const older = el(
    "details",
    "",
    el("summary", "", t("homework-is_put_away")),
    el("div", "list", ...putAway),
  );
  const list = el("div", { id: "sets", className: "list" }, ...current, answers);
  return section(
    t("homework-title"),
    el("div", "stack", create, sets.length > 0 && list, putAway.length > 0 && older),
  );
}

/** @param {SetRow} set */
function setRow({ id, name, due, given, answered }) {
  const words = titleBlock(
    name,
    due && t("homework-due_on", { day: describeDay(due) }),
    t("desk-answered", { answered, given }),
  );
  return linkRow({ "data-do": "showSet", onclick: () => showScreen("homework", id) }, words);
}

/** @type {(pupils: PupilCard[], reload: () => unknown) => HTMLElement} */
function gamesSection(pupils, reload) {
  const rows = [
    pupils.length > 1 &&
      iconRow(
        { "data-do": "pairPupils", onclick: () => showClubGameDialog(pupils, false, reload) },
        "play",
        t("club-play"),
      ),
    pupils.length > 1 &&
      iconRow(
        { "data-do": "typeResult", onclick: () => showClubGameDialog(pupils, true, reload) },
        "cup",
        t("club-type_result"),
      ),
    iconRow(
      { "data-do": "giveGames", onclick: () => showGiveGamesDialog(null).then(reload) },
      "games",
      t("give-title"),
      t("give-title_help"),
    ),
    iconRow(
      { "data-do": "classMistakes", onclick: () => startWithClassMistakes(pupils) },
      "review",
      t("desk-class_mistakes"),
      t("desk-class_mistakes_help"),
    ),
  ];
  return section(t("place-games"), el("div", "list", ...rows));
}

/** @type {(pupils: PupilCard[], reload: () => unknown) => HTMLElement} */
function pupilsSection(pupils, reload) {
  const rows = pupils.map((pupil) =>
    linkRow(
      { onclick: () => showRankDialog(pupil).then(reload) },
      avatar(pupil),
      titleBlock(nameOf(pupil), ...describePupil(pupil)),
    ),
  );
  const add = iconRow(
    { "data-do": "addPupils", onclick: () => showAddPupilsDialog().then(reload) },
    "plus",
    t("desk-add_pupils"),
  );
  return section(t("desk-pupils"), el("div", { id: "pupils", className: "list" }, ...rows, add));
}

/** @type {(hasPin: boolean, reload: () => unknown) => HTMLElement} */
function pinRows(hasPin, reload) {
  return el(
    "div",
    "list",
    iconRow(
      { "data-do": "setPin", onclick: () => showSetPinDialog(hasPin).then(reload) },
      "keys",
      t("pin-title"),
      t(hasPin ? "pin-is_set" : "pin-is_not_set"),
    ),
    hasPin &&
      iconRow(
        { "data-do": "lockDesk", onclick: () => askDesk({ type: "lock" }).then(goBack) },
        "leave",
        t("pin-lock"),
      ),
  );
}
