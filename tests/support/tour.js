/**
 * Walks from a first start through every screen and state, and calls `inspect` with the name of
 * each.
 */

import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { finishMatchedGame, provokeTeacher, tourActions } from "./actions.js";
import { copyAnswer, doLesson, untilTurn, startGuidedTry } from "./course.js";
import {
  AGAINST_COMPUTER,
  BLUNDER_GAME,
  BOOK,
  COMMENTED_GAME,
  CORNERS_GAME,
  LONG_NAMES_GAME,
  WALLED_GAME,
} from "./games.js";
import { scratchFolder, until } from "./page.js";
import { drawPhoto } from "./photo.js";

const LONG_NAME = "Maximiliana Wolfeschlegel-Bergdorff";

export async function tour(phone, inspect) {
  const actions = tourActions(phone, inspect);
  for (const part of [
    tourFirstVisit,
    tourLessons,
    tourProblems,
    tourCounting,
    tourGroups,
    tourResults,
    tourRealBoard,
    tourRecords,
    tourClubFeatures,
    tourOpenings,
    tourLists,
    tourPlayers,
    tourDesk,
    tourRooms,
  ])
    await part(actions);
}

async function tourFirstVisit({ see, dialog, visit, press }) {
  await see("welcome", "#experience");
  await dialog("ranks", "ranks", "[data-experience=ranked]");
  await visit("games");
  await see("games-empty", "#games .empty");
  await visit("me");
  await see("me-empty", "#me .empty");
  await press("[data-place=settings]");
  await see("settings", "#settings");
  await dialog("keys", "keys", "[data-do=showKeys]");
  await dialog("confirm", "confirm", "[data-do=resetSettings]");
}

async function tourLessons({ phone, see, dialog, visit, press, play, act }) {
  await visit("play");
  await press("[data-experience=new]");
  await see("lesson-shown", "#next-exercise");
  await act("next_exercise");
  await see("lesson", "#practice-text");
  await play("A1");
  await see("lesson-wrong", "#retry");
  const names = { "solved-0": "lesson-right", "asked-2": "lesson-question" };
  await doLesson(phone, 0, async (step) => names[step] && see(names[step], "#onward"));
  await see("lesson-finished", "[data-mood=milestone]");
  await startGuidedTry(phone, 9);
  await act("pass");
  await see("lesson-count", "#count");
  await visit("learn");
  await see("learn", "#chapters");
  await dialog("capture-go", "capture", "#capture-go");
  await press("#chapters button");
  await see("chapter", "#lessons");
}

async function tourProblems({ phone, see, dialog, visit, press, act }) {
  await visit("learn");
  await press("[data-do=showProblems]");
  await see("problems", "[data-set]");
  await dialog("print", "print", "[data-do=print]");
  await press("[data-set=topic-net]");
  await see("grid", "#cells button");
  await press("#go-on");
  await see("problem", "#practice-text");
  await phone.send({ type: "learn", set: { kind: "topic", topic: "whose" } });
  await copyAnswer(phone);
  await phone.untilSettled();
  await see("quiz-answered", "#next-exercise");
  for (const topic of ["count_lead", "move_value", "move_order"]) {
    await phone.send({ type: "learn", set: { kind: "topic", topic }, index: 0 });
    await see(topic, "#onward button");
    await copyAnswer(phone);
    await phone.untilSettled();
    await see(`${topic}-answered`, "#next-exercise");
  }

  const file = join(scratchFolder(), `${LONG_NAME}.sgf`);
  writeFileSync(file, BOOK);
  await visit("learn");
  await press("[data-do=showBooks]");
  await phone.answerNextDialog(file);
  await press("[data-do=openProblems]");
  await untilTurn(phone);
  await act("next_exercise");
  await see("book-guessed", "#guessed");
  await press("#table [data-do=back]");
  await see("books", "#shelf .book");
}

async function tourRealBoard({ phone, see, dialog, visit, press }) {
  await visit("play");
  await press("[data-do=countRealBoard]");
  await see("real-board", "#picture-sources");
  await phone.chooseFile("#choose-picture", drawPhoto());
  await see("real-board-check", "#turn-board");
  await press("#move-corners");
  await see("real-board-corners", "#read-again");
  await press("#leave-corners");
  await dialog("real-board-unfinished", "menu", "#unfinished");
  await phone.set("[name=rules]", "japanese");
  await see("real-board-prisoners", "label:has([name=taken_by_black])");
  for (const color of ["black", "white"]) await phone.set(`[name=taken_by_${color}]`, "3");
  await press("#count-real-board");
  await phone.untilView(({ count }) => count?.outcome);
  await see("real-board-count", "#count");
  await dialog("real-board-land", "land-on-photo", "[data-do=show_photo]");
}

async function tourGroups({ phone, see, press, play, act }) {
  await phone.openText(CORNERS_GAME);
  await phone.tap("B9");
  await see("group-offer", "#ask-group");
  await press("#ask-group");
  await see("group-unsettled", "[data-action=try_to_kill]");
  await act("try_to_kill");
  await play("D8");
  await phone.untilView(({ practice }) => practice.reading && practice.stage !== "replying");
  await see("group-trial", "#practice-text");
  await act("return_to_game");
  await phone.send({ type: "ask_about_group", point: { x: 1, y: 8 } });
  await see("group-dead", "[data-action=try_to_save]");
  await act("hide_group_answer");
}

async function tourCounting({ phone, see, dialog, visit, press, newGame, play, act }) {
  await phone.send({ type: "open_demo" });
  await phone.untilSettled();
  await see("map-explained", "[data-do=see_map]");
  await press("[data-do=see_map]");
  await phone.untilView((view) => !view.player.needs_map_explained);
  await see("game", "#lead");
  await dialog("more", "menu", "[data-do=showMore]");
  await dialog("map", "map", "[data-do=showMap]");
  await act("show_count");
  await see("estimate", "#count");
  await act("hide_count");
  await act("show_hints");
  await see("hint-area", "#next-hint");
  await press("#next-hint");
  await see("hint-reason", "#next-hint");
  await press("#next-hint");
  await see("hint-moves", "#hint-list");
  await act("hide_hints");
  await act("review");
  await see("review-waiting", "#review-text");
  await phone.run(async () => (await import("/js/actions.js")).perform("cancel_review"));
  await act("return_to_game");
  await visit("play");
  await see("play", "#continue");

  await newGame({
    rules: "japanese",
    clock: { kind: "canadian", main: 0, period: 3000, moves: 25 },
  });
  await play(WALLED_GAME);
  await see("clocks", ".clock");
  await act("pause");
  await see("paused", "#prompt");
  await act("continue");
  await act("pass");
  await act("pass");
  await see("count", "#count");
  await press("[data-term=territory]");
  await see("count-explained", "[aria-pressed=true]");
  await phone.send({ type: "toggle_dead", point: { x: 1, y: 2 } });
  await see("count-why-dead", "[data-action=try_to_save]");
  await until(() => phone.run(() => !document.querySelector("canvas.spotlight")), "a lit board");
  await act("use_suggested_marks");
  await act("accept_count");
  await see("result-friends", "#result");
}

async function tourResults(actions) {
  await provokeTeacher(actions);
  await actions.see("teacher", "#remark");
  await actions.phone.send({
    type: "declare_experience",
    experience: { kind: "ranked", rank: { grade: "kyu", number: 12 } },
  });
  await finishMatchedGame(actions, null);
  await actions.see("result-lost", "#result");
  await finishMatchedGame(actions, -100);
  await actions.see("result-won", "#result");
  await finishMatchedGame(actions, null);
}

async function tourMistakes({ phone, see, dialog, press, act, play }) {
  await phone.openText(BLUNDER_GAME);
  await phone.send({ type: "set_seats", seats: AGAINST_COMPUTER });
  await act("review");
  await phone.untilView((view) => view.studying?.mistakes);
  await phone.send({ type: "browse", to: { kind: "move", number: 1 } });
  await see("mistake", "#explanation-text");
  await dialog("learn-from-it", "menu", "[data-do=learnMistake]");
  await press("[data-action=show_why]");
  await see("why", "#why-text");
  await press("[data-action=hide_why]");
  await press("[data-action=find_better]");
  await see("try-again", "#practice-text");
  await play("B1");
  await see("try-judged", "#retry");
  await act("return_to_game");
  await phone.send({ type: "browse", to: { kind: "start" } });
  await press("[name=tab][value=analyse]");
  await see("analysis", "#analysis .candidates");
  await press("[data-do=askWhyNot]");
  await see("why-not-here", "#question");
  await phone.send({ type: "ask_why_not", point: { x: 3, y: 1 }, is_instead: false });
  await see("good-move", "#explanation-text");
}

async function tourRecords(actions) {
  const { phone, see, dialog, press, act } = actions;
  await phone.openText(LONG_NAMES_GAME);
  await phone.untilSettled();
  await see("notice", "#notices .notice");
  await phone.send({ type: "dismiss_notices" });
  await phone.send({ type: "browse", to: { kind: "move", number: 4 } });
  await phone.untilSettled();
  await see("record", "#reading");
  await press("[name=tab][value=edit]");
  await see("edit", "#tools");
  await dialog("record-more", "menu", "[data-do=showMore]");
  await dialog(
    "details",
    "details",
    "[data-do=showMore]",
    "[data-do=showRecordMenu]",
    "[data-do=showDetails]",
  );
  await dialog(
    "diagram",
    "diagram",
    "[data-do=showMore]",
    "[data-do=showRecordMenu]",
    "[data-do=showDiagram]",
  );
  await dialog(
    "text",
    "text",
    "[data-do=showMore]",
    "[data-do=showRecordMenu]",
    "[data-do=showText]",
  );
  await press("[name=tab][value=review]");
  await see("review-offered", "#review-text");
  await act("review");
  await see("review-whose", "[data-pupil=black]");
  await phone.untilView((view) => view.studying?.mistakes);
  await press("[data-pupil=black]");
  await see("review", "#review-judge");
  await tourMistakes(actions);
  await phone.openText("(;SZ[9]PB[Kuro]PW[Shiro];B[ee])(;SZ[13]RE[W+R];B[dd];W[jj])");
  await see("collection", "#collection .game");
}

async function tourClubFeatures({ phone, see, dialog, visit, press, act }) {
  await phone.openText(COMMENTED_GAME);
  await see("commented", "[data-do=read]");
  await phone.send({ type: "browse", to: { kind: "move", number: 2 } });
  await see("reading", "#reading");
  await visit("play");
  await press("[data-do=recordGame]");
  await see("record-game", "#record-game");
  await press("#record-game #start");
  await phone.untilView((view) => view.recording);
  for (const at of [3, 15, 16]) await phone.send({ type: "play", point: { x: at, y: 3 } });
  await see("recording", "[data-do=finish]");
  await press("[data-do=correct]");
  await see("correcting", "[data-do=goOn]");
  await act("finish_recording");

  await visit("games");
  const file = join(scratchFolder(), "club games of the autumn league.sgf");
  writeFileSync(file, "(;PB[Ann]RU[House];B[aa])(;SZ[99])");
  await phone.answerNextDialog(file);
  await press("[data-do=gamesMenu]");
  await press("[data-do=importFiles]");
  await see("imported", "[data-do=importDetails]");
  await dialog("import-details", "import-details", "[data-do=importDetails]");
  await press("[data-do=dismissImport]");
  await dialog("filter", "filter", "#filter-more");
}

async function tourOpenings({ phone, see, dialog, visit, press, play }) {
  await visit("learn");
  await dialog("glossary", "glossary", "[data-do=showGlossary]");
  await press("[data-do=showOpenings]");
  await see("openings", "#drills .item");
  await press("#go-on");
  await see("drill", "#practice-text");
  await phone.send({ type: "play", point: { x: 9, y: 9 } });
  await see("drill-wrong", "#retry");
  await press("#table [data-do=back]");
  await press('[data-explore="19"]');
  await phone.untilView((view) => view.is_exploring);
  await play("Q16");
  await see("explore", "#book-moves .item");
  await play("R17 R16 Q17 P16 O18");
  await see("explore-settled", "[data-do=keepOpening]");
  await phone.openText("(;SZ[19]PB[Kuro]PW[Shiro]RE[B+R];B[pd];W[dp];B[pp];W[qf];B[nc])");
  await phone.send({ type: "browse", to: { kind: "move", number: 4 } });
  await press("[name=tab][value=openings]");
  await see("record-openings", "#book-moves .item");
  await press("[data-do=searchPattern]");
  await see("pattern", "#pattern-games .game");
}

async function tourLists({ phone, see, dialog, visit, press, close }) {
  await visit("games");
  await see("games", "#games .game");
  await phone.set("#games-search", "no such game");
  await see("games-no-match", "#games .empty");
  await press("[data-do=gamesMenu]");
  await press("[data-do=reviewListed]");
  await see("batch", "#batch");
  await phone.untilTaskIsComplete("review");
  await press("#batch button");
  await phone.set("#games-search", "");
  await dialog("rename", "rename", "[data-do=gameMenu]", "[data-do=rename]");
  await press("[data-do=gameMenu]");
  await press("[data-do=delete]");
  await see("deleted", "#notices .notice");
  await press("[data-do=gamesMenu]");
  await press("[data-do=showTrash]");
  await see("trash", "#trash .game");
  await visit("games");
  await press("[data-do=gamesMenu]");
  await press("[data-do=showPaste]");
  await until(() => phone.text("#text"));
  await phone.set("#sgf-text", "not a record");
  await press("#open-text");
  await see("refusal", "#text .notice");
  await close();
}

async function tourPlayers({ phone, see, dialog, visit, press }) {
  await visit("me");
  await see("me", "#ranks");
  await dialog("add-player", "add-player", "[data-do=addPlayer]");
  const { id } = (await phone.view()).player;
  await phone.sendPlayerCommand({ type: "rename", id, name: LONG_NAME });
  for (const name of ["小明", "<b>Bo</b>"]) await phone.sendPlayerCommand({ type: "add", name });
  await phone.sendPlayerCommand({ type: "remove", id: (await phone.view()).player.id });
  await phone.sendPlayerCommand({ type: "switch", id });
  await visit("play");
  await see("play-shared", "#play .who");
  await dialog("switcher", "switcher", ".who");
  await visit("me");
  await dialog("backup", "menu", "[data-do=showBackup]");
  const foreign = join(scratchFolder(), "holiday.dipan");
  writeFileSync(foreign, "no backup");
  await phone.answerNextDialog(foreign);
  await press("[data-do=showBackup]");
  await press("[data-do=restoreBackup]");
  await see("backup-refused", "#notices .bad");
  const own = join(scratchFolder(), "family.dipan");
  await phone.answerNextDialog(own);
  await press("[data-do=showBackup]");
  await press("[data-do=backUpWithRemoved]");
  await until(() => existsSync(own));
  await phone.answerNextDialog(own);
  await dialog("restore", "restore", "[data-do=showBackup]", "[data-do=restoreBackup]");
  await press("[data-do=showPlayers]");
  await see("players", "#roster");
}

async function tourDesk({ phone, see, dialog, visit, press, close, act }) {
  await visit("me");
  await press("[data-do=showDesk]");
  await press("[data-do=addPupils]");
  await see("add-pupils", "#add-pupils");
  await phone.set("#pupil-names", "Ann\nBo");
  await press("#save-pupils");
  await phone.untilText("#pupils", /Bo/);
  await dialog("type-result", "club-game", "[data-do=typeResult]");
  await dialog("set-pin", "set-pin", "[data-do=setPin]");
  await press("#new-set");
  await press("[data-do=addItems]");
  await press("[data-do=pickProblems]");
  await see("pick-problems", "#pick");
  await press("#add-picked");
  await until(() => phone.text("#homework-items"));
  await phone.set("#homework-name", "Week 1");
  await see("new-homework", "#homework-items");
  await press("#give-homework");
  await until(() => phone.text("#marks"));

  const teacher = (await phone.view()).player.id;
  const { players } = await phone.run(async () =>
    (await import("/js/ipc.js")).ask({ type: "roster" }),
  );
  const switchTo = (id) =>
    phone.run(async (id) => (await import("/js/frame/player-switcher.js")).switchToPlayer(id), id);
  await visit("learn");
  await switchTo(players.at(-1).id);
  await see("own-homework", "#own-homework");
  await press("[data-do=startHomework]");
  await untilTurn(phone);
  await copyAnswer(phone);
  await act("return_to_game");
  await visit("me");
  await switchTo(teacher);
  await press("[data-do=showDesk]");
  await see("desk", "#sets");
  await press("[data-do=showSet]");
  await see("homework", "#hardest");
  await press("#marks button.mark");
  await see("homework-answer", "#answer");
  await close();
  await press("[data-do=homeworkMenu]");
  await press("[data-do=present]");
  await see("present", "#present-words");
  await press("[data-present=leave]");
  await phone.untilScreen("homework");
}

async function tourRooms({ phone, see, dialog, visit, press }) {
  await visit("play");
  await dialog("new-game", "new-game", "[data-do=chooseGame]");
  await dialog(
    "characters",
    "new-game",
    "[data-do=chooseGame]",
    "[name=opponent][value=chosen]",
    "[name=character][value=otter]",
  );
  await dialog("join", "join", "[data-do=friendNearby]", "[data-do=showJoin]");
  await press("[data-do=friendNearby]");
  await press("[data-do=openRoom]");
  await press("#more-choices summary");
  await phone.set("[name=clock]", "byo_yomi");
  await see("room-terms", "#clock-help");
  await press("#start");
  await until(async () => !(await phone.text("#start")));
  await see("room-waiting", "#room-code");
}
